#pragma once

#include "desktop/wayland/kwin/fake_input.hpp"
#include "desktop/wayland/kwin/shortcuts.hpp"

namespace sindarin::wayland::kwin {

// KWin heeds no shortcut while a program inhibits them, a window rule blocks them or the screen is locked, and tells
// nobody. So before input is sent, and while any is held, this presses a key that is bound as the stop key is. If that
// goes unheard for a second, the desktop is lost.
class Hearing {
 public:
  Hearing(FakeInput& input, Shortcuts& shortcuts, Stop& stop) : input_(input), shortcuts_(shortcuts), stop_(stop) {}
  ~Hearing() { stop_watching(); }
  Hearing(const Hearing&) = delete;
  Hearing& operator=(const Hearing&) = delete;

  // The modifiers that anyone holds, or nothing if no input may be sent now. Throws DesktopUnavailable.
  std::optional<xkb::Modifiers> check();
  // After whatever changes what the run holds.
  void note_held(std::optional<xkb::Modifiers> own_modifiers = {});
  // False while the run should not add those modifiers, since they have kept the stop key from being heard too much.
  bool may_hold(xkb::Modifiers modifiers);
  void stop_watching();

 private:
  using Time = std::chrono::steady_clock::time_point;

  std::optional<xkb::Modifiers> probe();
  void watch();
  [[noreturn]] void give_up(const Message& why);

  FakeInput& input_;
  Shortcuts& shortcuts_;
  Stop& stop_;

  std::mutex probing_;
  Time last_probe_;
  std::optional<Time> deaf_since_;

  std::mutex mutex_;
  std::condition_variable news_;
  std::optional<Time> holding_since_;
  std::optional<Time> masking_since_;  // The run holds modifiers under which the stop key is not heard.
  Time masking_repaid_at_;
  bool is_ending_ = false;
  std::thread watcher_;
};

}  // namespace sindarin::wayland::kwin
