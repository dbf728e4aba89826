// How values go into the lines of base/text/json_lines.hpp.
#pragma once

#include "base/text/json_lines.hpp"
#include "base/values/geometry.hpp"

namespace sindarin {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Point, x, y)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Region, x, y, width, height)

}  // namespace sindarin
