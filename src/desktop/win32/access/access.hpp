// What Windows keeps from an ordinary program, found out beforehand since it often does not say.
#pragma once

#include "system/win32/api.hpp"

namespace sindarin::win32 {

bool is_desktop_locked();
// Throws DesktopUnavailable.
void require_unlocked();

bool is_administrator();
// False if the window's program has higher rights than this one. SendInput would report success.
bool can_reach(HWND window);
// Throws a Failure.
void require_reach(HWND window);

}  // namespace sindarin::win32
