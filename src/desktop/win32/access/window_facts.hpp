// None of these sends a message to the window, so one that hangs holds up nothing.
#pragma once

#include <bit>
#include <optional>

#include "desktop/windows.hpp"
#include "system/win32/api.hpp"

namespace sindarin::win32 {

inline HWND to_window(WindowId id) {
  return std::bit_cast<HWND>(id);
}
inline WindowId to_id(HWND window) {
  return std::bit_cast<WindowId>(window);
}

std::string title_of(HWND window);
std::optional<Region> client_area_of(HWND window);
// The top-level one.
HWND window_at(Point point);
// The one that gets the keys. It may belong to another thread than the window in front.
HWND focused_window();
// The hidden one through which its thread's input method is worked, if it has any.
HWND input_method_window_of(HWND window);
// Whether `part` is that window, or one of its dialogs or menus.
bool is_part_of(HWND window, HWND part);
// Whether the user could switch to it.
bool is_switchable(HWND window);

bool is_own_console(HWND window);

}  // namespace sindarin::win32
