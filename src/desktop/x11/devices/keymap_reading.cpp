#include "desktop/x11/devices/keymap_reading.hpp"

#include <algorithm>

#include "desktop/x11/connection/xcb_xkb.hpp"

namespace sindarin::x11 {

namespace {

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
    meaning.action = KeyMeaning::Action::HoldsModifiers;
    meaning.held = action.setmods.mask;
  } else if (action.type == XCB_XKB_SA_TYPE_SET_GROUP) {
    meaning.action = KeyMeaning::Action::HoldsGroup;
  } else if (action.type != XCB_XKB_SA_TYPE_NO_ACTION && !moves_pointer) {
    meaning.action = KeyMeaning::Action::Other;
  }
}

std::vector<xkb::KeyType> read_types(const xcb_xkb_get_map_reply_t& reply, const xcb_xkb_get_map_map_t& map) {
  std::vector<xkb::KeyType> types;
  for (auto type = xcb_xkb_get_map_map_types_rtrn_iterator(&reply, &map); type.rem > 0; xcb_xkb_key_type_next(&type)) {
    xkb::KeyType& read = types.emplace_back(xkb::KeyType{.relevant = type.data->mods_mask});
    for (const auto& entry : items(xcb_xkb_key_type_map(type.data), xcb_xkb_key_type_map_length(type.data))) {
      if (entry.active != 0) read.levels.push_back({.modifiers = entry.mods_mask, .level = entry.level});
    }
  }
  return types;
}

xkb::KeyEntry read_key(const xcb_xkb_key_sym_map_t& key, Keysyms keysyms) {
  xkb::KeyEntry entry{.group_count = groups_in(key.groupInfo), .width = key.width};
  std::ranges::copy(key.kt_index, entry.types.begin());
  for (std::uint8_t group = 0; entry.group_count > 0 && group < xkb::most_groups; ++group)
    entry.own_groups.at(group) = group_of_key(key.groupInfo, group);
  for (const xcb_keysym_t keysym : items(xcb_xkb_key_sym_map_syms(&key), key.nSyms))
    entry.meanings.push_back({.keysym = keysyms == Keysyms::Canonical ? xkb::canonical(keysym) : keysym});
  return entry;
}

}  // namespace

// Not through xkbcommon-x11. Its keymaps do not tell what a key's action is, which decides whether the key may be
// pressed to type. It also needs the shared xcb, which would lengthen every start, and takes five times as long over
// each keymap.
Keymap read_keymap(const Connection& connection, DeviceId keyboard, Keysyms keysyms) {
  constexpr std::uint16_t wanted = XCB_XKB_MAP_PART_KEY_TYPES | XCB_XKB_MAP_PART_KEY_SYMS |
                                   XCB_XKB_MAP_PART_KEY_ACTIONS | XCB_XKB_MAP_PART_MODIFIER_MAP;
  const auto reply = connection.reply(xcb_xkb_get_map_reply, xcb_xkb_get_map(connection.get(), keyboard, wanted, 0, 0,
                                                                             0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0));
  xcb_xkb_get_map_map_t map{};
  xcb_xkb_get_map_map_unpack(xcb_xkb_get_map_map(reply.get()), reply->nTypes, reply->nKeySyms, reply->nKeyActions,
                             reply->totalActions, reply->totalKeyBehaviors, reply->virtualMods, reply->totalKeyExplicit,
                             reply->totalModMapKeys, reply->totalVModMapKeys, reply->present, &map);

  Keymap::Keys keys;
  std::vector<xcb_keycode_t> codes;
  xcb_keycode_t code = reply->firstKeySym;
  for (auto key = xcb_xkb_get_map_map_syms_rtrn_iterator(reply.get(), &map); key.rem > 0;
       xcb_xkb_key_sym_map_next(&key), ++code) {
    keys.at(code) = read_key(*key.data, keysyms);
    codes.push_back(code);
  }
  const xcb_xkb_action_t* action = map.acts_rtrn_acts;
  code = reply->firstKeyAction;
  for (const std::uint8_t count : items(map.acts_rtrn_count, reply->nKeyActions)) {
    std::vector<KeyMeaning>& meanings = keys.at(code++).meanings;
    for (std::size_t i = 0; i < count && i < meanings.size(); ++i) read_action(action[i], meanings[i]);
    action += count;
  }
  for (const xcb_xkb_key_mod_map_t& entry : items(map.modmap_rtrn, reply->totalModMapKeys))
    keys.at(entry.keycode).modifier_map = entry.mods;
  return {read_types(*reply, map), std::move(keys), std::move(codes)};
}

}  // namespace sindarin::x11
