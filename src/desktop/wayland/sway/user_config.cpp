#include "desktop/wayland/sway/user_config.hpp"

#include <charconv>

#include "base/text/text.hpp"
#include "desktop/xkb/xkbcommon.hpp"

namespace sindarin::wayland::sway {
namespace {

xkb::Modifiers modifier_called(std::string_view name) {
  if (name == "ctrl") return xkb::control_mask;
  if (name == "alt") return xkb::alt_mask;
  const auto* const found = std::ranges::find(modifier_names, name == "super" ? "mod4" : name);
  return static_cast<xkb::Modifiers>(1U << static_cast<unsigned>(found - modifier_names.begin()));
}

bool is_confinement(const Statement& words) {
  return words.size() >= 4 && words[0] == "input" && (words[1] == "*" || words[1] == "type:pointer") &&
         (words[2] == "map_to_output" || words[2] == "map_to_region") && words[3] != "*";
}

}  // namespace

UserConfig::UserConfig(Ipc& ipc) {
  const std::string file = text_of(ipc.ask(Ipc::Type::Version), "loaded_config_file_name");
  for (Statement& words : read_statements(text_of(ipc.ask(Ipc::Type::Config), "config"), file)) {
    confines_pointers_ |= is_confinement(words);
    std::erase(words, "--pango_markup");
    if (words.size() > 2 && words[0] == "mode") {
      add_binding(words[1], std::span(words).subspan(2));
    } else {
      add_binding("default", words);
    }
  }
}

void UserConfig::add_binding(std::string_view mode, std::span<const std::string> words) {
  if (words.empty() || (words[0] != "bindsym" && words[0] != "bindcode")) return;
  KeyBinding binding{.mode = in_lower_case(mode)};
  auto word = words.begin() + 1;
  for (; word != words.end() && word->starts_with("--"); ++word)
    binding.is_narrow |= word->starts_with("--input-device=") && !word->ends_with("=*");
  if (word == words.end()) return;

  std::vector<std::string> keys;
  for (std::string_view rest = *word; !rest.empty();) {
    const std::string_view spelt = rest.substr(0, rest.find('+'));
    rest.remove_prefix(std::min(spelt.size() + 1, rest.size()));
    const std::string part = in_lower_case(spelt);
    if (part.starts_with("group") || part == "mode_switch") {
      binding.is_narrow = true;
    } else if (const xkb::Modifiers modifier = modifier_called(part); modifier != 0) {
      binding.modifiers |= modifier;
    } else {
      keys.push_back(part);
    }
  }
  if (keys.size() != 1) return;
  if (words[0] == "bindcode") {
    std::from_chars(keys[0].data(), keys[0].data() + keys[0].size(), binding.code);
  } else {
    binding.keysym = xkb::canonical(SINDARIN_XKB(keysym_from_name)(keys[0].c_str(), XKB_KEYSYM_CASE_INSENSITIVE));
  }
  bindings_.push_back(std::move(binding));
}

bool UserConfig::keeps(const Shortcut& shortcut, xkb::Modifiers modifiers, const std::string& mode) const {
  return std::ranges::any_of(bindings_, [&](const KeyBinding& each) {
    const bool is_that_key =
        each.code == shortcut.code || (each.keysym != xkb::no_symbol && each.keysym == shortcut.keysym);
    return is_that_key && each.modifiers == modifiers && (each.is_narrow || shortcut.modifiers) &&
           each.mode == in_lower_case(mode);
  });
}

}  // namespace sindarin::wayland::sway
