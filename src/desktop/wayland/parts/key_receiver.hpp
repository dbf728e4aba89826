#pragma once

#include <optional>

#include "desktop/wayland/ports/compositor.hpp"
#include "desktop/x11/typing/wine_pace.hpp"

namespace sindarin::wayland {

// What the program that has the focus needs, to read text exactly.
class KeyReceiver {
 public:
  explicit KeyReceiver(Compositor& compositor) : compositor_(compositor) {}

  // An X11 program may take the focus some time after it is given it, and keys are lost meanwhile.
  bool has_taken_focus();
  // Of those, the ones that it would not ignore.
  std::vector<xkb::KeyCode> heard_among(const std::vector<xkb::KeyCode>& spare_codes);
  bool is_wine();
  // Throws a Failure if no key could give it that character.
  void require_readable(char32_t character);
  // These two are as in WinePace.
  bool may_send(bool differs);
  void note_sent(std::size_t strokes, bool differs);

 private:
  bool is_x11() { return x11_focus() != 0; }
  WindowId x11_focus();
  const x11::Connection& xwayland() { return xwayland_ ? *xwayland_ : xwayland_.emplace(display_); }

  Compositor& compositor_;
  x11::DisplayAddress display_ = x11::users_display();
  std::optional<x11::Connection> xwayland_;
  std::optional<x11::WinePace> wine_;
  std::size_t sent_before_wine_ = 0;
  WindowId awaited_ = 0;
  std::chrono::steady_clock::time_point awaited_until_;
};

}  // namespace sindarin::wayland
