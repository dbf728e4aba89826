#pragma once

#include <optional>
#include <set>

#include "desktop/wayland/parts/keyboard.hpp"
#include "desktop/wayland/parts/overlay_board.hpp"
#include "desktop/wayland/parts/session.hpp"

namespace sindarin::wayland {

class SeatInput final : public Input {
 public:
  explicit SeatInput(Session& session) : session_(session) {}

  void move(Point point) override;
  void move_by(Point step) override { pointer().move_by(step); }
  bool can_press(Button button) override {
    return pointer().is_ready() && !pointer().is_held_by_user(button).value_or(false);
  }
  bool press(Button button, std::optional<Point> at) override;
  void release(Button button, std::optional<Point> at) override;
  bool can_scroll() override { return pointer().is_ready(); }
  void scroll(Direction direction) override { pointer().scroll(direction); }
  bool press(Key key, const Gate& gate) override { return keyboard().press(key, gate); }
  void release(Key key) override { keyboard().release(key); }
  bool holds(Button button) override { return buttons_.contains(button); }
  bool holds(Key key) override { return keyboard_ && keyboard_->holds(key); }
  std::size_t type(std::u32string_view text, std::size_t most, const Gate& gate) override;
  bool has_text_arrived() override { return !keyboard_ || keyboard_->has_text_arrived(); }
  void end_typing() override;
  void set_aside(const Chord& modifiers) override { keyboard().set_aside(modifiers); }
  void beep() override { session_.compositor().beep(); }
  // A port returns only once the compositor has what was sent.
  void finish() override {}

 private:
  PointerPort& pointer() { return session_.compositor().pointer(); }
  Keyboard& keyboard() { return keyboard_ ? *keyboard_ : keyboard_.emplace(session_.compositor()); }
  // A label may take a click that was meant for what is under it, so it makes way as it does for a read.
  bool is_clear_of_overlays(std::optional<Point> point);
  std::optional<Spot> spot_of(std::optional<Point> point);

  Session& session_;
  std::optional<Keyboard> keyboard_;
  std::set<Button> buttons_;
  OverlayBoard board_;
  std::optional<Point> last_target_;
};

}  // namespace sindarin::wayland
