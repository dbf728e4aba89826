#include "desktop/wayland/sway/shortcuts.hpp"

namespace sindarin::wayland::sway {

void Shortcuts::bind(Purpose purpose, std::vector<Shortcut> shortcuts, Handler handler) {
  std::set<Shortcut> all;
  {
    const std::scoped_lock lock(mutex_);
    uses_[purpose] = {.shortcuts = std::move(shortcuts), .handler = std::move(handler)};
    for (const auto& [each, use] : uses_) all.insert(use.shortcuts.begin(), use.shortcuts.end());
  }
  bindings_.set(std::move(all));
}

bool Shortcuts::is_taken(const Shortcut& shortcut) {
  return bindings_.config()->keeps(shortcut, shortcut.modifiers.value_or(0), "default");
}

void Shortcuts::hear(const std::string& command) {
  const std::optional<KeyPress> press = Bindings::press_of(command);
  if (!press) return;
  const std::scoped_lock lock(mutex_);
  for (const auto& [purpose, use] : uses_) {
    const auto pressed =
        std::ranges::find_if(use.shortcuts, [&](const Shortcut& each) { return press->sets_off(each); });
    if (pressed != use.shortcuts.end()) use.handler(*pressed);
  }
}

}  // namespace sindarin::wayland::sway
