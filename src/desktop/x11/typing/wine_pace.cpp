#include "desktop/x11/typing/wine_pace.hpp"

#include <algorithm>
#include <cmath>

#include "desktop/x11/windows/window_owner.hpp"
#include "desktop/x11/windows/window_tree.hpp"

namespace sindarin::x11 {

bool WinePace::has_focus() {
  const xcb_window_t focus = find_focus(connection_).window;
  if (std::exchange(focus_, focus) == focus) return is_wine_;
  catch_up_.reset();
  return is_wine_ = runs_in_wine(connection_, focus);
}

bool WinePace::may_send(bool differs) {
  if ((!differs && !last_differed_) || !has_focus()) return true;
  if (!catch_up_) catch_up_.emplace(display_, std::array{focus_}, static_cast<int>(std::ceil(strokes_behind_)));
  if (!catch_up_->is_done_in_time()) return false;
  strokes_behind_ = 0;
  return true;
}

void WinePace::note_sent(std::size_t strokes, bool differs) {
  constexpr double slowest_strokes_a_second = 20;
  const auto now = std::chrono::steady_clock::now();
  const std::chrono::duration<double> pause = now - std::exchange(last_sent_, now).value_or(now);
  strokes_behind_ =
      std::max(strokes_behind_ - (pause.count() * slowest_strokes_a_second), 0.0) + static_cast<double>(strokes);
  last_differed_ = differs;
  catch_up_.reset();
}

}  // namespace sindarin::x11
