#include "desktop/win32/keys/caps_lock.hpp"

#include <array>
#include <utility>

#include "desktop/win32/access/injection.hpp"
#include "desktop/win32/access/window_facts.hpp"
#include "desktop/win32/keys/keys.hpp"

namespace sindarin::win32 {
namespace {

bool was_caps_lock_pressed() {
  return (GetAsyncKeyState(VK_CAPITAL) & 1) != 0;
}

// With no scan code, so that most games take no notice.
std::array<INPUT, 4> caps_lock_off_and_on() {
  const INPUT down = borrowed(key_input(VK_CAPITAL, 0, 0));
  const INPUT up = borrowed(key_input(VK_CAPITAL, 0, KEYEVENTF_KEYUP));
  return {down, up, down, up};
}

}  // namespace

bool is_caps_locked() {
  return (GetKeyState(VK_CAPITAL) & 1) != 0;
}

void leave_caps_lock_in_sight() {
  if (!is_wine() || !is_caps_locked() || is_down_now(VK_CAPITAL)) return;
  std::array taps = caps_lock_off_and_on();
  SendInput(taps.size(), taps.data(), sizeof(INPUT));
}

void CapsLockAccord::start_waiting() {
  wait_ = {.end = steady_now() + std::chrono::seconds(10)};
}

// A program learns of a change only when its queue of keys is empty. A message overtakes those keys, but a program that
// goes on answering has read them.
bool CapsLockAccord::has_read_its_keys(HWND receiver) {
  constexpr int answers_needed = 4;
  constexpr UINT pace_ms = 20;
  if (steady_now() < wait_->next_question) return false;
  DWORD_PTR unused = 0;
  if (SendMessageTimeoutW(receiver, WM_NULL, 0, 0, SMTO_NORMAL, 2 * pace_ms, &unused) != 0) ++wait_->answers;
  wait_->next_question = steady_now() + std::chrono::milliseconds(pace_ms);
  return wait_->answers == answers_needed || steady_now() > wait_->end;
}

bool CapsLockAccord::is_reached(const Gate& gate) {
  HWND receiver = is_wine() ? focused_window() : nullptr;
  if (receiver == nullptr) return true;
  if (wait_ && !has_read_its_keys(receiver)) return false;
  wait_.reset();

  if (!is_caps_locked()) {
    // To a program that never knew it was on, the press that turned it off has turned it on for now.
    if (was_caps_lock_pressed()) start_waiting();
    return !wait_;
  }
  const DWORD thread = GetWindowThreadProcessId(receiver, nullptr);
  // From down, the taps would leave it off.
  if (thread == told_thread_ || is_down_now(VK_CAPITAL)) return true;
  // The program began either before the last asking or after it. So it reads a key now, and another after a press.
  gate([&] {
    if (std::exchange(half_told_, receiver) != receiver) {
      inject(idle_tap());
    } else {
      inject(caps_lock_off_and_on());
      told_thread_ = thread;
      half_told_ = nullptr;
    }
    start_waiting();
  });
  return false;
}

}  // namespace sindarin::win32
