#include "desktop/x11/keymap.hpp"

#include <xkbcommon/xkbcommon-keysyms.h>

#include <algorithm>

#include "desktop/x11/keysyms.hpp"
#include "desktop/x11/xkb.hpp"

namespace sindarin::x11 {
namespace {

using Action = KeyMeaning::Action;

std::uint8_t groups_in(std::uint8_t group_info) {
  return group_info & 0x0FU;
}

// A key may have fewer groups than the keyboard, and says how to choose among them then.
std::uint8_t group_of_key(std::uint8_t group_info, std::uint8_t group) {
  const std::uint8_t count = groups_in(group_info);
  if (group < count) return group;
  if ((group_info & XCB_XKB_GROUPS_WRAP_CLAMP_INTO_RANGE) != 0) return count - 1;
  if ((group_info & XCB_XKB_GROUPS_WRAP_REDIRECT_INTO_RANGE) == 0) return group % count;
  const std::uint8_t redirected = (group_info >> 4U) & 0x03U;
  return redirected < count ? redirected : 0;
}

void read_action(const xcb_xkb_action_t& action, KeyMeaning& meaning) {
  // The pointer actions only count under Mouse Keys.
  const bool moves_pointer = action.type >= XCB_XKB_SA_TYPE_MOVE_PTR && action.type <= XCB_XKB_SA_TYPE_SET_PTR_DFLT;
  if (action.type == XCB_XKB_SA_TYPE_SET_MODS) {
    meaning.action = Action::HoldsModifiers;
    meaning.held = action.setmods.mask;
  } else if (action.type == XCB_XKB_SA_TYPE_SET_GROUP) {
    meaning.action = Action::HoldsGroup;
  } else if (action.type != XCB_XKB_SA_TYPE_NO_ACTION && !moves_pointer) {
    meaning.action = Action::Other;
  }
}

}  // namespace

struct Keymap::Parts {
  Reply<xcb_xkb_get_map_reply_t> reply;
  xcb_xkb_get_map_map_t map{};
};

Keymap::Keymap(const Connection& connection, std::uint16_t device) {
  constexpr std::uint16_t wanted = XCB_XKB_MAP_PART_KEY_TYPES | XCB_XKB_MAP_PART_KEY_SYMS |
                                   XCB_XKB_MAP_PART_KEY_ACTIONS | XCB_XKB_MAP_PART_MODIFIER_MAP;
  Parts parts{.reply = connection.reply(
                  xcb_xkb_get_map_reply,
                  xcb_xkb_get_map(connection.get(), device, wanted, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0))};
  const xcb_xkb_get_map_reply_t& reply = *parts.reply;
  xcb_xkb_get_map_map_unpack(xcb_xkb_get_map_map(&reply), reply.nTypes, reply.nKeySyms, reply.nKeyActions,
                             reply.totalActions, reply.totalKeyBehaviors, reply.virtualMods, reply.totalKeyExplicit,
                             reply.totalModMapKeys, reply.totalVModMapKeys, reply.present, &parts.map);
  read_types(parts);
  read_keys(parts);

  constexpr std::array<xcb_keysym_t, 1> num_lock_keysym = {XKB_KEY_Num_Lock};
  for (const xcb_xkb_key_mod_map_t& entry : items(parts.map.modmap_rtrn, reply.totalModMapKeys)) {
    keys_.at(entry.keycode).modifier_map = entry.mods;
    if (gives(entry.keycode, num_lock_keysym)) num_lock_ |= entry.mods;
  }
}

void Keymap::read_types(const Parts& parts) {
  for (auto type = xcb_xkb_get_map_map_types_rtrn_iterator(parts.reply.get(), &parts.map); type.rem > 0;
       xcb_xkb_key_type_next(&type)) {
    KeyType& read = types_.emplace_back(KeyType{.relevant = type.data->mods_mask});
    for (const auto& entry : items(xcb_xkb_key_type_map(type.data), xcb_xkb_key_type_map_length(type.data))) {
      if (entry.active != 0) read.levels.push_back({.modifiers = entry.mods_mask, .level = entry.level});
    }
  }
}

void Keymap::read_keys(const Parts& parts) {
  xcb_keycode_t code = parts.reply->firstKeySym;
  for (auto key = xcb_xkb_get_map_map_syms_rtrn_iterator(parts.reply.get(), &parts.map); key.rem > 0;
       xcb_xkb_key_sym_map_next(&key), ++code) {
    KeyEntry& entry = keys_.at(code);
    std::ranges::copy(key.data->kt_index, entry.types.begin());
    entry.group_info = key.data->groupInfo;
    entry.width = key.data->width;
    for (const xcb_keysym_t keysym : items(xcb_xkb_key_sym_map_syms(key.data), key.data->nSyms)) {
      entry.meanings.push_back({.keysym = canonical(keysym)});
    }
    group_count_ = std::max(group_count_, groups_in(entry.group_info));
    codes_.push_back(code);
  }

  const xcb_xkb_action_t* action = parts.map.acts_rtrn_acts;
  code = parts.reply->firstKeyAction;
  for (const std::uint8_t count : items(parts.map.acts_rtrn_count, parts.reply->nKeyActions)) {
    std::vector<KeyMeaning>& meanings = keys_.at(code++).meanings;
    for (std::size_t i = 0; i < count && i < meanings.size(); ++i) read_action(action[i], meanings[i]);
    action += count;
  }
}

KeyMeaning Keymap::meaning(xcb_keycode_t code, KeyState state) const {
  const KeyEntry& key = keys_.at(code);
  if (groups_in(key.group_info) == 0) return {};
  const std::uint8_t group = group_of_key(key.group_info, state.group);
  const KeyType& type = types_.at(key.types.at(group));
  const auto match = std::ranges::find(type.levels, state.modifiers & type.relevant, &KeyType::Level::modifiers);
  const std::size_t index = (std::size_t{group} * key.width) + (match == type.levels.end() ? 0U : match->level);
  return index < key.meanings.size() ? key.meanings[index] : KeyMeaning{};
}

bool Keymap::gives(xcb_keycode_t code, std::span<const xcb_keysym_t> any_of) const {
  return std::ranges::find_first_of(meanings(code), any_of, {}, &KeyMeaning::keysym) != meanings(code).end();
}

KeyCodes Keymap::codes_giving(std::span<const xcb_keysym_t> any_of) const {
  KeyCodes unshifted;
  KeyCodes at_any_level;
  for (const xcb_keycode_t code : codes_) {
    at_any_level[code] = gives(code, any_of);
    for (std::uint8_t group = 0; group < group_count_; ++group) {
      if (std::ranges::count(any_of, meaning(code, {.group = group}).keysym) > 0) unshifted.set(code);
    }
  }
  return unshifted.any() ? unshifted : at_any_level;
}

Modifiers Keymap::modifiers_held_by(const KeyCodes& codes) const {
  Modifiers modifiers = 0;
  for (const xcb_keycode_t code : codes_) {
    if (codes[code]) modifiers |= meaning(code, {}).held;
  }
  return modifiers;
}

KeyCodes Keymap::codes_holding(Modifiers modifiers) const {
  KeyCodes holding;
  for (const xcb_keycode_t code : codes_) holding[code] = (meaning(code, {}).held & modifiers) != 0;
  return holding;
}

bool Keymap::is_unused(xcb_keycode_t code) const {
  return keys_.at(code).modifier_map == 0 && std::ranges::all_of(meanings(code), [](const KeyMeaning& meaning) {
           return meaning.keysym == XCB_NO_SYMBOL && meaning.action == Action::None;
         });
}

}  // namespace sindarin::x11
