#pragma once

#include "bundle/contents.hpp"
#include "tooling/export/haul.hpp"

namespace sindarin {

// Files keep their places round the main script where they can, so that computed paths find them too. The others go in
// folders of "elsewhere". Words that no longer lead to their file are noted as moves, and no script is changed.
bundle::Contents lay_out(const Haul& haul);

}  // namespace sindarin
