#pragma once

#include <vector>

#include "desktop/user.hpp"
#include "desktop/xkb/layout.hpp"

namespace sindarin::xkb {

// A hotkey as the keys of one layout.
class HotkeyKeys {
 public:
  HotkeyKeys(const Hotkey& hotkey, Layout& layout);

  [[nodiscard]] bool is_on_layout() const { return is_on_layout_; }
  // None for a button.
  [[nodiscard]] std::span<const KeyCode> triggers() const { return triggers_; }
  // As programs see them, which is without their side.
  [[nodiscard]] Modifiers modifiers() const { return modifiers_; }
  // Whether the modifiers among these keys are just its own.
  [[nodiscard]] bool suits(const KeyCodes& down) const;

 private:
  void need(const KeyCodes& any_of, const Keymap& keymap);

  bool is_on_layout_ = true;
  std::vector<KeyCode> triggers_;
  Modifiers modifiers_ = 0;
  std::vector<KeyCodes> needed_;  // One key of each.
  KeyCodes forbidden_;
};

}  // namespace sindarin::xkb
