#include "desktop/wayland/sway/user_keymap.hpp"

namespace sindarin::wayland::sway {
namespace {

// The mark is a type of key, which the spare keys have, since that is kept when sway compiles the keymap.
constexpr std::string_view spare_type = R"("SINDARIN_SPARE")";
constexpr std::string_view usual_spare_type = R"("ALPHABETIC")";

std::string without_spare_keys(std::string text) {
  const std::size_t symbols = text.find("xkb_symbols");
  for (std::size_t at = 0; (at = text.find(spare_type, symbols)) != std::string::npos;) {
    const std::size_t start = text.rfind("key <", at);
    const std::size_t end = text.find("};", at);
    if (start == std::string::npos || end == std::string::npos) break;
    text.erase(start, end + 2 - start);
  }
  return text;
}

bool is_of(const xkb::CompiledKeymap& keymap, const UserKeyboard& keyboard) {
  for (std::uint8_t group = 0; group < xkb::most_groups; ++group) {
    if (keymap.name_of_group(group) != (group < keyboard.layouts.size() ? keyboard.layouts[group] : "")) return false;
  }
  return true;
}

}  // namespace

std::string marked_keymap(const xkb::CompiledKeymap& keymap, const xkb::Spares& spares) {
  std::string text = keymap.text_with(spares);
  for (std::size_t left = spares.size(); left > 0; --left)
    text.replace(text.rfind(usual_spare_type), usual_spare_type.size(), spare_type);
  const std::size_t end_of_types = text.rfind("};", text.find("xkb_compat"));
  if (text.find(spare_type) < end_of_types) return text;
  // Without their names, Xlib can take it to have no levels, and Wine then finds the keys empty.
  return text.insert(end_of_types, "type " + std::string(spare_type) +
                                       R"( { modifiers = Shift+Lock; map[Shift] = 2; map[Lock] = 2; )"
                                       R"(level_name[1] = "Base"; level_name[2] = "Caps"; };)");
}

UserKeymap::UserKeymap(wire::Display& display, Ipc& ipc, const Changes& changes)
    : display_(display),
      ipc_(ipc),
      changes_(changes),
      seat_(display, [this](std::string text) { note(std::move(text)); }) {}

void UserKeymap::note(std::string text) {
  const bool is_a_macros = text.find(spare_type) != std::string::npos;
  if (!is_a_macros) last_return_ = std::chrono::steady_clock::now();
  if (is_a_macros ? !text_.empty() : text == text_) return;
  text_ = is_a_macros ? without_spare_keys(std::move(text)) : std::move(text);
  is_text_new_ = true;
}

std::optional<std::string> UserKeymap::take_news() {
  const wire::Display::Lock lock = display_.lock();
  return std::exchange(is_text_new_, false) ? std::optional(text_) : std::nullopt;
}

void UserKeymap::catch_up() {
  if (const std::uint64_t changes = changes_.devices; keyboards_read_at_ != changes) {
    keyboards_ = users_keyboards(ipc_);
    keyboards_read_at_ = changes;
  }
  const auto is_users = [this](const xkb::CompiledKeymap& keymap) {
    return std::ranges::any_of(keyboards_, [&](const UserKeyboard& each) { return is_of(keymap, each); });
  };
  if (keymap_ && (keyboards_.empty() || is_users(*keymap_))) return;
  std::optional<std::string> text = take_news();
  if (!text && !keymap_) {
    give_seat_a_keyboard(display_, ipc_);
    display_.sync();
    text = take_news();
  }
  if (text) {
    auto offered = std::make_shared<xkb::CompiledKeymap>(*text);
    if (!keymap_ || is_users(*offered)) keymap_ = std::move(offered);
  }
  // With no keyboard any will do, since programs go by the virtual keyboard's own.
  if (!keymap_) keymap_ = std::make_shared<xkb::CompiledKeymap>(xkb::CompiledKeymap::Names{.layouts = "us"});
}

std::shared_ptr<xkb::CompiledKeymap> UserKeymap::keymap() {
  catch_up();
  return keymap_;
}

std::uint8_t UserKeymap::group() {
  catch_up();
  const auto found =
      std::ranges::find_if(keyboards_, [this](const UserKeyboard& each) { return is_of(*keymap_, each); });
  return found == keyboards_.end() ? 0 : found->group;
}

}  // namespace sindarin::wayland::sway
