#include "base/values/image.hpp"

#include <algorithm>

#include "base/long_work.hpp"

namespace sindarin {
namespace {

std::uint32_t blend(std::uint32_t over, std::uint32_t under) {
  const std::uint32_t alpha = over >> 24U;
  std::uint32_t pixel = opaque;
  for (const unsigned shift : {0U, 8U, 16U}) {
    const std::uint32_t sum = (((over >> shift) & 0xFFU) * alpha) + (((under >> shift) & 0xFFU) * (255 - alpha));
    pixel |= ((sum + 127) / 255) << shift;
  }
  return pixel;
}

}  // namespace

Image Image::filled(std::int64_t width, std::int64_t height, std::uint32_t pixel) {
  Image image{.width = width, .height = height};
  image.pixels.reserve(static_cast<std::size_t>(width * height));
  for_each_row({.width = width, .height = height}, [&](std::int64_t /*y*/) {
    image.pixels.insert(image.pixels.end(), static_cast<std::size_t>(width), pixel);
  });
  return image;
}

Image Image::opaque_copy(ImageView view) {
  Image copy = filled(view.width, view.height, opaque);
  for_each_row({.width = view.width, .height = view.height}, [&](std::int64_t y) {
    std::transform(view.row(y), view.row(y) + view.width, copy.pixels.begin() + (y * view.width),
                   [](std::uint32_t pixel) { return pixel | opaque; });
  });
  return copy;
}

void Image::fill(const Region& region, Color color) {
  const Region inside = overlap(region, {.width = width, .height = height});
  // What is half painted would not be reported as a change.
  const Oversight whole(Heed::ByLettingGo);
  for_each_row(inside,
               [&](std::int64_t y) { std::fill_n(&pixel({.x = inside.x, .y = y}), inside.width, to_pixel(color)); });
}

void Image::draw(const Image& picture, Point corner) {
  const Region inside =
      overlap({corner.x, corner.y, picture.width, picture.height}, {.width = width, .height = height});
  const Oversight whole(Heed::ByLettingGo);
  for_each_row(inside, [&](std::int64_t y) {
    for (std::int64_t x = inside.x; x < inside.right(); ++x) {
      std::uint32_t& under = pixel({.x = x, .y = y});
      under = blend(picture.view().row(y - corner.y)[x - corner.x], under);
    }
  });
}

}  // namespace sindarin
