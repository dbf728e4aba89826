#pragma once

#include "desktop/wayland/ports/input_ports.hpp"
#include "desktop/wayland/sway/config_file.hpp"
#include "desktop/wayland/sway/ipc.hpp"

namespace sindarin::wayland::sway {

// In the order of their bits.
inline constexpr auto modifier_names =
    std::to_array<std::string_view>({"shift", "lock", "control", "mod1", "mod2", "mod3", "mod4", "mod5"});

// What the user's configuration says that bears on a run. sway has no way to ask for its bindings.
class UserConfig {
 public:
  explicit UserConfig(Ipc& ipc);

  // Whether the user has that key with those modifiers in that mode, in a way that a run must leave to them. A shortcut
  // for any modifiers stands in front of all bindings but those for one keyboard or one layout.
  [[nodiscard]] bool keeps(const Shortcut& shortcut, xkb::Modifiers modifiers, const std::string& mode) const;
  // Whether a virtual pointer would be mapped to less than the whole screen.
  [[nodiscard]] bool confines_pointers() const { return confines_pointers_; }

 private:
  struct KeyBinding {
    std::string mode;
    unsigned code = 0;
    xkb::Keysym keysym = xkb::no_symbol;
    xkb::Modifiers modifiers = 0;
    bool is_narrow = false;
  };

  void add_binding(std::string_view mode, std::span<const std::string> words);

  std::vector<KeyBinding> bindings_;
  bool confines_pointers_ = false;
};

}  // namespace sindarin::wayland::sway
