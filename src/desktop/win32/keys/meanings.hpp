// Which character a key types.
#pragma once

#include <array>
#include <map>

#include "desktop/win32/keys/keys.hpp"

namespace sindarin::win32 {

struct Meaning {
  char32_t character = 0;
  bool is_dead = false;
};

// Null if that is no accent of ours.
const Accent* accent_for(char32_t character);
// Of any key on that layout, given what it types with no modifier.
std::optional<Key> name_of_key(UINT code, Meaning plain, HKL layout);

// Each layout is read all at once, since a dead key that the user has pressed changes the answers.
class Meanings {
 public:
  struct Level {
    bool has_shift = false;
    bool has_alt_gr = false;
    bool has_caps_lock = false;
  };

  void read(HKL layout);
  Meaning of(UINT code, Level level, HKL layout);

 private:
  // By virtual key, and then by the level as bits.
  std::map<HKL, std::array<std::array<Meaning, 8>, 256>> layouts_;
};

}  // namespace sindarin::win32
