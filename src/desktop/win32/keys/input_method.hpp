// An input method, as for Korean or Chinese, would compose the keys of a text into other characters. Talking to it
// means waiting for its program, and it must come back on even after a kill, so the watchdog does both for the run.
#pragma once

#include <atomic>
#include <functional>

#include "system/win32/api.hpp"

namespace sindarin::win32 {

// In memory that both processes share.
struct InputMethodOrder {
  enum class Answer : std::uint8_t { Off, StillOn, Silent };

  std::atomic<HWND> window;  // The method's own.
  std::atomic<bool> is_typing;
  std::atomic<std::uint32_t> asked;
  std::atomic<std::uint32_t> answered;
  std::atomic<Answer> answer;
};

// The run's half.
class InputMethodPause {
 public:
  InputMethodPause(InputMethodOrder& order, std::function<void()> nudge) : order_(order), nudge_(std::move(nudge)) {}

  // Before each batch of text. False means: try again. Throws a Failure if it stays in the way.
  [[nodiscard]] bool is_out_of_the_way();
  void end();

 private:
  InputMethodOrder& order_;
  std::function<void()> nudge_;
  std::optional<Duration> asking_since_;
};

// The watchdog's half.
class InputMethodSwitch {
 public:
  // Between the calls of `attend`, while one is off.
  static constexpr DWORD pace_ms = 50;

  explicit InputMethodSwitch(InputMethodOrder& order) : order_(order) {}

  void attend();
  [[nodiscard]] bool has_one_off() const { return off_.has_value(); }

 private:
  struct Setting {
    HWND window;
    DWORD_PTR mode;
  };

  InputMethodOrder::Answer turn_off(HWND window);
  void turn_on();

  InputMethodOrder& order_;
  std::optional<Setting> off_;
  int calm_rounds_ = 0;
};

}  // namespace sindarin::win32
