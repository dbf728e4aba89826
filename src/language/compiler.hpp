#pragma once

#include <span>

#include "language/bytecode.hpp"
#include "syntax/tree.hpp"

namespace sindarin {

// The script must have passed `check`. The chunk points to `source`.
Chunk compile(const Source& source, const tree::Tree& tree, std::span<const Type> parameters);

}  // namespace sindarin
