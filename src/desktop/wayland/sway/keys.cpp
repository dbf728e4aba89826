#include "desktop/wayland/sway/keys.hpp"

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
}

// With the state as it was last given, which is what the strokes were chosen for.
void Keys::bring_up_to_date() {
  if (const std::uint64_t resets = changes_.keymaps; keymap_sent_at_ != resets) {
    device_->set_keymap(*keymap_, spares_);
    keymap_sent_at_ = resets;
  }
  if (std::exchange(group_sent_, users_group_) != users_group_) device_->set_group(users_group_);
}

bool Keys::is_users_modifier_in_the_way(xkb::Modifiers unwanted) {
  const auto is_x11_receiver = [](const WindowFacts& window) { return window.has_focus && window.id <= UINT32_MAX; };
  if (unwanted == 0 || std::ranges::none_of(windows_.windows(), is_x11_receiver)) return false;
  const std::optional<xkb::KeyCodes> down = x11_keys_.down();
  if (!down) return true;
  const xkb::KeyCodes users = device_ ? *down & ~device_->down() : *down;
  return (keymap_->layout().keymap().modifiers_held_by(users) & unwanted) != 0;
}

void Keys::note_late_reader(std::span<const Keystroke> strokes) {
  const auto is_spare = [this](const KeyChange& change) { return spares_.contains(change.code); };
  if (std::ranges::none_of(strokes, [&](const Keystroke& stroke) { return std::ranges::any_of(stroke, is_spare); }))
    return;
  for (const WindowFacts& window : windows_.windows()) {
    if (window.has_focus && is_x11_window(window.id)) late_readers_.add(window.id);
  }
}

std::size_t Keys::send(std::span<const Keystroke> strokes, const Demands& demands) {
  if (demands.is_text) strokes = strokes.first(std::min(strokes.size(), bursts_.room()));
  if (strokes.empty()) return 0;
  if (!keymap_) state();
  if (is_users_modifier_in_the_way(demands.unwanted)) return 0;
  if (demands.is_text) bursts_.note_sent(strokes.size());
  if (!device_) plug_in();
  bring_up_to_date();
  note_late_reader(strokes);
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
  if (!std::ranges::includes(spares, spares_) && !late_readers_.have_caught_up()) return false;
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
