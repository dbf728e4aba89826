#include "desktop/computer.hpp"

#include "desktop/win32/input_tap.hpp"
#include "desktop/win32/messages.hpp"
#include "desktop/win32/real_clipboard.hpp"
#include "desktop/win32/real_input.hpp"
#include "desktop/win32/real_screen.hpp"
#include "desktop/win32/real_user.hpp"
#include "desktop/win32/session_end.hpp"
#include "desktop/win32/top_windows.hpp"
#include "system/unavailable.hpp"
#include "system/win32/access.hpp"
#include "system/win32/file_writer.hpp"
#include "system/win32/real_clock.hpp"
#include "system/win32/real_system.hpp"
#include "system/win32/tesseract.hpp"

namespace sindarin::win32 {
namespace {

using os::Output;

class UsersDesktop final : public os::RealDesktop {
 public:
  UsersDesktop(Key stop_key, ConsoleStop& stop, TextSink& prompts)
      : stop_(stop), user_(stop_key, stop), system_(prompts) {}

  Desktop get() override { return {input_, screen_, windows_, user_, clipboard_, system_, reader_, clock_, stop_}; }

 private:
  ConsoleStop& stop_;
  RealUser user_;
  RealSystem system_;
  RealInput input_{user_.hooks()};
  RealScreen screen_;
  TopWindows windows_{stop_};
  RealClipboard clipboard_{stop_};
  Tesseract reader_;
  RealClock clock_{stop_};
};

class Win32Computer final : public os::Computer {
 public:
  Stop& stop() override { return stop_; }

  std::unique_ptr<Output> open_output(os::Stream stream, Output::Mode mode) override {
    return std::make_unique<FileWriter>(stream, mode, stop_);
  }

  std::unique_ptr<Output> create_output(const std::string& path, Output::Mode mode) override {
    return std::make_unique<FileWriter>(path, mode, stop_);
  }

  std::unique_ptr<os::RealDesktop> open_desktop(const os::DesktopChoice& choice, TextSink& prompts,
                                                const Report& /*report*/) override {
    if (choice.private_desktop) throw DesktopUnavailable(msg::no_private_desktop(), msg::use_attach_instead());
    stop_at_session_end();
    return std::make_unique<UsersDesktop>(choice.stop_key, stop_, prompts);
  }

  void listen_for(Key stop_key) override { listener_.emplace(stop_key, stop_); }

  std::optional<os::Picked> pick(Key stop_key, const Report& /*report*/,
                                 const std::function<void()>& on_ready) override {
    require_unlocked();
    const Handle clicked = make_event(Reset::ByHand);
    std::optional<Hooks::Heard> press;
    {
      const StopKey key(stop_key);
      const Hooks hooks(key.codes(), [&](const Hooks::Heard& heard, const Hooks&) {
        if (key.is_pressed_in(heard)) {
          stop_.request(StopCause::User);
          return StopKey::must_be_swallowed();
        }
        if (press && heard.kind == UserEvent::Kind::Up && heard.code == press->code) SetEvent(clicked.get());
        if (press || heard.kind != UserEvent::Kind::Down || !is_mouse_button(named_key_of(heard.code).value_or(Key{})))
          return false;
        press = heard;
        return true;
      });
      on_ready();
      await(clicked.get(), INFINITE);
    }
    if (stop_.requested()) return std::nullopt;
    RealScreen screen;
    const Point point = screen.nearest_to(press->pointer);  // At an edge, a hook hears of where the mouse was heading.
    return os::Picked{.point = point, .color = screen.pixel(point)};
  }

  std::vector<UserEvent> record(const os::RecordingChoice& choice, const Report& /*report*/,
                                const std::function<void(const std::string&)>& on_ready) override {
    require_unlocked();
    stop_at_session_end();
    TopWindows windows(stop_);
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
      while (!await(ended.get(), 100) && (!choice.title || windows.client_area(window.id)))
        choice.on_progress([&tap](Duration time) { return tap.events_since(time); });
    }
    return tap.finish();
  }

 private:
  // True at the event, or at a stop.
  bool await(HANDLE event, DWORD patience_ms) {
    const std::array<HANDLE, 2> events = {event, stop_.alarm()};
    return WaitForMultipleObjects(events.size(), events.data(), FALSE, patience_ms) != WAIT_TIMEOUT;
  }

  ConsoleStop stop_;
  std::optional<RealUser> listener_;
};

}  // namespace

}  // namespace sindarin::win32

std::unique_ptr<sindarin::os::Computer> sindarin::os::open_computer() {
  return std::make_unique<win32::Win32Computer>();
}
