#include "desktop/driver.hpp"

#include "desktop/win32/clipboard/win32_clipboard.hpp"
#include "desktop/win32/doctor.hpp"
#include "desktop/win32/input/win32_input.hpp"
#include "desktop/win32/listening/session_end.hpp"
#include "desktop/win32/listening/win32_user.hpp"
#include "desktop/win32/messages.hpp"
#include "desktop/win32/recording/picking.hpp"
#include "desktop/win32/recording/recording.hpp"
#include "desktop/win32/screen/gdi_screen.hpp"
#include "desktop/win32/self_test/system_facts.hpp"
#include "desktop/win32/self_test/win32_test_window.hpp"
#include "desktop/win32/watchdog/watchdog.hpp"
#include "desktop/win32/win32_view.hpp"
#include "desktop/win32/win32_wakefulness.hpp"
#include "desktop/win32/windows/top_windows.hpp"
#include "system/win32/command_line.hpp"
#include "system/win32/process/win32_process.hpp"
#include "system/win32/programs/reader_process.hpp"
#include "system/win32/programs/win32_outside.hpp"

namespace sindarin::win32 {

namespace {

class Win32Run final : public RunDesktop {
 public:
  Win32Run(system::ThisProcess& process, const DesktopChoice& choice, TextSink& prompts)
      : process_(process), stop_key_(choice.stop_key, choice.pause_key), outside_(prompts) {}

  Desktop get() override {
    return {input_,  screen_,          windows_,        user_,   clipboard_,   outside_,
            reader_, process_.clock(), process_.stop(), nullptr, &wakefulness_};
  }
  [[nodiscard]] bool has_users_display() const override { return true; }
  [[nodiscard]] system::Variables private_environment() const override { return {}; }

 private:
  system::ThisProcess& process_;
  StopKey stop_key_;
  Watchdog watchdog_;
  TopWindows windows_{process_.stop()};
  Win32User user_{stop_key_, process_.stop(), watchdog_, windows_};
  Win32Outside outside_;
  Win32Input input_{user_.hooks(), watchdog_};
  GdiScreen screen_;
  Win32Clipboard clipboard_{process_.stop()};
  TextReader reader_;
  Win32Wakefulness wakefulness_;
};

class Win32StopListener final : public StopListener {
 public:
  Win32StopListener(Key stop_key, Stop& stop, std::optional<PauseKey> pause_key)
      : key_(stop_key, pause_key), hooks_(key_.codes(), key_.handler_for(stop)) {}

 private:
  StopKey key_;
  Hooks hooks_;
};

class Win32Driver final : public DesktopDriver {
 public:
  [[nodiscard]] std::vector<Lack> lacks() const override {
    return {{Ability::PrivateDesktop, msg::no_private_desktop(), msg::use_attach_instead()}};
  }

  std::unique_ptr<StopListener> listen_for(Key stop_key, Stop& stop, std::optional<PauseKey> pause_key) override {
    return std::make_unique<Win32StopListener>(stop_key, stop, pause_key);
  }
  std::unique_ptr<DesktopView> open_view() override { return std::make_unique<Win32View>(); }
  std::vector<system::Finding> examine(Key stop_key) override { return examine_desktop(stop_key); }
  std::vector<SystemFact> describe_system() override { return facts_of_system(); }
  std::unique_ptr<TestWindow> open_test_window(const std::string& title, Stop& stop) override {
    return std::make_unique<Win32TestWindow>(title, stop);
  }

 private:
  std::unique_ptr<RunDesktop> open_for_run(system::ThisProcess& process, const DesktopChoice& choice, TextSink& prompts,
                                           const Report& /*report*/) override {
    stop_at_session_end();
    return std::make_unique<Win32Run>(process, choice, prompts);
  }

  std::optional<Picked> await_click(system::ThisProcess& process, Key stop_key, const Report& /*report*/,
                                    const std::function<void()>& on_ready) override {
    return pick_a_point(native(process).stop(), stop_key, on_ready);
  }

  std::vector<UserEvent> hear_user(system::ThisProcess& process, const RecordingChoice& choice,
                                   const Report& /*report*/, const OnRecording& on_ready) override {
    return record_user(native(process).stop(), choice, on_ready);
  }
};

}  // namespace

}  // namespace sindarin::win32

std::unique_ptr<sindarin::DesktopDriver> sindarin::choose_desktop() {
  return std::make_unique<win32::Win32Driver>();
}

void sindarin::be_helper_if_asked(int /*count*/, char** /*arguments*/) {
  const std::vector<std::string> arguments = win32::own_arguments();
  win32::be_watchdog_if_asked(arguments);
  win32::be_reader_process_if_asked(arguments);
}
