#include "runtime/input/hands.hpp"

#include <algorithm>
#include <exception>
#include <ranges>

#include "base/failure.hpp"
#include "base/text/encoding.hpp"
#include "base/text/text.hpp"
#include "desktop/filter/key_filter.hpp"
#include "language/vm/messages.hpp"
#include "runtime/input/messages.hpp"

namespace sindarin {
namespace {

constexpr Duration retry_pause = std::chrono::milliseconds(5);
// Text is decoded a piece at a time, so that a huge one cannot delay a stop.
constexpr std::size_t piece_bytes = 16384;

bool is_noncharacter(char32_t character) {
  return (character >= 0xFDD0 && character <= 0xFDEF) || (character & 0xFFFEU) == 0xFFFEU;
}

}  // namespace

void Hands::move(Point point) {
  const Point origin = attachment_.known_origin();
  hold_again();
  send_move(point);
  aim_->origin = origin;
}

void Hands::send_move(Point point) {
  aim_ = {.point = point, .origin = attachment_.known_origin()};
  input_.move(point);
  trace_.event(timeline_.elapsed(), "move", std::to_string(point.x) + " " + std::to_string(point.y));
}

void Hands::move_by(Point step) {
  do {
    hold_again();
  } while (step != Point{} && !attachment_.if_active([&] { input_.move_by(step); }));
  // With no game to capture the pointer, a simulated turn would take it out of the window.
  if (desktop_.stage != nullptr && attachment_.is_attached())
    input_.move(desktop_.screen.nearest_to(attachment_.area().nearest_to(desktop_.user.pointer())));
  aim_.reset();
  trace_.event(timeline_.elapsed(), "moveby", std::to_string(step.x) + " " + std::to_string(step.y));
}

void Hands::record(const Held& held, bool down) {
  timeline_.end_moment();
  last_changes_[held.what] = timeline_.now();
  if (!held.is_traced) return;
  listener_(held.what, down);
  if (const Key* key = std::get_if<Key>(&held.what)) {
    trace_.event(timeline_.elapsed(), down ? "keydown" : "keyup", key_name(*key));
  } else {
    trace_.event(timeline_.elapsed(), down ? "press" : "release", button_name(std::get<Button>(held.what)));
  }
}

Duration Hands::hold_ends(Holdable what, const Manner& manner) const {
  const auto last = last_changes_.find(what);
  return last == last_changes_.end() ? Duration::min() : last->second + std::min(hold_time_, manner.longest_hold);
}

std::optional<Point> Hands::landing(const Manner& manner) const {
  return manner.keeps_aim && aim_ ? std::optional(aim_->point) : std::nullopt;
}

bool Hands::try_at_pointer(bool keeps_aim, const std::function<void()>& send) {
  if (!attachment_.is_guarded()) {
    send();
    return true;
  }
  // A window that was just raised, or a passing notice, may take a moment to be out of the way.
  constexpr Duration patience = std::chrono::seconds(1);
  bool is_sent = false;
  Point pointer;
  const auto attempt = [&] {
    const Point origin = attachment_.origin();
    if (aim_ && (aim_->is_stale || aim_->origin != origin)) {
      const Point point = aim_->point + (origin - aim_->origin);
      attachment_.require_inside(point);
      send_move(desktop_.screen.nearest_to(point));
    }
    const bool was_active = attachment_.if_active([&] {
      pointer = keeps_aim && aim_ ? aim_->point : desktop_.user.pointer();
      is_sent = (!aim_ || aim_->origin == attachment_.origin()) && attachment_.is_under(pointer);
      if (!is_sent) return;
      aim_ = {.point = pointer, .origin = origin};
      send();
    });
    if (was_active && !is_sent && (!aim_ || aim_->origin == attachment_.known_origin()))
      attachment_.require_inside(pointer);
    return is_sent || !was_active;
  };
  if (timeline_.await(attempt, patience)) return is_sent;
  attachment_.fail_as_covered(pointer);
}

void Hands::tell_filter(std::u32string_view typed) const {
  desktop_.user.if_listening([typed](KeyFilter& filter) { filter.note_own_input(typed); });
}

std::u32string Hands::typed_by(Holdable what) const {
  const auto is_for_shortcuts = [](const Held& held) {
    const Key* other = std::get_if<Key>(&held.what);
    return other != nullptr && makes_shortcuts(*other);
  };
  const Key* key = std::get_if<Key>(&what);
  if (key == nullptr || std::ranges::any_of(held_, is_for_shortcuts)) return U"\n";
  if (is_modifier(*key)) return {};
  if (is_character(*key)) return {static_cast<char32_t>(*key)};
  return *key == Key::Backspace ? U"\b" : U"\n";
}

bool Hands::try_press(Holdable what, const Manner& manner) {
  if (const Duration rested = hold_ends(what, manner); timeline_.now() < rested) {
    timeline_.idle_until(rested);
    return false;
  }
  bool is_down = false;
  last_check_(std::holds_alternative<Button>(what));
  tell_filter({});
  if (const Button* button = std::get_if<Button>(&what)) {
    try_at_pointer(manner.keeps_aim, [&] { is_down = input_.press(*button, landing(manner)); });
  } else {
    is_down = input_.press(std::get<Key>(what), gate_);
  }
  if (is_down && desktop_.user.is_listening()) tell_filter(typed_by(what));
  if (!is_down) timeline_.idle_until(timeline_.now() + retry_pause);
  return is_down;
}

void Hands::hold_again() {
  while (true) {
    attachment_.await_active();
    if (!aside_.keys().empty()) input_.set_aside(aside_);
    const auto held = std::ranges::find(held_, false, &Held::is_down);
    if (held == held_.end()) {
      held_at_.reset();
      return;
    }
    const Holdable what = held->what;
    if (held_at_ && std::holds_alternative<Button>(what) && input_.can_press(std::get<Button>(what))) {
      send_move(*held_at_);
      held_at_.reset();
    }
    if (!try_press(what, {})) continue;
    // Its `within` may have run out meanwhile.
    if (const auto still = std::ranges::find(held_, what, &Held::what); still != held_.end()) {
      still->is_down = true;
      record(*still, true);
    } else {
      send_release({.what = what, .is_traced = false});
    }
  }
}

void Hands::let_go() {
  if (aim_) aim_->is_stale = true;
  const auto is_button_down = [](const Held& held) {
    return held.is_down && std::holds_alternative<Button>(held.what);
  };
  if (!attachment_.is_guarded() && desktop_.stage == nullptr && std::ranges::any_of(held_, is_button_down)) {
    // The panel is no window for the script, and the user may have taken the pointer to its buttons.
    try {
      const Point pointer = desktop_.user.pointer();
      held_at_ = desktop_.windows.at(pointer) || !aim_ ? pointer : aim_->point;
    } catch (const Failure&) {
      held_at_.reset();  // The desktop does not tell, and the button must come up all the same.
    }
  }
  for (Held& held : held_ | std::views::reverse) {
    if (std::exchange(held.is_down, false)) send_release(held);
  }
  input_.end_typing();
  if (!aside_.keys().empty()) input_.set_aside({});
}

void Hands::set_aside(const Chord& modifiers) {
  if (modifiers.keys().empty()) return;
  aside_ = std::move(aside_) + modifiers;
  owners_of_aside_.insert(owner_);
}

void Hands::give_back_modifiers() {
  owners_of_aside_.erase(owner_);
  review_modifiers();
}

void Hands::review_modifiers() {
  if (aside_.keys().empty() || !owners_of_aside_.empty() || std::ranges::any_of(held_, &Held::needs_modifiers_aside))
    return;
  input_.set_aside(aside_ = {});
}

void Hands::forget_what_was_let_go() {
  aim_.reset();
  held_at_.reset();
  std::erase_if(held_, [](const Held& held) { return !held.is_down; });
}

bool Hands::is_down(Holdable what) const {
  return std::ranges::any_of(held_, [what](const Held& held) { return held.what == what && held.is_down; });
}

void Hands::press(Holdable what, const Manner& manner) {
  const Key* key = std::get_if<Key>(&what);
  if (key != nullptr && is_on_mouse(*key))
    throw Failure(msg::button_is_no_key(in_quotes(key_name(*key))), msg::use_click());
  do {
    hold_again();
    const bool believed_held = std::ranges::count(held_, what, &Held::what) > 0;
    if (believed_held && std::visit([this](auto held) { return input_.holds(held); }, what)) return;
  } while (!try_press(what, manner));
  std::erase_if(held_, [what](const Held& held) { return held.what == what; });
  held_.push_back({.what = what,
                   .owner = owner_,
                   .presser = owner_,
                   .number = press_count_++,
                   .is_traced = manner.is_traced,
                   .needs_modifiers_aside = owners_of_aside_.contains(owner_)});
  record(held_.back(), true);
}

void Hands::send_release(const Held& held, std::optional<Point> at) {
  if (const Button* button = std::get_if<Button>(&held.what)) {
    input_.release(*button, at);
  } else {
    input_.release(std::get<Key>(held.what));
  }
  record(held, false);
}

void Hands::release(Holdable what, const Manner& manner) {
  while (is_down(what) && timeline_.now() < hold_ends(what, manner)) {
    attachment_.update();  // It lets go of everything if the user has left.
    if (is_down(what)) timeline_.idle_until(std::min(hold_ends(what, manner), attachment_.next_update()));
  }
  release_at_once(what, landing(manner));
}

void Hands::release_at_once(Holdable what, std::optional<Point> at) {
  const auto found = std::ranges::find(held_, what, &Held::what);
  if (found == held_.end()) return;
  const Held held = *found;
  held_.erase(found);
  if (held.is_down) send_release(held, at);
  review_modifiers();
}

void Hands::require_typable(std::string_view text) const {
  for (std::size_t offset = 0, count = 1; offset < text.size(); ++count) {
    const char32_t character = next_character(text, offset);
    if ((is_control(character) && character != '\n' && character != '\r' && character != '\t') ||
        is_noncharacter(character)) {
      throw Failure(msg::cannot_be_typed(code_point_name(character)), msg::push_key_instead());
    }
    if (count % piece_bytes == 0) timeline_.check();
  }
}

void Hands::record_typed() {
  if (typing_.typed == typing_.recorded) return;
  const Oversight whole(Heed::Not);
  const std::size_t first = std::exchange(typing_.recorded, typing_.typed);
  trace_.text_event(std::exchange(typing_.start, timeline_.elapsed()), "type",
                    typing_.text.substr(first, typing_.typed - first));
}

std::size_t Hands::type_some(std::u32string_view text) {
  hold_again();
  last_check_(false);
  tell_filter({});
  const std::size_t count = input_.type(text, typing_pause_ > Duration::zero() ? 1 : text.size(), gate_);
  tell_filter(text.substr(0, count));
  return count;
}

void Hands::erase(std::size_t count) {
  trace_.event(timeline_.elapsed(), "erase", std::to_string(count));
  for (std::u32string rest(count, U'\b'); !rest.empty();) {
    const std::size_t typed = type_some(rest);
    rest.erase(0, typed);
    timeline_.pause(typed > 0 ? typing_pause_ : retry_pause);
  }
  while (!input_.has_text_arrived()) timeline_.pause(retry_pause);
  input_.end_typing();
}

void Hands::type(std::string_view text) {
  require_typable(text);
  std::size_t typed_bytes = 0;
  typing_ = {.text = text, .start = timeline_.elapsed()};
  try {
    while (typed_bytes < text.size()) {
      const std::u32string piece =
          to_utf32(with_line_feeds(std::string(first_bytes(text.substr(typed_bytes), piece_bytes))));
      for (std::u32string_view rest = piece; !rest.empty();) {
        const std::size_t count = type_some(rest);
        for (std::size_t i = 0; i < count; ++i) {
          if (next_character(text, typed_bytes) == '\r' && text.substr(typed_bytes).starts_with('\n')) ++typed_bytes;
        }
        typing_.typed = typed_bytes;
        rest.remove_prefix(count);
        timeline_.pause(count > 0 ? typing_pause_ : retry_pause);
      }
    }
    while (typed_bytes > 0 && !input_.has_text_arrived()) {
      timeline_.pause(retry_pause);
      attachment_.update();
    }
  } catch (...) {
    record_typed();
    throw;
  }
  record_typed();
}

void Hands::beep() {
  input_.beep();
  trace_.event(timeline_.elapsed(), "beep");
}

void Hands::scroll(Direction direction) {
  while (true) {
    hold_again();
    if (!input_.can_scroll()) {
      timeline_.idle_until(timeline_.now() + retry_pause);
    } else if (try_at_pointer(false, [&] { input_.scroll(direction); })) {
      break;
    }
  }
  trace_.event(timeline_.elapsed(), "scroll", direction_name(direction));
}

void Hands::disown(const void* task) {
  for (Held& held : held_) {
    if (held.owner == task) held.owner = nullptr;
  }
}

bool Hands::Held::keeps_others_waiting() const {
  const Key* key = std::get_if<Key>(&what);
  return key != nullptr && is_modifier(*key) && owner != nullptr;
}

bool Hands::is_modifier_held_by_other_than(const void* task) const {
  return std::ranges::any_of(held_,
                             [task](const Held& held) { return held.keeps_others_waiting() && held.owner != task; });
}

const void* Hands::holder_of_a_modifier() const {
  const auto held = std::ranges::find_if(held_, &Held::keeps_others_waiting);
  return held != held_.end() ? held->owner : nullptr;
}

void Hands::release_since(std::uint64_t count) {
  release_of(owner_, count);
  input_.end_typing();
}

void Hands::release_of(const void* task, std::uint64_t count) {
  for (std::size_t i = held_.size(); i-- > 0;) {
    if (held_[i].owner != task || held_[i].number < count) continue;
    record_typed();  // Another task may be typing, and a trace never goes back.
    release_at_once(held_[i].what);
  }
}

void Hands::release_left_by(const void* task) {
  for (std::size_t i = held_.size(); i-- > 0;) {
    if (held_[i].presser == task) release_at_once(held_[i].what);
  }
  owners_of_aside_.erase(task);
  review_modifiers();
}

std::vector<const void*> Hands::owners() const {
  std::vector<const void*> tasks;
  for (const Held& held : held_) {
    if (held.owner != nullptr) tasks.push_back(held.owner);
  }
  return tasks;
}

void Hands::release_all() {
  FirstFailure failure;
  while (!held_.empty()) failure.attempt([this] { release_at_once(held_.back().what); });
  failure.attempt([this] { input_.end_typing(); });
  owners_of_aside_.clear();
  failure.attempt([this] { review_modifiers(); });
  failure.attempt([this] { input_.finish(); });
  failure.rethrow();
}

}  // namespace sindarin
