#include "desktop/win32/listening/session_end.hpp"

#include <future>
#include <mutex>
#include <thread>

#include "base/failure.hpp"
#include "system/win32/process/console_stop.hpp"

namespace sindarin::win32 {
namespace {

// The default answer to WM_QUERYENDSESSION agrees, and another program may still refuse. `taskkill` sends WM_CLOSE.
LRESULT CALLBACK on_session_message(HWND window, UINT message, WPARAM first, LPARAM second) {
  if (message != WM_CLOSE && (message != WM_ENDSESSION || first == FALSE))
    return DefWindowProcW(window, message, first, second);
  stop_and_await_exit();
  return 0;
}

void serve_session_window(std::promise<DWORD> created) {
  const WNDCLASSW kind{.lpfnWndProc = on_session_message, .lpszClassName = L"Sindarin session"};
  RegisterClassW(&kind);
  // It is never shown. A message-only window would not be told.
  HWND window = CreateWindowExW(WS_EX_TOOLWINDOW | WS_EX_NOACTIVATE, kind.lpszClassName, L"", WS_POPUP, 0, 0, 0, 0,
                                nullptr, nullptr, nullptr, nullptr);
  created.set_value(window == nullptr ? GetLastError() : 0);
  for (MSG message{}; window != nullptr && GetMessageW(&message, nullptr, 0, 0) > 0;) DispatchMessageW(&message);
}

}  // namespace

void stop_at_session_end() {
  static std::once_flag once;
  std::call_once(once, [] {
    // Before the terminal, the watchdog and the programs that the macro works.
    constexpr DWORD first_of_applications = 0x3FF;
    SetProcessShutdownParameters(first_of_applications, 0);
    std::promise<DWORD> created;
    std::future<DWORD> outcome = created.get_future();
    // It lasts as long as the process, since the session goes on ending as soon as it answers.
    std::thread(serve_session_window, std::move(created)).detach();
    if (const DWORD error = outcome.get()) throw Failure(describe_error(error));
  });
}

}  // namespace sindarin::win32
