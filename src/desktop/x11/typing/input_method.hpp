#pragma once

#include "desktop/x11/typing/catch_up.hpp"
#include "desktop/x11/watchdog/watchdog.hpp"
#include "system/posix/bus.hpp"

namespace sindarin::x11 {

// An input method that composes, such as one for Korean, would turn typed letters into others. This turns IBus's or
// Fcitx 5's off for the length of a text.
class InputMethod {
 public:
  InputMethod(const DisplayAddress& display, const Connection& connection, Watchdog& watchdog)
      : display_(display), connection_(connection), watchdog_(watchdog) {}

  // Waits a moment for a method that is still coming back.
  ~InputMethod();
  InputMethod(const InputMethod&) = delete;
  InputMethod& operator=(const InputMethod&) = delete;

  // False until no method is in the way. Throws a Failure if one stays.
  bool set_aside();
  // False until the keys sent so far have passed it.
  bool may_come_back();
  void bring_back();
  // For the watchdog, with the name that it was told. This one waits.
  static void bring_back(const DisplayAddress& display, const std::string& name);

 private:
  using Time = std::chrono::steady_clock::time_point;
  enum class Step : std::uint8_t { Idle, ComingBack, Asking, TurningOff, OutOfTheWay };

  bool connect();
  void begin(Step step);
  void ask();
  void take_answer(const posix::Bus::Answer& answer);
  [[noreturn]] void fail_as_staying();

  const DisplayAddress& display_;
  const Connection& connection_;
  Watchdog& watchdog_;
  std::unique_ptr<posix::Bus> bus_;
  bool is_fcitx_ = false;
  Time next_search_;
  Step step_ = Step::Idle;
  Time step_began_;
  std::string turned_off_;
  std::optional<CatchUp> catch_up_;
  std::optional<Time> caught_up_at_;
};

}  // namespace sindarin::x11
