#pragma once

#include "desktop/wayland/parts/session.hpp"
#include "desktop/wayland/wayland_view.hpp"
#include "desktop/x11/x11_driver.hpp"

namespace sindarin::wayland {

// Null unless the user's desktop is a Wayland one. It is not if DISPLAY names an X server that stands by itself.
std::unique_ptr<DesktopDriver> find_wayland_driver();
// The compositor that the environment leads to. One that cannot be worked throws NotSetUp when it is asked to connect.
std::unique_ptr<CompositorKind> find_compositor();

// Where the compositor cannot be worked, a macro may still look at X11 programs, but sends nothing.
class WaylandDriver final : public DesktopDriver {
 public:
  explicit WaylandDriver(std::unique_ptr<CompositorKind> kind) : kind_(std::move(kind)) {}

  [[nodiscard]] std::vector<Lack> lacks() const override { return {}; }
  std::unique_ptr<StopListener> listen_for(Key stop_key, Stop& stop, std::optional<PauseKey> pause_key) override;
  std::unique_ptr<DesktopView> open_view() override { return open_wayland_view(); }
  std::vector<system::Finding> examine(Key stop_key) override;
  std::vector<SystemFact> describe_system() override;
  std::unique_ptr<TestWindow> open_test_window(const std::string& title, Stop& stop) override;
  std::optional<Setup> plan_setup(Setup::Way way) override { return kind_->plan_setup(way); }

 private:
  std::unique_ptr<RunDesktop> open_for_run(system::ThisProcess& process, const DesktopChoice& choice, TextSink& prompts,
                                           const Report& report) override;
  std::optional<Picked> await_click(system::ThisProcess& process, Key stop_key, const Report& report,
                                    const std::function<void()>& on_ready) override;
  std::vector<UserEvent> hear_user(system::ThisProcess& process, const RecordingChoice& choice, const Report& report,
                                   const OnRecording& on_ready) override;
  std::unique_ptr<WaylandView> open_wayland_view() {
    return std::make_unique<WaylandView>(kind_, xwayland_.open_view());
  }
  // Null unless the compositor will tell of the key without the user being asked.
  std::unique_ptr<Session> listen_everywhere(Key stop_key, Stop& stop, std::optional<PauseKey> pause_key);

  std::shared_ptr<CompositorKind> kind_;
  x11::X11Driver xwayland_;
};

}  // namespace sindarin::wayland
