#include "desktop/win32/recording/mouse_tap.hpp"

#include <bit>
#include <utility>

#include "desktop/unavailable.hpp"
#include "desktop/win32/access/coordinates.hpp"
#include "desktop/win32/listening/messages.hpp"

namespace sindarin::win32 {

// A game that draws its own cursor confines the pointer to its window. One that has no use for it pins it to a spot.
UserEvent::Cursor cursor_now() {
  CURSORINFO cursor{.cbSize = sizeof cursor};
  if (GetCursorInfo(&cursor) == 0 || (cursor.flags != 0 && cursor.hCursor != nullptr)) return UserEvent::Cursor::Shown;
  constexpr LONG widest_spot = 16;
  RECT room{};
  const bool is_pinned = GetClipCursor(&room) != 0 && room.right - room.left <= widest_spot;
  return is_pinned ? UserEvent::Cursor::Captured : UserEvent::Cursor::Hidden;
}

MouseTap::MouseTap(std::function<std::optional<Point>()> origin) : origin_(std::move(origin)) {
  std::promise<DWORD> started;
  std::future<DWORD> outcome = started.get_future();
  thread_ = std::jthread(&MouseTap::listen, this, std::move(started));
  if (const DWORD error = outcome.get()) throw DesktopUnavailable(msg::hook_refused(describe_error(error)));
}

void MouseTap::stop() {
  if (!thread_.joinable()) return;
  PostThreadMessageW(thread_id_, WM_QUIT, 0, 0);
  thread_.join();
}

std::vector<UserEvent> MouseTap::events_since(Duration time) const {
  const std::scoped_lock lock(mutex_);
  const std::span<const UserEvent> recent = those_since(events_, time);
  return {recent.begin(), recent.end()};
}

void MouseTap::add(const UserEvent& event) {
  const std::scoped_lock lock(mutex_);
  events_.push_back(event);
}

void MouseTap::listen(std::promise<DWORD> started) {
  thread_id_ = GetCurrentThreadId();
  SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_HIGHEST);
  HWND window = CreateWindowExW(0, L"STATIC", L"", 0, 0, 0, 0, 0, HWND_MESSAGE, nullptr, nullptr, nullptr);
  const RAWINPUTDEVICE mice{.usUsagePage = 1, .usUsage = 2, .dwFlags = RIDEV_INPUTSINK, .hwndTarget = window};
  // No input tells of a pointer that a program has moved.
  const bool is_listening = window != nullptr && RegisterRawInputDevices(&mice, 1, sizeof mice) != 0 &&
                            SetTimer(window, 1, USER_TIMER_MINIMUM, nullptr) != 0;
  started.set_value(is_listening ? 0 : GetLastError());
  for (MSG message{}; is_listening && GetMessageW(&message, nullptr, 0, 0) > 0; DispatchMessageW(&message)) {
    if (message.message == WM_INPUT) hear_turn(std::bit_cast<HRAWINPUT>(message.lParam));
    look_at_pointer();
  }
  // The order to end goes ahead of input that is still waiting, and of the timer.
  for (MSG message{}; is_listening && PeekMessageW(&message, window, WM_INPUT, WM_INPUT, PM_REMOVE) != 0 &&
                      message.message == WM_INPUT;
       DispatchMessageW(&message))
    hear_turn(std::bit_cast<HRAWINPUT>(message.lParam));
  look_at_pointer();
  DestroyWindow(window);
}

void MouseTap::hear_turn(HRAWINPUT input) {
  RAWINPUT raw{};
  UINT size = sizeof raw;
  if (GetRawInputData(input, RID_INPUT, &raw, &size, sizeof raw.header) > sizeof raw) return;
  const Point step{.x = raw.data.mouse.lLastX, .y = raw.data.mouse.lLastY};
  if ((raw.data.mouse.usFlags & MOUSE_MOVE_ABSOLUTE) != 0 || step == Point{} || !origin_()) return;
  add({.kind = UserEvent::Kind::Turn, .time = steady_now(), .cursor = cursor_now(), .step = step});
}

void MouseTap::look_at_pointer() {
  const Point pointer = pointer_now().value_or(pointer_);
  if (std::exchange(pointer_, pointer) == pointer) return;
  if (const std::optional<Point> origin = origin_()) {
    add({.kind = UserEvent::Kind::Move, .time = steady_now(), .pointer = pointer - *origin, .cursor = cursor_now()});
  }
}

}  // namespace sindarin::win32
