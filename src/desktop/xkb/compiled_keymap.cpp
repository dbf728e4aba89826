#include "desktop/xkb/compiled_keymap.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "base/failure.hpp"
#include "desktop/xkb/messages.hpp"
#include "desktop/xkb/xkbcommon.hpp"

namespace sindarin::xkb {
namespace {

// Xwayland has no others, and compositors refuse the kernel's code 0.
constexpr unsigned first_code = 9;
constexpr unsigned last_code = 255;

template <typename Compile>
xkb_keymap* compile(const Compile& with_context) {
  const std::shared_ptr<xkb_context> context(SINDARIN_XKB(context_new)(XKB_CONTEXT_NO_ENVIRONMENT_NAMES),
                                             SINDARIN_XKB(context_unref));
  if (context) SINDARIN_XKB(context_set_log_level)(context.get(), XKB_LOG_LEVEL_CRITICAL);
  xkb_keymap* const keymap = context ? with_context(context.get()) : nullptr;
  if (keymap == nullptr) throw Failure(msg::keymap_unreadable());
  return keymap;
}

// xkbcommon does not tell what a key's action is, so the key is tried. Gives what it locks.
Modifiers try_action(xkb_keymap* keymap, KeyCode code, KeyState before, KeyMeaning& meaning) {
  const std::shared_ptr<xkb_state> state(SINDARIN_XKB(state_new)(keymap), SINDARIN_XKB(state_unref));
  const auto modifiers = [&](xkb_state_component part) {
    return static_cast<Modifiers>(SINDARIN_XKB(state_serialize_mods)(state.get(), part));
  };
  SINDARIN_XKB(state_update_mask)(state.get(), 0, 0, before.modifiers, 0, 0, before.group);
  const unsigned by_press = SINDARIN_XKB(state_update_key)(state.get(), code, XKB_KEY_DOWN);
  const Modifiers held = modifiers(XKB_STATE_MODS_DEPRESSED);
  const unsigned by_either = by_press | SINDARIN_XKB(state_update_key)(state.get(), code, XKB_KEY_UP);
  constexpr unsigned lasting =
      XKB_STATE_MODS_LATCHED | XKB_STATE_MODS_LOCKED | XKB_STATE_LAYOUT_LATCHED | XKB_STATE_LAYOUT_LOCKED;
  if ((by_either & lasting) != 0) {
    meaning.action = KeyMeaning::Action::Other;
  } else if (held != 0) {
    meaning.action = KeyMeaning::Action::HoldsModifiers;
    meaning.held = held;
  } else if ((by_press & XKB_STATE_LAYOUT_DEPRESSED) != 0) {
    meaning.action = KeyMeaning::Action::HoldsGroup;
  }
  return modifiers(XKB_STATE_MODS_LOCKED) ^ before.modifiers;
}

// Fills in that group's meanings, and gives its type.
KeyType read_group(xkb_keymap* keymap, KeyCode code, std::uint8_t group, KeyEntry& key) {
  KeyType type;
  const xkb_level_index_t levels = SINDARIN_XKB(keymap_num_levels_for_key)(keymap, code, group);
  for (xkb_level_index_t level = 0; level < levels; ++level) {
    std::array<xkb_mod_mask_t, 32> masks{};
    const std::size_t ways =
        SINDARIN_XKB(keymap_key_get_mods_for_level)(keymap, code, group, level, masks.data(), masks.size());
    for (const xkb_mod_mask_t mask : std::span(masks).first(ways)) {
      type.relevant |= static_cast<Modifiers>(mask);
      type.levels.push_back({.modifiers = static_cast<Modifiers>(mask), .level = static_cast<std::uint8_t>(level)});
    }
    KeyMeaning& meaning = key.meanings.at((std::size_t{group} * key.width) + level);
    const xkb_keysym_t* keysyms = nullptr;
    if (SINDARIN_XKB(keymap_key_get_syms_by_level)(keymap, code, group, level, &keysyms) == 1)
      meaning.keysym = canonical(*keysyms);
    const KeyState state{.group = group, .modifiers = static_cast<Modifiers>(masks.front())};
    if (ways > 0) key.modifier_map |= try_action(keymap, code, state, meaning);
  }
  return type;
}

Keymap to_keymap(xkb_keymap* keymap) {
  std::vector<KeyType> types;
  Keymap::Keys keys;
  std::vector<KeyCode> codes;
  for (unsigned number = first_code; number <= last_code; ++number) {
    if (SINDARIN_XKB(keymap_key_get_name)(keymap, number) == nullptr) continue;
    const auto code = static_cast<KeyCode>(number);
    codes.push_back(code);
    KeyEntry& key = keys.at(code);
    key.group_count = static_cast<std::uint8_t>(
        std::min<unsigned>(SINDARIN_XKB(keymap_num_layouts_for_key)(keymap, code), most_groups));
    for (std::uint8_t group = 0; group < key.group_count; ++group) {
      const auto levels = static_cast<std::uint8_t>(SINDARIN_XKB(keymap_num_levels_for_key)(keymap, code, group));
      key.width = std::max(key.width, levels);
    }
    key.meanings.resize(std::size_t{key.group_count} * key.width);
    for (std::uint8_t group = 0; group < key.group_count; ++group) {
      const KeyType type = read_group(keymap, code, group, key);
      if (std::ranges::count(types, type) == 0) types.push_back(type);
      key.types.at(group) = static_cast<std::uint8_t>(std::ranges::find(types, type) - types.begin());
    }
    for (std::uint8_t group = 0; key.group_count > 0 && group < most_groups; ++group)
      key.own_groups.at(group) = group % key.group_count;
  }
  return {std::move(types), std::move(keys), std::move(codes)};
}

}  // namespace

CompiledKeymap::CompiledKeymap(const Names& names)
    : CompiledKeymap(compile([&names](xkb_context* context) {
        const xkb_rule_names rules{"evdev", names.model.c_str(), names.layouts.c_str(), names.variants.c_str(),
                                   names.options.c_str()};
        return SINDARIN_XKB(keymap_new_from_names)(context, &rules, XKB_KEYMAP_COMPILE_NO_FLAGS);
      })) {}

CompiledKeymap::CompiledKeymap(const std::string& text)
    : CompiledKeymap(compile([&text](xkb_context* context) {
        return SINDARIN_XKB(keymap_new_from_string)(context, text.c_str(), XKB_KEYMAP_FORMAT_TEXT_V1,
                                                    XKB_KEYMAP_COMPILE_NO_FLAGS);
      })) {}

CompiledKeymap::CompiledKeymap(xkb_keymap* keymap)
    : keymap_(keymap, SINDARIN_XKB(keymap_unref)), layout_(to_keymap(keymap)) {
  std::ranges::copy_if(layout_.keymap().codes(), std::back_inserter(spare_codes_),
                       [this](KeyCode code) { return layout_.keymap().is_unused(code); });
}

std::string CompiledKeymap::symbols_of(const Spares& spares) const {
  std::string symbols;
  for (const auto& [code, keysym] : spares) {
    std::array<char, 64> name{};
    SINDARIN_XKB(keysym_get_name)(keysym, name.data(), name.size());
    // This type takes Caps Lock for itself, so that programs make no capital of the letter.
    symbols.append("key <").append(SINDARIN_XKB(keymap_key_get_name)(keymap_.get(), code));
    symbols.append("> { type = \"ALPHABETIC\", [ ")
        .append(name.data())
        .append(", ")
        .append(name.data())
        .append(" ] };\n");
  }
  return symbols;
}

std::string CompiledKeymap::text_with(const Spares& spares) const {
  const std::shared_ptr<char> whole(SINDARIN_XKB(keymap_get_as_string)(keymap_.get(), XKB_KEYMAP_FORMAT_TEXT_V1),
                                    std::free);
  if (!whole) throw Failure(msg::keymap_unreadable());
  std::string text = whole.get();
  // The symbols are its last section.
  return text.insert(text.rfind("};", text.rfind("};") - 1), symbols_of(spares));
}

std::string CompiledKeymap::name_of_group(std::uint8_t group) const {
  const char* const name = SINDARIN_XKB(keymap_layout_get_name)(keymap_.get(), group);
  return name != nullptr ? name : "";
}

}  // namespace sindarin::xkb
