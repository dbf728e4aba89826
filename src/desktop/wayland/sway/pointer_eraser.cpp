#include "desktop/wayland/sway/pointer_eraser.hpp"

#include <cmath>

namespace sindarin::wayland::sway {
namespace {

Region seen_from(const Region& outer, const Region& part) {
  return part.at(part.corner() - outer.corner());
}

}  // namespace

void PointerEraser::follow_pointer() {
  constexpr double reach_in_units = 48;
  if (!pointer_ || is_drawn_ == false || pointer_->uses() == uses_) return;
  uses_ = pointer_->uses();
  copy_.forget_pictures();  // They show it where it was, and sway tells of that only at its next frame.
  rest_.reset();
  const std::optional<Spot> spot = pointer_->resting_place();
  if (!spot) return;
  const Region dot = Region{.width = 1, .height = 1}.at(map_.to_point(*spot));
  const std::size_t monitor = map_.index_of(dot);
  const Region& whole = map_.regions()[monitor];
  const std::int64_t reach = std::llround(reach_in_units * map_.monitors()[monitor].scale);
  const Region area = overlap(whole, {dot.x - reach, dot.y - reach, 2 * reach, 2 * reach});
  rest_ = {.spot = *spot, .monitor = monitor, .tip = dot.corner() - whole.corner(), .area = seen_from(whole, area)};
}

bool PointerEraser::is_look_due(const Image& shown, const Region& region) const {
  constexpr int looks_at_any_change = 8;
  constexpr int most_doublings = 10;
  // A look is itself a change of the screen, which must not bring on the next.
  constexpr std::chrono::milliseconds shortest_pause(100);
  const Rest& rest = *rest_;
  if (rest.looks == 0) return true;
  const auto pixel_in = [&](const Image& image) { return *image.view().part(seen_from(rest.area, region)).pixels; };
  const bool is_a_hidden_pixel = region.width == 1 && region.height == 1 && pixel_in(shown) == pixel_in(rest.shown) &&
                                 pixel_in(shown) != pixel_in(rest.bare);
  const bool has_changed = shown.pixels != rest.shown.pixels && shown.pixels != rest.bare.pixels;
  if (has_changed && (is_a_hidden_pixel || rest.looks < looks_at_any_change)) return true;
  const int doublings = is_a_hidden_pixel ? 0 : std::min(rest.looks - 1, most_doublings);
  return std::chrono::steady_clock::now() >= rest.last_look + (shortest_pause * (1 << doublings));
}

bool PointerEraser::look_under() {
  Rest& rest = *rest_;
  const auto next_frame = [&](const Region& region) {
    copy_.forget_pictures();
    return Image::opaque_copy(copy_.grab(rest.monitor, region));
  };
  const bool was_there = pointer_->probe().borrow(rest.spot, [&](const PointerProbe::Dress& dress) {
    if (!is_drawn_) {
      dress(PointerProbe::Look::Mark);
      is_drawn_ = next_frame(Region{.width = 1, .height = 1}.at(rest.tip)).pixels.front() == PointerProbe::mark_color;
    }
    dress(PointerProbe::Look::Hidden);
    if (*is_drawn_) rest.bare = next_frame(rest.area);
  });
  copy_.forget_pictures();
  ++rest.looks;
  rest.last_look = std::chrono::steady_clock::now();
  return was_there && *is_drawn_;
}

ImageView PointerEraser::grab(std::size_t monitor, const Region& region) {
  follow_pointer();
  if (!rest_ || rest_->monitor != monitor || overlap(rest_->area, region).empty()) return copy_.grab(monitor, region);
  const Region both = enclosing(region, rest_->area);
  const ImageView picture = copy_.grab(monitor, both);
  mended_ = Image::opaque_copy(picture.part(seen_from(both, region)));
  Image shown = Image::opaque_copy(picture.part(seen_from(both, rest_->area)));
  if (is_look_due(shown, region)) {
    if (!look_under()) {
      rest_.reset();
      return mended_.view();
    }
    rest_->shown = std::move(shown);
  } else if (shown.pixels != rest_->shown.pixels) {
    return mended_.view();
  }
  const Region part = overlap(rest_->area, region);
  const ImageView bare = rest_->bare.view().part(seen_from(rest_->area, part));
  const Point corner = seen_from(region, part).corner();
  for (std::int64_t y = 0; y < part.height; ++y)
    std::copy_n(bare.row(y), part.width, &mended_.pixel(corner + Point{.y = y}));
  return mended_.view();
}

}  // namespace sindarin::wayland::sway
