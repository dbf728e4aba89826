#pragma once

#include "desktop/driver.hpp"

namespace sindarin::x11 {

// The display that DISPLAY names.
class X11Driver final : public DesktopDriver {
 public:
  [[nodiscard]] std::vector<Lack> lacks() const override { return {}; }
  std::unique_ptr<StopListener> listen_for(Key stop_key, Stop& stop, std::optional<PauseKey> pause_key) override;
  std::unique_ptr<DesktopView> open_view() override;
  std::vector<system::Finding> examine(Key stop_key) override;
  std::vector<SystemFact> describe_system() override;
  std::unique_ptr<TestWindow> open_test_window(const std::string& title, Stop& stop) override;

 private:
  std::unique_ptr<RunDesktop> open_for_run(system::ThisProcess& process, const DesktopChoice& choice, TextSink& prompts,
                                           const Report& report) override;
  std::optional<Picked> await_click(system::ThisProcess& process, Key stop_key, const Report& report,
                                    const std::function<void()>& on_ready) override;
  std::vector<UserEvent> hear_user(system::ThisProcess& process, const RecordingChoice& choice, const Report& report,
                                   const OnRecording& on_ready) override;
};

}  // namespace sindarin::x11
