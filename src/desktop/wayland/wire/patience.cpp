#include "desktop/wayland/wire/patience.hpp"

#include <poll.h>

#include "base/long_work.hpp"
#include "desktop/unavailable.hpp"
#include "desktop/wayland/ports/messages.hpp"

namespace sindarin::wayland::wire {

bool Patience::wait(const Step& step, const std::function<bool()>& gives_up) {
  constexpr std::chrono::milliseconds slice(10);
  // Enough for a busy compositor. A frozen one costs it only once, however many keys are to be released.
  const std::chrono::milliseconds grace(is_stalled_ ? 0 : 400);
  // Slices are counted, and not the time, since it may be this process that has been suspended.
  for (std::chrono::milliseconds waited = slice; true; waited += slice) {
    const auto end = std::chrono::steady_clock::now() + slice;
    for (auto left = slice; left.count() > 0;
         left = std::chrono::ceil<std::chrono::milliseconds>(end - std::chrono::steady_clock::now())) {
      if (!step(left)) continue;
      is_stalled_ = false;
      return true;
    }
    if (waited < grace) continue;
    is_stalled_ = true;
    if (gives_up()) return false;
    if (waited < limit_) continue;
    stop_.lose_desktop(msg::compositor_silent(compositor_));
    throw DesktopUnavailable(msg::compositor_silent(compositor_));
  }
}

bool Patience::hope_for(const Step& step) {
  return wait(step, [this] { return is_hurried_ || stop_.requested() || is_in_haste(); });
}

void Patience::insist_on(const Step& step) {
  const auto gives_up = [this] {
    check_for_stop();
    return is_hurried_ || stop_.requested();
  };
  if (!wait(step, gives_up)) throw DesktopUnavailable(msg::compositor_silent(compositor_));
}

void Patience::note_lost_connection() const {
  stop_.lose_desktop(msg::compositor_lost(compositor_));
}

void Patience::fail_as_lost() const {
  note_lost_connection();
  throw DesktopUnavailable(msg::compositor_lost(compositor_));
}

bool is_readable_within(int descriptor, std::chrono::milliseconds time) {
  pollfd waiting{.fd = descriptor, .events = POLLIN};
  return poll(&waiting, 1, static_cast<int>(time.count())) > 0;
}

}  // namespace sindarin::wayland::wire
