#include "desktop/simulated/simulated_user.hpp"

#include <algorithm>
#include <ranges>

#include "base/text/encoding.hpp"
#include "base/text/text.hpp"

namespace sindarin {
namespace {

constexpr Duration typing_pace = std::chrono::milliseconds(50);

KeyId id_of(Key key) {
  return static_cast<KeyId>(key);
}

Key key_that_types(char32_t character) {
  if (character == U'\n') return Key::Enter;
  if (character == U'\b') return Key::Backspace;
  return character == U'\t' ? Key::Tab : Key{lower_case(character)};
}

}  // namespace

SimulatedUser::SimulatedUser(SimulatedInput& input, Windows& windows, const Clock& clock)
    : input_(input), windows_(windows), clock_(clock) {
  input_.give_way_to([this](Button button) { return is_held_for_programs(button); });
}

bool SimulatedUser::is_held_for_programs(Button button) {
  keep_up();
  const Key key = key_after(Key::MouseLeft, static_cast<unsigned>(button));
  return down_.contains(key) && (!filter_ || !filter_->withheld().contains(id_of(key)));
}

bool SimulatedUser::is_pressing(Key key) {
  keep_up();
  return std::ranges::any_of(down_, [key](Key held) { return held == key || either_side(held) == key; });
}

void SimulatedUser::use_filter(const std::function<void(KeyFilter&)>& use) {
  keep_up();
  if (!filter_) {
    filter_.emplace(static_cast<KeySource&>(*this), stop_key_);
    for (const Key key : down_) filter_->hear({.key = id_of(key), .is_down = true, .has_arrived = true});
  }
  use(*filter_);
  deliver();
}

void SimulatedUser::deliver() {
  for (const Delivery& delivery : filter_->outlet().take_deliveries()) observer_(Key{delivery.key}, delivery);
}

void SimulatedUser::act(Act act) {
  if (act.is_down && !is_wheel(act.key)) down_.insert(act.key);
  if (!act.is_down && down_.erase(act.key) == 0) return;
  if (!filter_) return;
  filter_->hear({.key = id_of(act.key), .is_down = act.is_down});
  deliver();
}

void SimulatedUser::set_key(Key key, bool is_down) {
  keep_up();
  // A key that is still down comes up to be pressed again, and then keeps only its new time.
  if (down_.contains(key)) {
    std::erase_if(plan_, [key](const auto& planned) { return planned.second.key == key; });
    act({.key = key, .is_down = false});
  }
  if (is_down) act({.key = key, .is_down = true});
}

void SimulatedUser::push(const Chord& keys, Duration held) {
  for (const Key key : keys.keys()) set_key(key, true);
  for (const Key key : keys.keys() | std::views::reverse) plan_.emplace(now_ + held, Act{.key = key, .is_down = false});
}

void SimulatedUser::type(std::string_view text) {
  keep_up();
  to_type_.erase(0, std::exchange(typed_, 0));
  next_character_ = std::max(next_character_, now_);
  to_type_ += to_utf32(with_line_feeds(composed(text)));
  keep_up();
}

Duration SimulatedUser::next_event() const {
  return std::min({plan_.empty() ? Duration::max() : plan_.begin()->first,
                   typed_ < to_type_.size() ? next_character_ : Duration::max(),
                   filter_ ? filter_->deadline() : Duration::max()});
}

Duration SimulatedUser::keep_up() {
  for (Duration due = next_event(); due <= clock_.now(); due = next_event()) {
    now_ = std::max(now_, due);
    if (!plan_.empty() && plan_.begin()->first == due) {
      act(plan_.extract(plan_.begin()).mapped());
    } else if (typed_ < to_type_.size() && next_character_ == due) {
      const char32_t character = to_type_[typed_++];
      const Chord keys =
          (lower_case(character) != character ? Chord(Key::Shift) : Chord()) + Chord(key_that_types(character));
      for (const Key key : keys.keys()) act({.key = key, .is_down = true});
      for (const Key key : keys.keys() | std::views::reverse)
        plan_.emplace(due + (typing_pace / 2), Act{.key = key, .is_down = false});
      next_character_ += typing_pace;
    } else {
      filter_->keep_time();
      deliver();
    }
  }
  now_ = clock_.now();
  return next_event();
}

std::optional<Spelling> SimulatedUser::spell(Key key) {
  Spelling spelling{.keys = {id_of(key)}};
  for (const Key right : {Key::RightShift, Key::RightCtrl, Key::RightAlt, Key::RightSuper}) {
    if (either_side(right) == key) spelling.keys.push_back(id_of(right));
  }
  return spelling;
}

KeySource::Nature SimulatedUser::nature_of(KeyId key) {
  if (is_modifier(Key{key})) return Nature::Modifier;
  if (is_wheel(Key{key})) return Nature::Wheel;
  return is_mouse_button(Key{key}) ? Nature::Button : Nature::Key;
}

Typed SimulatedUser::typed_by(KeyId key, const KeyIds& modifiers) {
  constexpr std::u32string_view accents = U"\u0300\u0301\u0302\u0303\u0308";
  constexpr std::u32string_view on_number_pad = U"*+,-./0123456789";
  const Key name{key};
  if (name >= Key::CapsLock && name <= Key::ScrollLock) return {.kind = Typed::Kind::Nothing};
  if (std::ranges::any_of(modifiers, [](KeyId held) { return makes_shortcuts(Key{held}); })) return {};
  if (name == Key::Backspace) return {.kind = Typed::Kind::Backspace};
  if (is_dead_key(name))
    return {.kind = Typed::Kind::Accent, .character = accents[steps_between(Key::DeadGrave, name)]};
  if (name >= Key::NumpadMultiply && name <= Key::Numpad9)
    return {.kind = Typed::Kind::Character, .character = on_number_pad[steps_between(Key::NumpadMultiply, name)]};
  return is_character(name) && !is_control(key) ? Typed{.kind = Typed::Kind::Character, .character = key} : Typed{};
}

}  // namespace sindarin
