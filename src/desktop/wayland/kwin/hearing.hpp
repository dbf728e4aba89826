#pragma once

#include "desktop/wayland/kwin/script.hpp"
#include "desktop/wayland/kwin/shortcuts.hpp"

namespace sindarin::wayland::kwin {

// KWin heeds no shortcut while a program inhibits them, a window rule blocks them or the screen is locked, and tells
// nobody. So before input is sent, and while any is held, this presses a key that is bound as the stop key is. If that
// is neither heard nor overheard for a second, the desktop is lost.
class Hearing {
 public:
  Hearing(FakeInput& input, KeyboardState& keyboard, Shortcuts& shortcuts, Script& script, Stop& stop)
      : input_(input), keyboard_(keyboard), shortcuts_(shortcuts), script_(script), stop_(stop) {}
  ~Hearing() { stop_watching(); }
  Hearing(const Hearing&) = delete;
  Hearing& operator=(const Hearing&) = delete;

  // The modifiers that anyone holds, or nothing if no input may be sent now. Throws DesktopUnavailable.
  std::optional<xkb::Modifiers> check();
  // The same, where the modifiers do not matter and the answer of a moment ago will do.
  bool is_heard();
  // At the last check, shortcuts were out of force.
  [[nodiscard]] bool is_inhibited() const { return is_inhibited_; }
  // After whatever changes what the run holds.
  void note_held(std::optional<xkb::Modifiers> own_modifiers = {});
  // False while the run should not add those modifiers, since they have kept the stop key from being heard too much.
  bool may_hold(xkb::Modifiers modifiers);
  void stop_watching();

 private:
  using Time = std::chrono::steady_clock::time_point;

  std::optional<xkb::Modifiers> probe();
  std::optional<xkb::Modifiers> listen_for_probe();
  // Gives when the window in front got there.
  Shortcuts::Date look_at_front();
  bool is_user_switching();
  bool hears_stop_under(xkb::Modifiers modifiers);
  bool would_hear_stop_under(xkb::Modifiers modifiers);
  void time_masking();
  void watch();
  [[noreturn]] void give_up(const Message& why);

  FakeInput& input_;
  KeyboardState& keyboard_;
  Shortcuts& shortcuts_;
  Script& script_;
  Stop& stop_;
  std::atomic<bool> is_inhibited_ = false;
  std::atomic<bool> is_x11_in_front_ = false;
  std::atomic<xkb::Modifiers> own_modifiers_ = 0;
  Time heard_at_;

  std::mutex probing_;
  Time last_probe_;
  std::optional<Time> deaf_since_;
  Shortcuts::Date inhibitor_in_front_since_;

  std::mutex mutex_;
  std::condition_variable news_;
  std::optional<Time> holding_since_;
  std::optional<Time> masking_since_;  // The run holds modifiers under which the stop key is not heard.
  Time masking_repaid_at_;
  bool is_ending_ = false;
  std::thread watcher_;
};

}  // namespace sindarin::wayland::kwin
