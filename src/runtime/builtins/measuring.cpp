// Built-ins that measure colours, images and places.
#include <cmath>

#include "desktop/messages.hpp"
#include "language/types/messages.hpp"
#include "language/vm/arithmetic.hpp"
#include "language/vm/messages.hpp"
#include "runtime/builtins/host.hpp"
#include "runtime/builtins/messages.hpp"
#include "runtime/sight/messages.hpp"
#include "vision/measuring/bar_fill.hpp"
#include "vision/measuring/color_count.hpp"

namespace sindarin {
namespace {

std::int64_t count_color(Host& host, Color color, const Region& region, std::optional<std::int64_t> tolerance) {
  const std::uint8_t allowed = channel_tolerance(tolerance);
  const Glance glance{.kind = Glance::Kind::Count, .asked = allowed, .color = color};
  return vision::count_color(host.services.eyes.grab_what_shows(region, glance), color, allowed);
}

std::int64_t bar_fill(Host& host, const Region& region, Color color, std::optional<std::int64_t> tolerance) {
  const std::uint8_t allowed = channel_tolerance(tolerance);
  const Glance glance{.kind = Glance::Kind::Bar, .asked = allowed, .color = color};
  return vision::bar_fill(host.services.eyes.grab(region, glance), color, allowed);
}

void require_somewhere(Point point) {
  if (point == nowhere) throw Failure(msg::sum_with_nowhere(), msg::compare_with_nowhere());
}

Color pixel_of_image(const SharedImage& image, Point point) {
  if (image->pixels.empty()) throw Failure(msg::image_is_empty(), msg::load_an_image());
  require_somewhere(point);
  if (!Region{.width = image->width, .height = image->height}.contains(point))
    throw Failure(msg::outside_image(to_text(point), to_text(Point{.x = image->width - 1, .y = image->height - 1})));
  return image->at(point);
}

// It can take 129 bits.
struct SquaredDistance {
  bool carry = false;
  __uint128_t rest = 0;

  SquaredDistance(Point one, Point other) {
    const auto squared_gap = [](std::int64_t a, std::int64_t b) {
      const std::uint64_t gap = static_cast<std::uint64_t>(std::max(a, b)) - static_cast<std::uint64_t>(std::min(a, b));
      return __uint128_t{gap} * gap;
    };
    carry = __builtin_add_overflow(squared_gap(one.x, other.x), squared_gap(one.y, other.y), &rest);
  }
  friend auto operator<=>(const SquaredDistance&, const SquaredDistance&) = default;
};

std::int64_t distance_between(Point one, Point other) {
  require_somewhere(one);
  require_somewhere(other);
  // The largest square whose root is rounded to that.
  const auto last_square_of = [](std::int64_t root) {
    return static_cast<__uint128_t>(root) * (static_cast<__uint128_t>(root) + 1);
  };
  const SquaredDistance square(one, other);
  if (square.carry || square.rest > last_square_of(INT64_MAX)) arithmetic::fail_overflow();
  // A double has too few digits, so it only gives a start that is sure to be short.
  auto root = static_cast<std::int64_t>(std::sqrt(static_cast<double>(square.rest)) * (1 - 0x1p-50));
  while (last_square_of(root) < square.rest) ++root;
  return root;
}

Point nearest_place(Workspace& workspace, const native::List<Point>& places, Point point) {
  require_somewhere(point);
  const ListObject& list = places.shared.list();
  Point nearest = nowhere;
  SquaredDistance least(point, point);
  Stint stint;
  for (std::size_t i = 0; i < list.size; ++i) {
    stint.add(2 * bytes_per_item);
    const Point place = native::Mapping<Point>::read(item_at(list, i), {});
    const SquaredDistance square(place, point);
    if (place != nowhere && (nearest == nowhere || square < least)) std::tie(nearest, least) = std::pair(place, square);
  }
  workspace.effort += stint.total();
  return nearest;
}

Point centre_of_region(const Region& region) {
  if (region.empty()) throw Failure(msg::region_empty(to_text(region)), msg::region_is_size());
  Point centre;
  if (__builtin_add_overflow(region.x, region.width / 2, &centre.x) ||
      __builtin_add_overflow(region.y, region.height / 2, &centre.y))
    arithmetic::fail_overflow();
  return centre;
}

}  // namespace

void declare_measuring_builtins(const Declarations& declare) {
  declare.add<count_color>({"count_color", "colour, region, tolerance", msg::help_count_color,
                            "if count_color([255, 0, 0], [700, 20, 100, 100]) > 30 beep"},
                           LookAgain::WhenPixelsChange);
  declare.add<bar_fill>({"bar_fill", "region, colour, tolerance", msg::help_bar_fill,
                         "if bar_fill([20, 40, 200, 12], [200, 30, 30], 40) < 50 key 'F1'"},
                        LookAgain::WhenPixelsChange);
  declare.add<pixel_of_image>(
      {"pixel", "image, p", msg::help_pixel, "print pixel(capture([100, 30, 50, 20]), [0, 0])"});
  declare.add<distance_between>({"distance", "a, b", msg::help_distance, "distance([0, 0], [30, 40]) = 50"});
  declare.add<nearest_place>({"nearest", "places, p", msg::help_nearest, "nearest({[9, 9], [2, 3]}, [0, 0]) = [2, 3]"});
  declare.add<centre_of_region>({"centre", "region", msg::help_centre, "centre([10, 10, 40, 20]) = [30, 20]"});
  declare.add<centre_of_region>({"center", "region", msg::help_center, "center([10, 10, 40, 20]) = [30, 20]"});
}

}  // namespace sindarin
