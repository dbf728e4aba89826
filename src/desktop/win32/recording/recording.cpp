#include "desktop/win32/recording/recording.hpp"

#include "desktop/win32/access/access.hpp"
#include "desktop/win32/listening/session_end.hpp"
#include "desktop/win32/listening/stop_key.hpp"
#include "desktop/win32/recording/input_tap.hpp"
#include "desktop/win32/windows/top_windows.hpp"

namespace sindarin::win32 {

std::vector<UserEvent> record_user(ConsoleStop& stop, const RecordingChoice& choice,
                                   const DesktopDriver::OnRecording& on_ready) {
  require_unlocked();
  stop_at_session_end();
  TopWindows windows(stop);
  windows.leave_out(choice.shunned);
  const WindowInfo window = choice.title ? find_window(windows, *choice.title) : WindowInfo{};
  if (choice.title) windows.activate(window.id);
  const Handle ended = make_event(Reset::ByHand);
  InputTap tap(to_window(window.id), to_window(choice.shunned));
  {
    const StopKey key(choice.stop_key);
    const Hooks hooks(key.codes(), [&](const Hooks::Heard& heard, const Hooks& state) {
      if (key.is_pressed_in(heard)) SetEvent(ended.get());
      if (!is_set(ended.get())) tap.hear(heard, state);
      return key.is_pressed_in(heard) && StopKey::must_be_swallowed();
    });
    on_ready(window.title);
    while (!stop.await(ended.get(), 100) && (!choice.title || windows.client_area(window.id)))
      choice.on_progress([&tap](Duration time) { return tap.events_since(time); });
  }
  return tap.finish();
}

}  // namespace sindarin::win32
