#include "desktop/wayland/sway/user_keyboards.hpp"

#include "desktop/wayland/wire/seat.hpp"

namespace sindarin::wayland::sway {

std::vector<UserKeyboard> users_keyboards(Ipc& ipc) {
  std::vector<UserKeyboard> real;
  std::vector<UserKeyboard> oldest_virtual;
  // The oldest is listed last.
  for (const Json& device : ipc.ask(Ipc::Type::Inputs)) {
    UserKeyboard keyboard{.identifier = text_of(device, "identifier"),
                          .group = static_cast<std::uint8_t>(number_of(device, "xkb_active_layout_index"))};
    for (const Json& name : member(device, "xkb_layout_names"))
      keyboard.layouts.push_back(name.is_string() ? name.get<std::string>() : "");
    if (keyboard.layouts.empty()) continue;
    if (keyboard.identifier.find("virtual_keyboard") == std::string::npos) {
      real.push_back(std::move(keyboard));
    } else {
      oldest_virtual = {std::move(keyboard)};
    }
  }
  if (real.empty()) return oldest_virtual;
  // Buttons such as the power's count as keyboards too. They have no maker, and nobody gives them layouts of their own.
  const auto is_button = [](const UserKeyboard& each) { return each.identifier.starts_with("0:"); };
  const auto button = std::ranges::find_if(real, is_button);
  const std::vector<std::string> usual = (button == real.end() ? real.back() : *button).layouts;
  std::ranges::stable_sort(real, {},
                           [&](const UserKeyboard& each) { return std::pair(is_button(each), each.layouts == usual); });
  return real;
}

void give_seat_a_keyboard(wire::Display& display, Ipc& ipc) {
  std::atomic<bool> has_one = false;
  const wire::Seat seat(display, [&has_one](const std::string& /*keymap*/) { has_one = true; });
  if (has_one) return;
  const std::vector<UserKeyboard> keyboards = users_keyboards(ipc);
  const std::optional<std::string> name = keyboards.empty() ? std::nullopt : as_word(keyboards.front().identifier);
  // Any setting makes sway take up a keyboard again. This one means nothing for a keyboard.
  if (name) ipc.try_to_run(std::array{"input " + *name + " tool_mode airbrush absolute"});
}

}  // namespace sindarin::wayland::sway
