#pragma once

#include "desktop/wayland/kwin/hearing.hpp"
#include "desktop/wayland/ports/bursts.hpp"

namespace sindarin::wayland::kwin {

// The macro's keys go through the user's own keymap and state.
class Keys final : public KeyPort {
 public:
  Keys(KeyboardState& keyboard, FakeInput& input, GlobalShortcuts& global, Shortcuts& shortcuts, Hearing& hearing)
      : keyboard_(keyboard), input_(input), global_(global), shortcuts_(shortcuts), hearing_(hearing) {}

  // The user's modifiers are learnt only by a probe, so it is `send` that finds them in the way.
  State state() override;
  std::size_t send(std::span<const Keystroke> strokes, const Demands& demands) override;
  void send_anyway(const Keystroke& stroke) override { deliver(std::span(&stroke, 1)); }
  bool bind(const xkb::Spares& spares) override;
  bool has_text_arrived() override { return true; }
  std::optional<xkb::Modifiers> users_modifiers() override { return std::nullopt; }

 private:
  using Time = std::chrono::steady_clock::time_point;

  xkb::Modifiers own_modifiers() { return modifiers_after({}); }
  xkb::Modifiers modifiers_after(std::span<const Keystroke> strokes);
  bool may_send(xkb::Modifiers unwanted);
  QtKeys shortcuts_in(std::span<const Keystroke> strokes);
  void lift_users_keys(std::span<const Keystroke> strokes);
  void deliver(std::span<const Keystroke> strokes);

  KeyboardState& keyboard_;
  FakeInput& input_;
  GlobalShortcuts& global_;
  Shortcuts& shortcuts_;
  Hearing& hearing_;
  State given_;
  Bursts bursts_;
  Time next_own_stop_key_;
};

}  // namespace sindarin::wayland::kwin
