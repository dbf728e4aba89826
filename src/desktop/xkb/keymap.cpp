#include "desktop/xkb/keymap.hpp"

#include <xkbcommon/xkbcommon-keysyms.h>

#include <algorithm>

namespace sindarin::xkb {

Keymap::Keymap(std::vector<KeyType> types, Keys keys, std::vector<KeyCode> codes)
    : types_(std::move(types)), keys_(std::move(keys)), codes_(std::move(codes)) {
  constexpr std::array<Keysym, 1> num_lock_keysym = {XKB_KEY_Num_Lock};
  for (const KeyCode code : codes_) {
    group_count_ = std::max(group_count_, keys_.at(code).group_count);
    if (gives(code, num_lock_keysym)) num_lock_ |= keys_.at(code).modifier_map;
  }
}

KeyMeaning Keymap::meaning(KeyCode code, KeyState state) const {
  const KeyEntry& key = keys_.at(code);
  if (key.group_count == 0) return {};
  const std::uint8_t group = key.own_groups.at(state.group % most_groups);
  const KeyType& type = types_.at(key.types.at(group));
  const auto match = std::ranges::find(type.levels, state.modifiers & type.relevant, &KeyType::Level::modifiers);
  const std::size_t index = (std::size_t{group} * key.width) + (match == type.levels.end() ? 0U : match->level);
  return index < key.meanings.size() ? key.meanings[index] : KeyMeaning{};
}

bool Keymap::gives(KeyCode code, std::span<const Keysym> any_of) const {
  return std::ranges::find_first_of(meanings(code), any_of, {}, &KeyMeaning::keysym) != meanings(code).end();
}

KeyCodes Keymap::codes_giving(std::span<const Keysym> any_of) const {
  KeyCodes unshifted;
  KeyCodes at_any_level;
  for (const KeyCode code : codes_) {
    at_any_level[code] = gives(code, any_of);
    for (std::uint8_t group = 0; group < group_count_; ++group) {
      if (std::ranges::count(any_of, meaning(code, {.group = group}).keysym) > 0) unshifted.set(code);
    }
  }
  return unshifted.any() ? unshifted : at_any_level;
}

Modifiers Keymap::modifiers_held_by(const KeyCodes& codes) const {
  Modifiers modifiers = 0;
  for (const KeyCode code : codes_) {
    if (codes[code]) modifiers |= meaning(code, {}).held;
  }
  return modifiers;
}

KeyCodes Keymap::codes_holding(Modifiers modifiers) const {
  KeyCodes holding;
  for (const KeyCode code : codes_) holding[code] = (meaning(code, {}).held & modifiers) != 0;
  return holding;
}

bool Keymap::is_unused(KeyCode code) const {
  return keys_.at(code).modifier_map == 0 && std::ranges::all_of(meanings(code), [](const KeyMeaning& meaning) {
           return meaning.keysym == no_symbol && meaning.action == KeyMeaning::Action::None;
         });
}

}  // namespace sindarin::xkb
