// The bar is cut into slices along its length, and each slice has one main colour. The fill is the most striking run of
// slices in which that colour changes only gradually.
#include "tooling/starters/bar_look.hpp"

#include <map>
#include <span>

#include "base/failure.hpp"
#include "tooling/starters/messages.hpp"
#include "vision/measuring/bar_fill.hpp"

namespace sindarin::starters {
namespace {

constexpr std::int64_t shortest_bar = 24;  // So that one pixel is below the lowest limit.
constexpr std::int64_t bar_slices = 20;
constexpr std::int64_t largest_gradual_step = 36;
constexpr std::int64_t slack_in_tolerance = 24;
constexpr std::array color_channels = {&Color::red, &Color::green, &Color::blue};

// A fill has more colour and more light than its track, and more colour than the text over it.
std::int64_t vividness(Color color) {
  const auto [least, most] = std::minmax({color.red, color.green, color.blue});
  return 16 + (most - least) + (most / 8);
}

std::int64_t channel_distance(Color one, Color other) {
  std::int64_t distance = 0;
  for (const auto channel : color_channels)
    distance = std::max<std::int64_t>(distance, std::abs(one.*channel - other.*channel));
  return distance;
}

Color main_color_of(ImageView slice) {
  struct Shade {
    std::int64_t weight = 0;
    std::vector<Color> pixels;
  };
  constexpr std::uint32_t leading_bits = 0xE0E0E0;
  std::map<std::uint32_t, Shade> shades;
  for (std::int64_t y = 0; y < slice.height; ++y) {
    for (const std::uint32_t pixel : std::span(slice.row(y), static_cast<std::size_t>(slice.width))) {
      Shade& shade = shades[pixel & leading_bits];
      shade.pixels.push_back(Color::unpack(pixel));
      shade.weight += vividness(shade.pixels.back());
    }
  }
  std::vector<Color>& pixels =
      std::ranges::max_element(shades, {}, [](const auto& shade) { return shade.second.weight; })->second.pixels;
  const auto middle = pixels.begin() + (std::ssize(pixels) / 2);
  std::ranges::nth_element(pixels, middle, {}, [](Color color) { return color.packed(); });
  return *middle;
}

// Along the middle of the box, which is on the bar however loosely that was dragged.
std::vector<Color> colors_along(ImageView picture) {
  const bool is_upright = picture.height > picture.width;
  const std::int64_t length = std::max(picture.width, picture.height);
  const std::int64_t thickness = std::min(picture.width, picture.height);
  const std::int64_t margin = thickness / 3;
  const std::int64_t slices = std::min(bar_slices, length);
  std::vector<Color> colors;
  for (std::int64_t slice = 0; slice < slices; ++slice) {
    const std::int64_t start = slice * length / slices;
    const std::int64_t size = ((slice + 1) * length / slices) - start;
    colors.push_back(main_color_of(picture.part(is_upright ? Region{margin, start, thickness - (2 * margin), size}
                                                           : Region{start, margin, size, thickness - (2 * margin)})));
  }
  return colors;
}

std::span<const Color> most_striking_run(std::span<const Color> colors) {
  std::span<const Color> best;
  std::int64_t best_weight = 0;
  std::int64_t weight = 0;
  for (std::size_t start = 0, at = 0; at < colors.size(); ++at) {
    if (at > 0 && !is_near(colors[at], colors[at - 1], largest_gradual_step)) {
      start = at;
      weight = 0;
    }
    weight += vividness(colors[at]);
    if (weight <= best_weight) continue;
    best_weight = weight;
    best = colors.subspan(start, at + 1 - start);
  }
  return best;
}

}  // namespace

BarLook look_of_bar(ImageView picture) {
  const std::vector<Color> colors = colors_along(picture);
  const std::span<const Color> fill = most_striking_run(colors);
  Color color;
  for (const auto channel : color_channels) {
    const auto [least, most] = std::ranges::minmax(fill, {}, channel);
    color.*channel = static_cast<std::uint8_t>((least.*channel + most.*channel) / 2);
  }
  std::int64_t spread = 0;
  for (const Color one : fill) spread = std::max(spread, channel_distance(one, color));
  const auto with_slack = [&](std::int64_t slack) {
    return BarLook{color, static_cast<std::uint8_t>(std::min<std::int64_t>(spread + slack, 255))};
  };
  // A rough fill needs more slack, but one that is not full must not be given so much that its track passes for it.
  for (std::int64_t slack = slack_in_tolerance; slack <= 2 * slack_in_tolerance; slack += slack_in_tolerance / 3) {
    const BarLook look = with_slack(slack);
    if (vision::bar_fill(picture, look.color, look.tolerance) == 100) return look;
    if (4 * fill.size() < 3 * colors.size()) break;
  }
  return with_slack(slack_in_tolerance);
}

void require_bar(ImageView picture, BarLook look) {
  if (picture.width == 0) throw Failure(msg::starter_needs_a_bar());
  if (std::max(picture.width, picture.height) < shortest_bar)
    throw Failure(msg::starter_bar_is_short(shortest_bar), msg::starter_capture_whole_bar());
  if (vision::bar_fill(picture, look.color, look.tolerance) == 0)
    throw Failure(msg::starter_no_bar_of_color(), msg::starter_capture_whole_bar());
}

}  // namespace sindarin::starters
