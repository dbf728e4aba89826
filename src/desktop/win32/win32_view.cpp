#include "desktop/win32/win32_view.hpp"

#include <dwmapi.h>

#include "base/text/text.hpp"
#include "desktop/win32/keys/meanings.hpp"
#include "desktop/win32/overlays/balloon_notifier.hpp"
#include "desktop/win32/overlays/win32_overlays.hpp"

namespace sindarin::win32 {
namespace {

// A window is told of Shift, Ctrl, Alt and Enter without their side, which shows only in the scan code.
UINT code_with_side(const NativeKey& pressed) {
  constexpr std::uint32_t right_shift = 0x36;
  const bool is_extended = pressed.scan_code > UINT8_MAX;
  switch (pressed.virtual_key) {
    case VK_SHIFT: return (pressed.scan_code & UINT8_MAX) == right_shift ? VK_RSHIFT : VK_LSHIFT;
    case VK_CONTROL: return is_extended ? VK_RCONTROL : VK_LCONTROL;
    case VK_MENU: return is_extended ? VK_RMENU : VK_LMENU;
    case VK_RETURN: return is_extended ? numpad_enter_code : VK_RETURN;
    default: return pressed.virtual_key;
  }
}

}  // namespace

// It is minimised, since Wine cannot lower a window. An animation would show in the next picture of the screen.
void Win32View::put_aside(WindowId window) {
  HWND own = to_window(window);
  const BOOL is_still = TRUE;
  DwmSetWindowAttribute(own, DWMWA_TRANSITIONS_FORCEDISABLED, &is_still, sizeof is_still);
  ShowWindow(own, GetForegroundWindow() == own ? SW_MINIMIZE : SW_SHOWMINNOACTIVE);
}

void Win32View::spread(WindowId window, const Region& region) {
  // The first time may bring it to a monitor of another scaling, and then it is resized for that.
  for (int time = 0; time < 2; ++time) windows_.place(window, region);
  windows_.activate(window);
}

std::optional<Key> Win32View::key_of(const NativeKey& pressed) {
  const UINT code = code_with_side(pressed);
  HKL layout = GetKeyboardLayout(0);
  const UINT typed = MapVirtualKeyExW(code, MAPVK_VK_TO_CHAR, layout);
  const Meaning plain{.character = LOWORD(typed), .is_dead = HIWORD(typed) != 0};
  const bool has_name = plain.is_dead ? accent_for(plain.character) != nullptr : !is_control(plain.character);
  return name_of_key(code, has_name ? plain : Meaning{}, layout);
}

std::unique_ptr<Overlays> Win32View::open_overlays() {
  return std::make_unique<Win32Overlays>(screen_);
}

std::unique_ptr<Notifier> Win32View::open_notifier() {
  return std::make_unique<BalloonNotifier>();
}

}  // namespace sindarin::win32
