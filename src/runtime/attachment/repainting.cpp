#include "runtime/attachment/repainting.hpp"

#include <string_view>

namespace sindarin {
namespace {

using namespace std::chrono_literals;

// It may also have drawn before the first look.
constexpr Duration time_to_start_drawing = 500ms;
constexpr Duration stillness_of_drawn_window = 100ms;
// A game may never be still.
constexpr Duration longest_look_at_pixels = 700ms;
constexpr Duration age_of_drawn_window = 3s;

std::size_t fingerprint_of(const ImageView& view) {
  std::size_t sum = 0;
  for (std::int64_t row = 0; row < view.height; ++row) {
    const std::string_view bytes(reinterpret_cast<const char*>(view.row(row)),
                                 static_cast<std::size_t>(view.width) * sizeof *view.pixels);
    sum = (sum * 31) + std::hash<std::string_view>()(bytes);
  }
  return sum;
}

}  // namespace

void Repainting::expect(WindowId window) {
  if (window_ != window) was_covered_ = false;
  window_ = window;
  goes_by_pixels_ = !desktop_.windows.watch_drawing(window);
  since_ = desktop_.clock.now();
  first_look_.reset();
  look_for_cover();
}

void Repainting::look_for_cover() {
  constexpr std::int64_t marks = 8;
  if (!window_ || !goes_by_pixels_ || was_covered_) return;
  const Region area = overlap(desktop_.windows.client_area(*window_).value_or(Region{}), desktop_.screen.bounds());
  was_covered_ = area.empty();
  for (std::int64_t mark = 0; mark < marks * marks && !was_covered_; ++mark) {
    // Short of the corners, which may be rounded.
    const Point offset{.x = area.width * ((2 * (mark % marks)) + 1) / (2 * marks),
                       .y = area.height * ((2 * (mark / marks)) + 1) / (2 * marks)};
    was_covered_ = !desktop_.windows.is_under(*window_, area.corner() + offset);
  }
}

bool Repainting::have_pixels_settled() {
  const Duration now = desktop_.clock.now();
  if (!first_look_ && now - since_ >= age_of_drawn_window) return true;
  const Region area = overlap(desktop_.windows.client_area(*window_).value_or(Region{}), desktop_.screen.bounds());
  const std::size_t fingerprint = area.empty() ? 0 : fingerprint_of(desktop_.screen.grab(area));
  if (std::exchange(fingerprint_, fingerprint) != fingerprint && first_look_) last_change_ = now;
  if (!first_look_) std::tie(first_look_, last_change_) = std::pair(now, std::nullopt);
  if (!last_change_) return now - *first_look_ >= time_to_start_drawing;
  return now - *last_change_ >= stillness_of_drawn_window || now - *first_look_ >= longest_look_at_pixels;
}

bool Repainting::is_over() {
  if (!window_) return true;
  if (goes_by_pixels_ ? was_covered_ && !have_pixels_settled() : !desktop_.windows.is_drawn()) return false;
  window_.reset();
  return true;
}

}  // namespace sindarin
