#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "desktop/x11/connection.hpp"
#include "desktop/x11/devices.hpp"

namespace sindarin::x11 {

using Modifiers = std::uint8_t;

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

  xcb_keysym_t keysym = XCB_NO_SYMBOL;  // Canonical.
  Action action = Action::None;
  Modifiers held = 0;

  friend bool operator==(const KeyMeaning&, const KeyMeaning&) = default;
};

// One keyboard's XKB map, read by the rules by which receivers read it.
class Keymap {
 public:
  Keymap(const Connection& connection, std::uint16_t device);

  friend bool operator==(const Keymap&, const Keymap&) = default;

  [[nodiscard]] KeyMeaning meaning(xcb_keycode_t code, KeyState state) const;
  // Of every group and level.
  [[nodiscard]] std::span<const KeyMeaning> meanings(xcb_keycode_t code) const { return keys_.at(code).meanings; }
  [[nodiscard]] bool gives(xcb_keycode_t code, std::span<const xcb_keysym_t> any_of) const;
  // The keys that give it unshifted in some group; failing those, at any level, as the digits on a French keyboard.
  [[nodiscard]] KeyCodes codes_giving(std::span<const xcb_keysym_t> any_of) const;
  [[nodiscard]] Modifiers modifiers_held_by(const KeyCodes& codes) const;
  // The keys that hold any of them.
  [[nodiscard]] KeyCodes codes_holding(Modifiers modifiers) const;
  [[nodiscard]] bool is_unused(xcb_keycode_t code) const;
  [[nodiscard]] std::span<const xcb_keycode_t> codes() const { return codes_; }
  [[nodiscard]] std::uint8_t group_count() const { return group_count_; }
  // The modifier that Num Lock locks; none if there is no such key.
  [[nodiscard]] Modifiers num_lock() const { return num_lock_; }

 private:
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
    std::array<std::uint8_t, 4> types{};
    std::uint8_t group_info = 0;
    std::uint8_t width = 0;
    Modifiers modifier_map = 0;
    std::vector<KeyMeaning> meanings;
    friend bool operator==(const KeyEntry&, const KeyEntry&) = default;
  };
  struct Parts;

  void read_types(const Parts& parts);
  void read_keys(const Parts& parts);

  std::vector<KeyType> types_;
  std::array<KeyEntry, 256> keys_;
  std::vector<xcb_keycode_t> codes_;
  std::uint8_t group_count_ = 1;
  Modifiers num_lock_ = 0;
};

}  // namespace sindarin::x11
