#include "desktop/wayland/sway/keys.hpp"

#include "desktop/wayland/sway/messages.hpp"
#include "desktop/wayland/sway/virtual_mouse.hpp"

namespace sindarin::wayland::sway {

KeyPort::State Keys::state() {
  users_group_ = users_.group();
  if (std::shared_ptr<xkb::CompiledKeymap> keymap = users_.keymap(); keymap != keymap_) {
    keymap_ = std::move(keymap);
    std::erase_if(spares_, [this](const auto& spare) { return !keymap_->layout().keymap().is_unused(spare.first); });
    keymap_sent_at_.reset();
  }
  xkb::KeyState locked = device_ ? device_->locked() : xkb::KeyState{};
  if (group_sent_ != users_group_) locked.group = users_group_;
  return {.keymap = keymap_, .locked = locked, .spares = spares_};
}

void Keys::plug_in() {
  const bool is_first = !users_.seat().has(wire::Seat::Device::Keyboard);
  device_.emplace(display_, users_.seat());
  bring_up_to_date();
  if (is_first) let_programs_find_device(display_);
  // sway starts it with a keymap of its own, which is no sign of the user.
  display_.try_to_sync();
  return_seen_ = users_.last_return();
}

// With the state as it was last given, which is what the strokes were chosen for.
void Keys::bring_up_to_date() {
  if (const std::uint64_t resets = changes_.keymaps; keymap_sent_at_ != resets) {
    device_->set_keymap(*keymap_, spares_);
    keymap_sent_at_ = resets;
  }
  if (std::exchange(group_sent_, users_group_) != users_group_) device_->set_group(users_group_);
}

std::optional<WindowId> Keys::x11_receiver() {
  for (const WindowFacts& window : windows_.windows()) {
    if (window.has_focus && is_x11_window(window.id)) return window.id;
  }
  return std::nullopt;
}

bool Keys::is_users_modifier_in_the_way(xkb::Modifiers unwanted) {
  if (unwanted == 0 || !x11_receiver()) return false;
  const std::optional<xkb::KeyCodes> down = x11_keys_.down();
  if (!down) return true;
  const xkb::KeyCodes users = device_ ? *down & ~device_->down() : *down;
  return (keymap_->layout().keymap().modifiers_held_by(users) & unwanted) != 0;
}

bool Keys::has_spare_key(std::span<const Keystroke> strokes) const {
  const auto is_spare = [this](const KeyChange& change) { return spares_.contains(change.code); };
  return std::ranges::any_of(strokes, [&](const Keystroke& stroke) { return std::ranges::any_of(stroke, is_spare); });
}

// A key of the user's brings back their keymap, in which an X11 program that is a little behind finds no spare keys.
bool Keys::has_user_paused() {
  constexpr std::chrono::milliseconds pause(500);
  display_.try_to_sync();
  if (const UserKeymap::Time last = users_.last_return(); last != return_seen_) {
    return_seen_ = last;
    device_->take_seat();  // Or their next key would not show.
    display_.try_to_sync();
    quiet_at_ = std::chrono::steady_clock::now() + pause;
  }
  return std::chrono::steady_clock::now() >= quiet_at_;
}

bool Keys::has_text_arrived() {
  // Nobody asks while the run stands still, and the user may well type then.
  constexpr std::chrono::milliseconds time_to_read(250);
  const bool has_arrived = late_readers_.have_caught_up();
  if (!unread_at_) return has_arrived;
  if (has_arrived) display_.try_to_sync();
  const UserKeymap::Time unread_at = *std::exchange(unread_at_, std::nullopt);
  const UserKeymap::Time last_return = users_.last_return();
  if (last_return == return_seen_) {
    if (!has_arrived) unread_at_ = std::chrono::steady_clock::now();
  } else if (last_return < unread_at + time_to_read) {
    throw Failure(msg::sway_text_crossed(), msg::sway_paste_is_safe());
  }
  return has_arrived;
}

std::size_t Keys::send(std::span<const Keystroke> strokes, const Demands& demands) {
  if (demands.is_text) strokes = strokes.first(std::min(strokes.size(), bursts_.room()));
  if (strokes.empty()) return 0;
  if (!keymap_) state();
  if (is_users_modifier_in_the_way(demands.unwanted)) return 0;
  if (!device_) plug_in();
  bring_up_to_date();
  if (demands.is_text && unread_at_) has_text_arrived();
  if (const std::optional<WindowId> late_reader = has_spare_key(strokes) ? x11_receiver() : std::nullopt) {
    // While some are unread, a key of the user's is for has_text_arrived to find.
    if (demands.is_text && !unread_at_ && !has_user_paused()) return 0;
    if (demands.is_text) unread_at_ = std::chrono::steady_clock::now();
    late_readers_.add(*late_reader);
  }
  if (demands.is_text) bursts_.note_sent(strokes.size());
  device_->send(strokes, bindings_);
  ++changes_.windows;
  return strokes.size();
}

void Keys::send_anyway(const Keystroke& stroke) {
  if (!keymap_) state();
  if (!device_) plug_in();
  device_->send(std::span(&stroke, 1), bindings_);
  ++changes_.windows;
}

bool Keys::bind(const xkb::Spares& spares) {
  if (!std::ranges::includes(spares, spares_) && !has_text_arrived()) return false;
  spares_ = spares;
  keymap_sent_at_.reset();
  return true;
}

bool Keys::unplug() {
  if (!device_) return false;
  // Only typing waits for its text to arrive, and a run may end with a key that was pushed.
  const auto has_arrived = [this](std::chrono::milliseconds time) {
    if (has_text_arrived()) return true;
    std::this_thread::sleep_for(time / 5);
    return false;
  };
  FirstFailure too_late_to_tell;
  too_late_to_tell.attempt([&] { display_.patience().hope_for(has_arrived); });
  device_.reset();
  return true;
}

}  // namespace sindarin::wayland::sway
