#include "desktop/win32/access/window_facts.hpp"

#include <dwmapi.h>
#include <imm.h>

#include <array>

#include "desktop/win32/access/coordinates.hpp"

namespace sindarin::win32 {

std::string title_of(HWND window) {
  std::array<wchar_t, 1024> title{};
  return narrow({title.data(), static_cast<std::size_t>(InternalGetWindowText(window, title.data(), title.size()))});
}

std::optional<Region> client_area_of(HWND window) {
  WINDOWINFO facts{.cbSize = sizeof facts};
  return GetWindowInfo(window, &facts) != 0 ? std::optional(to_region(facts.rcClient)) : std::nullopt;
}

HWND window_at(Point point) {
  return GetAncestor(WindowFromPoint(from_point(point)), GA_ROOT);
}

HWND focused_window() {
  GUITHREADINFO facts{.cbSize = sizeof facts};
  return GetGUIThreadInfo(0, &facts) != 0 && facts.hwndFocus != nullptr ? facts.hwndFocus : GetForegroundWindow();
}

HWND input_method_window_of(HWND window) {
  if (window == nullptr) return nullptr;
  HWND found = ImmGetDefaultIMEWnd(window);
  if (found != nullptr) return found;
  // Wine answers only for the caller's own windows.
  const DWORD thread = GetWindowThreadProcessId(window, nullptr);
  do {
    found = FindWindowExW(nullptr, found, L"IME", nullptr);
  } while (found != nullptr && GetWindowThreadProcessId(found, nullptr) != thread);
  return found;
}

bool is_part_of(HWND window, HWND part) {
  if (part == nullptr) return false;
  for (HWND owner = part; owner != nullptr; owner = GetWindow(owner, GW_OWNER)) {
    if (owner == window) return true;
  }
  // Menus and drop-down lists have no owner.
  const bool is_bare = (GetWindowLongW(part, GWL_STYLE) & WS_CAPTION) == 0 &&
                       (GetWindowLongW(part, GWL_EXSTYLE) & WS_EX_TOOLWINDOW) != 0;
  return is_bare && GetWindowThreadProcessId(part, nullptr) == GetWindowThreadProcessId(window, nullptr);
}

bool is_switchable(HWND window) {
  if (IsWindowVisible(window) == 0 || window == GetShellWindow()) return false;
  if ((GetWindowLongW(window, GWL_EXSTYLE) & (WS_EX_TOOLWINDOW | WS_EX_APPWINDOW)) == WS_EX_TOOLWINDOW) return false;
  // Sleeping apps, and windows on other virtual desktops, count as visible.
  DWORD cloaks = 0;
  DwmGetWindowAttribute(window, DWMWA_CLOAKED, &cloaks, sizeof cloaks);
  return cloaks == 0;
}

// Windows Terminal owns a hidden one.
bool is_own_console(HWND window) {
  return window != nullptr && (window == GetConsoleWindow() || window == GetWindow(GetConsoleWindow(), GW_OWNER));
}

}  // namespace sindarin::win32
