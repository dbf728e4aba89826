#pragma once

#include <cstdint>
#include <vector>

#include "base/color.hpp"
#include "base/geometry.hpp"

namespace sindarin {

struct Image {
  std::int64_t width = 0;
  std::int64_t height = 0;
  std::vector<std::uint32_t> pixels;  // 0xAARRGGBB, row after row.

  [[nodiscard]] Color at(Point point) const {
    return Color::unpack(pixels[static_cast<std::size_t>((point.y * width) + point.x)]);
  }
};

}  // namespace sindarin
