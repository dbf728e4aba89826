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

}  // namespace

void give_seat_a_keyboard(Ipc& ipc) {
  // Any setting makes sway look at its keyboards again. This one means nothing for a keyboard.
  ipc.try_to_run(std::array<std::string, 1>{"input type:keyboard tool_mode airbrush absolute"});
}

std::string marked_keymap(const xkb::CompiledKeymap& keymap, const xkb::Spares& spares) {
  std::string text = keymap.text_with(spares);
  for (std::size_t left = spares.size(); left > 0; --left)
    text.replace(text.rfind(usual_spare_type), usual_spare_type.size(), spare_type);
  const std::size_t end_of_types = text.rfind("};", text.find("xkb_compat"));
  if (text.find(spare_type) < end_of_types) return text;
  return text.insert(end_of_types, "type " + std::string(spare_type) +
                                       " { modifiers = Shift+Lock; map[Shift] = 2; map[Lock] = 2; };\n");
}

UserKeymap::UserKeymap(wire::Display& display, Ipc& ipc, const Changes& changes)
    : display_(display),
      ipc_(ipc),
      changes_(changes),
      seat_(display, [this](std::string text) { note(std::move(text)); }) {}

void UserKeymap::note(std::string text) {
  const bool is_a_macros = text.find(spare_type) != std::string::npos;
  if (is_a_macros ? !text_.empty() : text == text_) return;
  text_ = is_a_macros ? without_spare_keys(std::move(text)) : std::move(text);
  is_text_new_ = true;
}

std::optional<std::string> UserKeymap::take_news() {
  const wire::Display::Lock lock = display_.lock();
  return std::exchange(is_text_new_, false) ? std::optional(text_) : std::nullopt;
}

std::shared_ptr<xkb::CompiledKeymap> UserKeymap::keymap() {
  std::optional<std::string> text = take_news();
  if (!text && !keymap_ && seat_.has(wire::Seat::Device::Keyboard)) {
    give_seat_a_keyboard(ipc_);
    display_.sync();
    text = take_news();
  }
  if (text) {
    keymap_ = std::make_shared<xkb::CompiledKeymap>(*text);
    group_read_at_.reset();
  }
  // With no keyboard any will do, since programs go by the virtual keyboard's own.
  if (!keymap_) keymap_ = std::make_shared<xkb::CompiledKeymap>(xkb::CompiledKeymap::Names{.layouts = "us"});
  return keymap_;
}

std::uint8_t UserKeymap::group() {
  const std::uint64_t changes = changes_.devices;
  if (group_read_at_ == changes) return group_;
  const xkb::CompiledKeymap& users = *keymap();
  bool is_of_real_keyboard = false;
  group_ = 0;
  // The oldest is listed last. A virtual one counts where there is no other, as over VNC.
  for (const Json& device : ipc_.ask(Ipc::Type::Inputs)) {
    const auto group = static_cast<std::uint8_t>(number_of(device, "xkb_active_layout_index"));
    const std::string name = text_of(device, "xkb_active_layout_name");
    const bool is_real = text_of(device, "identifier").find("virtual_keyboard") == std::string::npos;
    if (name.empty() || name != users.name_of_group(group) || (is_of_real_keyboard && !is_real)) continue;
    group_ = group;
    is_of_real_keyboard = is_real;
  }
  group_read_at_ = changes;
  return group_;
}

}  // namespace sindarin::wayland::sway
