#include "desktop/x11/x11_driver.hpp"

#include "base/diagnostics/audience.hpp"
#include "base/text/text.hpp"
#include "desktop/messages.hpp"
#include "desktop/unavailable.hpp"
#include "desktop/x11/devices/keymap_reading.hpp"
#include "desktop/x11/doctor.hpp"
#include "desktop/x11/listening/stop_key.hpp"
#include "desktop/x11/overlays/bus_notifier.hpp"
#include "desktop/x11/overlays/x11_overlays.hpp"
#include "desktop/x11/recording/input_tap.hpp"
#include "desktop/x11/recording/picker.hpp"
#include "desktop/x11/screen/xwayland_screen.hpp"
#include "desktop/x11/self_test/system_facts.hpp"
#include "desktop/x11/self_test/x11_test_window.hpp"
#include "desktop/x11/windows/x11_windows.hpp"
#include "desktop/x11/x11_run.hpp"

namespace sindarin::x11 {

namespace {

// False only if the user has a display, and no such key there.
bool may_be_pressed(Key key) {
  if (key == Key::Pause) return true;  // Every layout has it, so the usual run is spared a connection.
  try {
    return is_on_a_keyboard(Connection(users_display()), key);
  } catch (const DesktopUnavailable&) {
    return true;
  }
}

void require_on_keyboard(Key stop_key) {
  if (!may_be_pressed(stop_key))
    throw Failure(msg::stop_key_absent(in_quotes(key_name(stop_key))),
                  by_audience(msg::choose_stop_key(), msg::choose_stop_key_in_terminal()));
}

class X11View final : public DesktopView {
 public:
  Screen& screen() override { return *screen_; }
  Windows& windows() override { return windows_; }

  void put_aside(WindowId window) override {
    const std::uint32_t below = XCB_STACK_MODE_BELOW;
    connection_.ignore_error(xcb_configure_window_checked(connection_.get(), static_cast<xcb_window_t>(window),
                                                          XCB_CONFIG_WINDOW_STACK_MODE, &below));
    connection_.sync();
  }

  // A dialog that has just opened may be activated late, which raises them all.
  bool keep_aside(std::span<const WindowId> own) override {
    if (!is_above_another(connection_, own)) return true;
    for (const WindowId window : own) put_aside(window);
    return false;
  }

  // No window manager has a say in such a window, and it grabs the keys itself.
  void spread(WindowId window, const Region& region) override {
    const auto number = [](std::int64_t value) { return static_cast<std::uint32_t>(value); };
    const std::array place = {number(region.x), number(region.y), number(region.width), number(region.height)};
    connection_.ignore_error(xcb_configure_window_checked(
        connection_.get(), static_cast<xcb_window_t>(window),
        XCB_CONFIG_WINDOW_X | XCB_CONFIG_WINDOW_Y | XCB_CONFIG_WINDOW_WIDTH | XCB_CONFIG_WINDOW_HEIGHT, place.data()));
    connection_.sync();
  }

  std::optional<Key> key_of(const NativeKey& pressed) override {
    const Keymap keymap = read_keymap(connection_, find_keyboards(connection_).master);
    KeyState plain = state_in_event(pressed.modifiers);
    plain.modifiers &= keymap.num_lock();
    return xkb::key_of(keymap.meaning(static_cast<xcb_keycode_t>(pressed.scan_code), plain).keysym);
  }

  std::unique_ptr<Overlays> open_overlays() override { return std::make_unique<X11Overlays>(connection_); }
  std::unique_ptr<Notifier> open_notifier() override { return std::make_unique<BusNotifier>(); }

 private:
  Connection connection_{users_display()};
  std::unique_ptr<Screen> screen_ = open_screen(connection_, find_keyboards(connection_).is_of_xwayland);
  X11Windows windows_{[this]() -> Connection& { return connection_; }};
};

}  // namespace

std::unique_ptr<StopListener> X11Driver::listen_for(Key stop_key, Stop& stop, std::optional<PauseKey> pause_key) {
  try {
    return std::make_unique<StopKey>(
        users_display(), stop_key, StopKey::Handlers{.pressed = [&stop] { stop.request(StopCause::User); }}, pause_key);
  } catch (const DesktopUnavailable&) {
    return nullptr;
  }
}

std::unique_ptr<DesktopView> X11Driver::open_view() {
  return std::make_unique<X11View>();
}

std::vector<system::Finding> X11Driver::examine(Key stop_key) {
  return examine_display_and_programs(users_display(), stop_key);
}

std::vector<SystemFact> X11Driver::describe_system() {
  return facts_of_system(Connection(users_display()));
}

std::unique_ptr<TestWindow> X11Driver::open_test_window(const std::string& title, Stop& stop) {
  return std::make_unique<X11TestWindow>(users_display(), title, stop);
}

std::unique_ptr<RunDesktop> X11Driver::open_for_run(system::ThisProcess& process, const DesktopChoice& choice,
                                                    TextSink& prompts, const Report& report) {
  require_on_keyboard(choice.stop_key);
  if (choice.pause_key && !may_be_pressed(choice.pause_key->key))
    throw Failure(msg::pause_key_absent(in_quotes(key_name(choice.pause_key->key))),
                  by_audience(msg::choose_pause_key(), msg::choose_pause_key_in_terminal()));
  if (!choice.private_desktop) return run_on_users_display(posix::native(process), choice, prompts, report);
  return run_on_private_display(posix::native(process), choice,
                                listen_for(choice.stop_key, process.stop(), choice.pause_key), prompts, report);
}

std::optional<Picked> X11Driver::await_click(system::ThisProcess& process, Key stop_key, const Report& /*report*/,
                                             const std::function<void()>& on_ready) {
  require_on_keyboard(stop_key);
  const std::unique_ptr<StopListener> listener = listen_for(stop_key, process.stop(), std::nullopt);
  Picker picker(users_display(), posix::native(process));
  on_ready();
  return picker.wait_for_click();
}

std::vector<UserEvent> X11Driver::hear_user(system::ThisProcess& process, const RecordingChoice& choice,
                                            const Report& report, const OnRecording& on_ready) {
  require_on_keyboard(choice.stop_key);
  std::optional<PrivateDesktop> desktop;
  if (choice.is_private) {
    for (const std::vector<std::string>& words : choice.launches) posix::require_program(words.front());
    desktop.emplace(PrivateDesktop::Mode::Window, process.clock(), process.stop()).start_server();
    furnish(*desktop, choice.launches, report);
    if (process.stop().requested()) return {};
  }
  InputTap tap(desktop ? desktop->display() : users_display(), choice.title, choice.stop_key, choice.shunned);
  on_ready(tap.window().value_or(WindowInfo{}).title);
  return tap.record(posix::native(process), choice.on_progress);
}

}  // namespace sindarin::x11
