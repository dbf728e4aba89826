#pragma once

#include <memory>
#include <optional>

#include "desktop/driver.hpp"
#include "desktop/wayland/parts/compositor_source.hpp"

namespace sindarin::wayland {

// A run's only way to a compositor, so that nothing is sent until the stop key will be heard. That is from the start if
// the user's consent is known. Otherwise they are asked when the script first needs the desktop.
class Session final : public StopListener, public CompositorSource {
 public:
  struct Settings {
    Key stop_key = Key::Pause;
    std::optional<PauseKey> pause_key;
    CompositorKind::OnAsking on_asking;
  };

  // Throws NotSetUp, or a Failure if the keys cannot be heard. `kind` is needed until it is armed.
  Session(CompositorKind& kind, Stop& stop, Settings settings);

  [[nodiscard]] bool is_armed() const { return compositor_ != nullptr; }
  // Asking the user gives way to a stop.
  Compositor& compositor() override;
  [[nodiscard]] Stop& stop() const { return stop_; }
  [[nodiscard]] Key stop_key() const { return settings_.stop_key; }

 private:
  void arm(std::unique_ptr<Compositor> compositor);

  CompositorKind& kind_;
  Stop& stop_;
  Settings settings_;
  std::optional<DesktopUnavailable> refusal_;
  std::unique_ptr<Compositor> compositor_;
};

// Every key that gives it, under any modifiers.
std::vector<Shortcut> shortcuts_for(const xkb::Keymap& keymap, Key key);

// The hint for what no Wayland desktop can do.
Message way_round();

}  // namespace sindarin::wayland
