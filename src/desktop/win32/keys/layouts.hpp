// Which key types a character.
#pragma once

#include <map>
#include <utility>

#include "desktop/win32/keys/keys.hpp"

namespace sindarin::win32 {

// A dead key that was pressed earlier would change the next letter.
void forget_pending_accent(HKL layout);

class Layouts {
 public:
  // With the modifiers that it needs as Caps Lock is now. Nothing if no key gives it at once: a dead key would wait
  // for the next character, and join it.
  std::optional<Stroke> typing(char32_t character, HKL layout);

 private:
  using Strokes = std::map<char32_t, Stroke>;

  std::map<std::pair<HKL, bool>, Strokes> known_;  // Also by Caps Lock.
};

}  // namespace sindarin::win32
