#pragma once

#include <optional>

#include "base/values/geometry.hpp"
#include "system/win32/api.hpp"

namespace sindarin::win32 {

inline Point to_point(POINT point) {
  return {.x = point.x, .y = point.y};
}
inline POINT from_point(Point point) {
  return {.x = static_cast<LONG>(point.x), .y = static_cast<LONG>(point.y)};
}
inline Region to_region(const RECT& box) {
  return {.x = box.left, .y = box.top, .width = box.right - box.left, .height = box.bottom - box.top};
}

// Nothing while the desktop is locked.
inline std::optional<Point> pointer_now() {
  POINT place{};
  return GetCursorPos(&place) != 0 ? std::optional(to_point(place)) : std::nullopt;
}

}  // namespace sindarin::win32
