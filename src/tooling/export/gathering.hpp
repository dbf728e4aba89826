#pragma once

#include "tooling/export/export.hpp"
#include "tooling/export/haul.hpp"

namespace sindarin {

// Reads the script, all that it names, and what the order adds. Throws as export_macro does.
Haul gather(Library& library, Script& script, const ExportOrder& order);

}  // namespace sindarin
