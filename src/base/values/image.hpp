#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "base/long_work.hpp"
#include "base/values/color.hpp"
#include "base/values/geometry.hpp"

namespace sindarin {

// A pixel is 0xAARRGGBB.
inline constexpr std::uint32_t opaque = 0xFF000000U;

constexpr bool is_opaque(std::uint32_t pixel) {
  return pixel >= opaque;
}
constexpr std::uint32_t to_pixel(Color color) {
  return opaque | static_cast<std::uint32_t>(color.packed());
}

// Pixels that something else owns. In a view of the screen their alpha means nothing.
struct ImageView {
  const std::uint32_t* pixels = nullptr;
  std::int64_t width = 0;
  std::int64_t height = 0;
  std::int64_t stride = 0;  // Pixels from one row to the next.

  [[nodiscard]] const std::uint32_t* row(std::int64_t y) const { return pixels + (y * stride); }
  // The region must be inside.
  [[nodiscard]] ImageView part(const Region& region) const {
    return {.pixels = row(region.y) + region.x, .width = region.width, .height = region.height, .stride = stride};
  }
};

struct Image {
  std::int64_t width = 0;
  std::int64_t height = 0;
  std::vector<std::uint32_t> pixels;  // Row after row.

  static Image filled(std::int64_t width, std::int64_t height, std::uint32_t pixel);
  static Image opaque_copy(ImageView view);

  friend bool operator==(const Image&, const Image&) = default;

  [[nodiscard]] ImageView view() const {
    return {.pixels = pixels.data(), .width = width, .height = height, .stride = width};
  }
  [[nodiscard]] std::uint32_t& pixel(Point point) {
    return pixels[static_cast<std::size_t>((point.y * width) + point.x)];
  }
  [[nodiscard]] Color at(Point point) const { return Color::unpack(view().row(point.y)[point.x]); }
  // Both leave out what falls outside. `draw` blends by the picture's alpha.
  void fill(const Region& region, Color color);
  void draw(const Image& picture, Point corner);
};

// Calls work(y) for each, and looks for a stop now and then.
template <typename Work>
void for_each_row(const Region& region, const Work& work) {
  Stint stint;
  for (std::int64_t y = region.y; y < region.bottom(); ++y) {
    work(y);
    stint.add(static_cast<std::size_t>(region.width) * sizeof(std::uint32_t));
  }
}

using SharedImage = std::shared_ptr<const Image>;

}  // namespace sindarin
