#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <span>
#include <vector>

#include "desktop/xkb/keysyms.hpp"

namespace sindarin::xkb {

using KeyCode = std::uint8_t;
using KeyCodes = std::bitset<256>;

using Modifiers = std::uint8_t;
inline constexpr Modifiers shift_mask = 1;
inline constexpr Modifiers control_mask = 4;
inline constexpr Modifiers alt_mask = 8;

inline constexpr std::uint8_t most_groups = 4;

// What decides the meaning of a key.
struct alignas(2) KeyState {
  std::uint8_t group = 0;
  Modifiers modifiers = 0;

  friend auto operator<=>(KeyState, KeyState) = default;
};

// What one key does in one state.
struct KeyMeaning {
  enum class Action : std::uint8_t {
    None,
    HoldsModifiers,
    HoldsGroup,
    Other,  // A lock, a latch, or a command to the server.
  };

  Keysym keysym = no_symbol;  // Canonical.
  Action action = Action::None;
  Modifiers held = 0;

  friend bool operator==(const KeyMeaning&, const KeyMeaning&) = default;
};

// Which level each combination of modifiers chooses.
struct KeyType {
  struct Level {
    Modifiers modifiers;
    std::uint8_t level;
    friend bool operator==(Level, Level) = default;
  };
  Modifiers relevant = 0;
  std::vector<Level> levels;
  friend bool operator==(const KeyType&, const KeyType&) = default;
};

struct KeyEntry {
  std::array<std::uint8_t, most_groups> types{};
  std::uint8_t group_count = 0;
  // Which of its own it uses in each of the keyboard's groups, of which there may be more.
  std::array<std::uint8_t, most_groups> own_groups{};
  std::uint8_t width = 0;
  Modifiers modifier_map = 0;
  std::vector<KeyMeaning> meanings;
  friend bool operator==(const KeyEntry&, const KeyEntry&) = default;
};

// One keyboard's XKB map, read by the rules by which receivers read it.
class Keymap {
 public:
  using Keys = std::array<KeyEntry, 256>;

  // `codes` are those that the keyboard has, in order.
  Keymap(std::vector<KeyType> types, Keys keys, std::vector<KeyCode> codes);

  friend bool operator==(const Keymap&, const Keymap&) = default;

  [[nodiscard]] KeyMeaning meaning(KeyCode code, KeyState state) const;
  // Of every group and level.
  [[nodiscard]] std::span<const KeyMeaning> meanings(KeyCode code) const { return keys_.at(code).meanings; }
  [[nodiscard]] bool gives(KeyCode code, std::span<const Keysym> any_of) const;
  // The keys that give it unshifted in some group; failing those, at any level, as the digits on a French keyboard.
  [[nodiscard]] KeyCodes codes_giving(std::span<const Keysym> any_of) const;
  [[nodiscard]] Modifiers modifiers_held_by(const KeyCodes& codes) const;
  // The keys that hold any of them.
  [[nodiscard]] KeyCodes codes_holding(Modifiers modifiers) const;
  [[nodiscard]] bool is_unused(KeyCode code) const;
  [[nodiscard]] std::span<const KeyCode> codes() const { return codes_; }
  [[nodiscard]] std::uint8_t group_count() const { return group_count_; }
  // The modifier that Num Lock locks; none if there is no such key.
  [[nodiscard]] Modifiers num_lock() const { return num_lock_; }

 private:
  std::vector<KeyType> types_;
  Keys keys_;
  std::vector<KeyCode> codes_;
  std::uint8_t group_count_ = 1;
  Modifiers num_lock_ = 0;
};

}  // namespace sindarin::xkb
