#include "desktop/win32/recording/input_tap.hpp"

#include <algorithm>

#include "desktop/win32/access/coordinates.hpp"
#include "desktop/win32/access/window_facts.hpp"
#include "desktop/win32/keys/caps_lock.hpp"
#include "desktop/win32/keys/keys.hpp"

namespace sindarin::win32 {

InputTap::InputTap(HWND window, HWND shunned) : window_(window), shunned_(shunned) {
  meanings_.read(layout_in_use());
}

bool InputTap::is_own(HWND window) const {
  return window_ != nullptr ? is_part_of(window_, window) : shunned_ == nullptr || !is_part_of(shunned_, window);
}

std::optional<Point> InputTap::origin_while_in_front() const {
  if (!is_own(GetForegroundWindow())) return std::nullopt;
  return window_ != nullptr ? client_area_of(window_).value_or(Region{}).corner() : Point{};
}

std::vector<UserEvent> InputTap::events_since(Duration time) const {
  const std::vector<UserEvent> motion = mouse_.events_since(time);
  std::vector<UserEvent> all;
  const std::scoped_lock lock(mutex_);
  std::ranges::merge(motion, those_since(events_, time), std::back_inserter(all), {}, &UserEvent::time,
                     &UserEvent::time);
  return all;
}

std::vector<UserEvent> InputTap::finish() {
  mouse_.stop();
  return events_since(-forever);
}

UserEvent& InputTap::add(UserEvent::Kind kind, Point pointer) {
  const std::optional<Region> area = window_ != nullptr ? client_area_of(window_) : std::nullopt;
  return events_.emplace_back(UserEvent{.kind = kind,
                                        .time = steady_now(),
                                        .pointer = pointer - area.value_or(Region{}).corner(),
                                        .is_outside = area && !area->contains(pointer),
                                        .cursor = cursor_now()});
}

void InputTap::hear(const Hooks::Heard& heard, const Hooks& hooks) {
  const std::scoped_lock lock(mutex_);
  const bool is_mouse =
      heard.kind == UserEvent::Kind::Scroll || is_mouse_button(named_key_of(heard.code).value_or(Key{}));
  if (heard.kind == UserEvent::Kind::Up) {
    if (const auto held = down_.extract(heard.code))
      add(heard.kind, is_mouse ? heard.pointer : pointer_now().value_or(Point{})).key = held.mapped();
  } else if (is_mouse) {
    hear_mouse(heard);
  } else if (!heard.is_repeat) {
    hear_key(heard, hooks);
  }
}

void InputTap::hear_mouse(const Hooks::Heard& heard) {
  if (heard.code == VK_XBUTTON1 || heard.code == VK_XBUTTON2 || !is_own(window_at(heard.pointer))) return;
  UserEvent& event = add(heard.kind, heard.pointer);
  event.direction = heard.direction;
  if (heard.kind == UserEvent::Kind::Down) event.key = down_[heard.code] = named_key_of(heard.code).value();
}

void InputTap::hear_key(const Hooks::Heard& heard, const Hooks& hooks) {
  if (!is_own(GetForegroundWindow())) return;
  if (window_ != nullptr && heard.code == VK_TAB && hooks.is_user_holding(VK_LMENU)) {
    drop_last_chord();
    return;
  }
  const Meanings::Level level{.has_shift = hooks.is_user_holding(VK_LSHIFT) || hooks.is_user_holding(VK_RSHIFT),
                              .has_alt_gr = hooks.is_user_holding(VK_RMENU),
                              .has_caps_lock = is_caps_locked()};
  // An on-screen keyboard may send the character itself.
  const bool is_packet =
      heard.code == VK_PACKET && (heard.scan < HIGH_SURROGATE_START || heard.scan > LOW_SURROGATE_END);
  const Meaning plain = is_packet ? Meaning{heard.scan} : meanings_.of(heard.code, {}, layout_in_use());
  const Meaning typed = is_packet ? plain : meanings_.of(heard.code, level, layout_in_use());
  const std::optional<Key> key = name_of_key(heard.code, plain, layout_in_use());
  if (!key) return;

  const Point pointer = pointer_now().value_or(Point{});
  UserEvent& event = add(UserEvent::Kind::Down, pointer);
  event.key = down_[heard.code] = *key;
  if (!is_own(window_at(pointer))) event.pointer = nowhere;
  const Accent* const accent = typed.is_dead ? accent_for(typed.character) : nullptr;
  if (is_character(*key) || is_dead_key(*key))
    event.character = accent != nullptr ? accent->combining : typed.character;
}

// Alt+Tab goes to the desktop, and not to the window.
void InputTap::drop_last_chord() {
  while (!events_.empty() && events_.back().kind == UserEvent::Kind::Down && is_modifier(events_.back().key)) {
    std::erase_if(down_, [this](const auto& held) { return held.second == events_.back().key; });
    events_.pop_back();
  }
}

}  // namespace sindarin::win32
