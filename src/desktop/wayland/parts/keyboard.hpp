#pragma once

#include <map>

#include "desktop/input.hpp"
#include "desktop/wayland/parts/key_receiver.hpp"

namespace sindarin::wayland {

// From a script's keys and text to keycodes. A compositor lets no program lift a key that the user holds, so where the
// user's modifiers are in the way this waits for them to come up. The methods are those of Input.
class Keyboard {
 public:
  explicit Keyboard(Compositor& compositor) : port_(compositor.keys()), receiver_(compositor) {}

  bool press(Key key, const Gate& gate);
  void release(Key key);
  [[nodiscard]] bool holds(Key key) const { return held_.contains(key); }
  std::size_t type(std::u32string_view text, std::size_t most, const Gate& gate);
  bool has_text_arrived() { return receiver_.may_send(false) && port_.has_text_arrived(); }
  void end_typing();
  void set_aside(const Chord& modifiers) { aside_ = modifiers; }

 private:
  [[nodiscard]] xkb::KeyCodes held_codes() const;
  [[nodiscard]] xkb::Modifiers unwanted(const KeyPort::State& state) const;
  // The spare key that gives it, if the receiver hears that.
  std::optional<xkb::Stroke> spare_stroke(const KeyPort::State& state, xkb::Keysym keysym);
  // The first at least, and as many of the rest as there is room for. False if that must wait.
  bool bind(KeyPort::State& state, std::vector<xkb::Keysym> wanted, const std::string& first);
  std::size_t send(std::span<const Keystroke> strokes, const KeyPort::Demands& demands, const Gate& gate);

  KeyPort& port_;
  KeyReceiver receiver_;
  std::map<Key, xkb::Stroke> held_;
  std::vector<xkb::KeyCode> lifted_;  // The script's own modifiers, while it types.
  Chord aside_;
};

}  // namespace sindarin::wayland
