#pragma once

#include <map>

#include "desktop/input.hpp"
#include "desktop/wayland/ports/input_ports.hpp"

namespace sindarin::wayland {

// From a script's keys and text to keycodes. A compositor lets no program lift a key that the user holds, so where the
// user's modifiers are in the way this waits for them to come up. The methods are those of Input.
class Keyboard {
 public:
  explicit Keyboard(KeyPort& port) : port_(port) {}

  bool press(Key key, const Gate& gate);
  void release(Key key);
  [[nodiscard]] bool holds(Key key) const { return held_.contains(key); }
  std::size_t type(std::u32string_view text, std::size_t most, const Gate& gate);
  void end_typing();
  void set_aside(const Chord& modifiers) { aside_ = modifiers; }

 private:
  [[nodiscard]] xkb::KeyCodes held_codes() const;
  [[nodiscard]] xkb::Modifiers unwanted(const KeyPort::State& state) const;
  // The first at least, and as many of the rest as there is room for. False if that must wait.
  bool bind(KeyPort::State& state, const std::vector<xkb::Keysym>& wanted, const std::string& first);
  std::size_t send(std::span<const Keystroke> strokes, const KeyPort::Demands& demands, const Gate& gate);

  KeyPort& port_;
  std::map<Key, xkb::Stroke> held_;
  std::vector<xkb::KeyCode> lifted_;  // The script's own modifiers, while it types.
  Chord aside_;
};

}  // namespace sindarin::wayland
