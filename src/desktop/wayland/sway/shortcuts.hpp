#pragma once

#include <map>

#include "desktop/wayland/sway/bindings.hpp"

namespace sindarin::wayland::sway {

class Shortcuts final : public ShortcutPort {
 public:
  explicit Shortcuts(Bindings& bindings) : bindings_(bindings) {}

  void bind(Purpose purpose, std::vector<Shortcut> shortcuts, Handler handler) override;
  bool is_taken(const Shortcut& shortcut) override;
  // From the listener's thread: sway has run a binding with that command.
  void hear(const std::string& command);

 private:
  struct Use {
    std::vector<Shortcut> shortcuts;
    Handler handler;
  };

  Bindings& bindings_;
  std::mutex mutex_;
  std::map<Purpose, Use> uses_;
};

}  // namespace sindarin::wayland::sway
