// What a compositor does for the keyboard and the mouse. Each call returns once it has dealt with what was sent.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "desktop/wayland/ports/monitor_map.hpp"
#include "desktop/xkb/compiled_keymap.hpp"

namespace sindarin::wayland {

struct KeyChange {
  xkb::KeyCode code = 0;  // XKB's, which is the kernel's plus 8.
  bool is_down = false;
};
// What makes one character, or one press or release of a script's key. It is sent whole or not at all.
using Keystroke = std::vector<KeyChange>;

class KeyPort {
 public:
  struct State {
    std::shared_ptr<xkb::CompiledKeymap> keymap;  // The user's, without spare keys. The same one until it changes.
    xkb::KeyState locked;                         // As it bears on the script's keys.
    xkb::Spares spares;
    bool can_bind = true;
    // Those that the user holds, where they would change what the script's keys mean.
    xkb::Modifiers in_the_way = 0;
  };
  struct Demands {
    xkb::Modifiers unwanted = 0;  // Nothing is sent while one of these is in the way.
    bool is_text = false;         // Then no input method may have it, and a press that is lost counts as not sent.
  };

  virtual ~KeyPort() = default;

  virtual State state() = 0;
  // Says how many it has sent, which are fewer if the state is no longer as it was last given. They set off none of
  // this run's shortcuts.
  virtual std::size_t send(std::span<const Keystroke> strokes, const Demands& demands) = 0;
  // Whatever the state.
  virtual void send_anyway(const Keystroke& stroke) = 0;
  // For the self-test. It sets off the shortcuts of other runs.
  virtual void tap_as_user(xkb::KeyCode code) { send_anyway({{code, true}, {code, false}}); }
  // In place of those that there are. False if that must wait, as for a program that has yet to read the old ones.
  // Throws a Failure if the compositor has no way.
  virtual bool bind(const xkb::Spares& spares) = 0;
  // False while the end of the run could change how a program reads the last keys.
  virtual bool has_text_arrived() = 0;
  // Nothing where the compositor does not tell.
  virtual std::optional<xkb::Modifiers> users_modifiers() = 0;
};

class PointerPort {
 public:
  virtual ~PointerPort() = default;

  // False while a press or the wheel would have to wait, during which another window might come to the front.
  virtual bool is_ready() { return true; }
  virtual Spot position() = 0;
  // It sends no motion if the pointer is known to be there.
  virtual void move_to(Spot spot) = 0;
  virtual void move_by(Point step) = 0;
  // With a spot, it goes there first.
  virtual void set_button(Button button, bool is_down, std::optional<Spot> at) = 0;
  virtual void scroll(Direction direction) = 0;
  // Nothing where the compositor does not tell.
  virtual std::optional<bool> is_held_by_user(Button button) = 0;
};

struct Shortcut {
  xkb::KeyCode code = 0;
  xkb::Keysym keysym = xkb::no_symbol;      // That the key gives with no modifier.
  std::optional<xkb::Modifiers> modifiers;  // Nothing if any will do.

  friend auto operator<=>(const Shortcut&, const Shortcut&) = default;
};

// Keys that the compositor keeps from programs, and tells this run of, as well as any other run that wants them. They
// are free again once no run does, however those end.
class ShortcutPort {
 public:
  enum class Purpose : std::uint8_t {
    Stop,  // This and the next are heard even while a game inhibits shortcuts.
    Pause,
    Hotkeys,
  };
  // Gets a press but not its repeats, on a thread that nothing the script does can delay.
  using Handler = std::function<void(const Shortcut&)>;

  virtual ~ShortcutPort() = default;

  // In place of those for that purpose. They are in force on return, or else it throws a Failure.
  virtual void bind(Purpose purpose, std::vector<Shortcut> shortcuts, Handler handler) = 0;
  // Once the stop key is bound: whether no game and no modifier can keep it from being heard.
  virtual bool is_stop_always_heard() { return true; }
  // By the desktop or another program.
  virtual bool is_taken(const Shortcut& shortcut) = 0;
};

}  // namespace sindarin::wayland
