#include "desktop/wayland/sway/raw_pixels.hpp"

#include <cstring>

#include "base/text/text.hpp"
#include "desktop/wayland/sway/messages.hpp"

namespace sindarin::wayland::sway {
namespace {

// From upright to raw: mirror, and then exchange the axes.
struct Turning {
  bool mirrors_x;
  bool mirrors_y;
};
constexpr std::array<Turning, 8> turnings{{{false, false},
                                           {true, false},
                                           {true, true},
                                           {false, true},
                                           {true, false},
                                           {false, false},
                                           {false, true},
                                           {true, true}}};

Region with_axes_exchanged(const Region& region, const wire::OutputFacts& output) {
  return output.is_on_its_side() ? Region{region.y, region.x, region.height, region.width} : region;
}

Region mirrored(Region upright, const wire::OutputFacts& output) {
  const Turning turning = turnings.at(static_cast<std::size_t>(output.transform) % turnings.size());
  const Region whole = with_axes_exchanged({.width = output.width, .height = output.height}, output);
  if (turning.mirrors_x) upright.x = whole.width - upright.right();
  if (turning.mirrors_y) upright.y = whole.height - upright.bottom();
  return upright;
}

struct PixelFormat {
  std::uint32_t code;
  std::size_t bytes;
  // Where the top eight bits of each begin.
  unsigned red;
  unsigned green;
  unsigned blue;
};

constexpr std::uint32_t four_letters(std::string_view name) {
  std::uint32_t code = 0;
  for (unsigned place = 0; place < 4; ++place)
    code |= std::uint32_t{static_cast<std::uint8_t>(name[place])} << (8 * place);
  return code;
}

constexpr auto pixel_formats = std::to_array<PixelFormat>({
    {0, 4, 16, 8, 0},
    {1, 4, 16, 8, 0},
    {four_letters("XB24"), 4, 0, 8, 16},
    {four_letters("AB24"), 4, 0, 8, 16},
    {four_letters("RG24"), 3, 16, 8, 0},
    {four_letters("BG24"), 3, 0, 8, 16},
    {four_letters("XR30"), 4, 22, 12, 2},
    {four_letters("AR30"), 4, 22, 12, 2},
    {four_letters("XB30"), 4, 2, 12, 22},
    {four_letters("AB30"), 4, 2, 12, 22},
});

std::uint32_t read_pixel(const std::uint8_t* place, const PixelFormat& format) {
  std::uint32_t raw = 0;
  std::memcpy(&raw, place, 3);
  if (format.bytes == 4) raw |= std::uint32_t{place[3]} << 24U;
  const auto part = [raw](unsigned shift) { return (raw >> shift) & 0xFFU; };
  return opaque | (part(format.red) << 16U) | (part(format.green) << 8U) | part(format.blue);
}

}  // namespace

Region to_upright(const Region& raw, const wire::OutputFacts& output) {
  return mirrored(with_axes_exchanged(raw, output), output);
}

ImageView upright_view(const RawPixels& raw, const wire::OutputFacts& output, const Region& region, Image& scratch) {
  const wire::SharedBuffer::Shape& shape = raw.buffer.shape();
  const auto* const format = std::ranges::find(pixel_formats, shape.format, &PixelFormat::code);
  if (format == pixel_formats.end()) throw Failure(msg::sway_pixels_unknown(in_quotes(output.name), shape.format));
  const auto offset_of = [&](Point upright) {
    Point at = with_axes_exchanged(mirrored({upright.x, upright.y, 1, 1}, output), output).corner() - raw.corner;
    if (raw.is_upside_down) at.y = shape.height - 1 - at.y;
    return (at.y * shape.stride) + (at.x * static_cast<std::int64_t>(format->bytes));
  };
  const std::int64_t first = offset_of(region.corner());
  const std::int64_t across = offset_of(region.corner() + Point{.x = 1}) - first;
  const std::int64_t down = offset_of(region.corner() + Point{.y = 1}) - first;
  const std::uint8_t* const bytes = raw.buffer.bytes();
  if (shape.format <= 1 && across == 4 && down > 0 && down % 4 == 0)
    return {reinterpret_cast<const std::uint32_t*>(bytes + first), region.width, region.height, down / 4};

  scratch.width = region.width;
  scratch.height = region.height;
  scratch.pixels.resize(static_cast<std::size_t>(region.width * region.height));
  for_each_row(region.at({}), [&](std::int64_t y) {
    std::uint32_t* const row = &scratch.pixel({.y = y});
    for (std::int64_t x = 0; x < region.width; ++x)
      row[x] = read_pixel(bytes + first + (y * down) + (x * across), *format);
  });
  return scratch.view();
}

}  // namespace sindarin::wayland::sway
