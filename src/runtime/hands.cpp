#include "runtime/hands.hpp"

#include <algorithm>
#include <exception>

#include "base/catalogue/language.hpp"
#include "base/catalogue/runtime.hpp"
#include "base/failure.hpp"
#include "base/text.hpp"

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
  input_.move(point);
  trace_.event(timeline_.elapsed(), "move", std::to_string(point.x) + " " + std::to_string(point.y));
}

void Hands::record(Holdable what, bool down) const {
  if (const Key* key = std::get_if<Key>(&what)) {
    trace_.event(timeline_.elapsed(), down ? "keydown" : "keyup", key_name(*key));
  } else {
    trace_.event(timeline_.elapsed(), down ? "press" : "release", button_name(std::get<Button>(what)));
  }
}

void Hands::press(Holdable what) {
  const bool believed_held = std::ranges::count(held_, what, &Held::what) > 0;
  if (believed_held && std::visit([this](auto held) { return input_.holds(held); }, what)) return;
  if (const Key* key = std::get_if<Key>(&what)) {
    if (is_mouse_button(*key)) throw Failure(msg::button_is_no_key(in_quotes(key_name(*key))), msg::use_click());
    while (!input_.press(*key)) timeline_.pause(retry_pause);
  } else {
    input_.press(std::get<Button>(what));
  }
  std::erase_if(held_, [what](const Held& held) { return held.what == what; });
  held_.push_back({.what = what, .owner = owner_, .number = press_count_++});
  record(what, true);
}

void Hands::release(Holdable what) {
  if (std::erase_if(held_, [what](const Held& held) { return held.what == what; }) == 0) return;
  std::visit([this](auto held) { input_.release(held); }, what);
  record(what, false);
}

void Hands::require_typable(std::string_view text) const {
  for (std::size_t offset = 0, count = 1; offset < text.size(); ++count) {
    const char32_t character = next_character(text, offset);
    if ((is_control(character) && character != '\n' && character != '\t') || is_noncharacter(character)) {
      throw Failure(msg::cannot_be_typed(code_point_name(character)), msg::push_key_instead());
    }
    if (count % piece_bytes == 0) timeline_.check();
  }
}

void Hands::type(std::string_view text, Duration pause) {
  require_typable(text);
  const Duration start = timeline_.elapsed();
  std::size_t typed_bytes = 0;
  const auto record_typed = [&] {
    if (typed_bytes > 0) trace_.text_event(start, "type", text.substr(0, typed_bytes));
  };
  try {
    while (typed_bytes < text.size()) {
      const std::u32string piece = to_utf32(first_bytes(text.substr(typed_bytes), piece_bytes));
      for (std::u32string_view rest = piece; !rest.empty();) {
        const std::size_t count = input_.type(rest, pause > Duration::zero() ? 1 : rest.size());
        for (std::size_t i = 0; i < count; ++i) next_character(text, typed_bytes);
        rest.remove_prefix(count);
        timeline_.pause(count > 0 ? pause : retry_pause);
      }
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
  input_.scroll(direction);
  trace_.event(timeline_.elapsed(), "scroll", direction_name(direction));
}

void Hands::disown(const void* task) {
  for (Held& held : held_) {
    if (held.owner == task) held.owner = nullptr;
  }
}

bool Hands::is_modifier_held_by_other_than(const void* task) const {
  return std::ranges::any_of(held_, [task](const Held& held) {
    const Key* key = std::get_if<Key>(&held.what);
    return key != nullptr && is_modifier(*key) && held.owner != nullptr && held.owner != task;
  });
}

void Hands::release_since(std::uint64_t count) {
  for (std::size_t i = held_.size(); i-- > 0;) {
    if (held_[i].owner == owner_ && held_[i].number >= count) release(held_[i].what);
  }
  input_.end_typing();
}

void Hands::release_all() {
  std::exception_ptr first_failure;
  const auto attempt = [&first_failure](const auto& step) {
    try {
      step();
    } catch (const Failure&) {
      if (!first_failure) first_failure = std::current_exception();
    }
  };
  while (!held_.empty()) attempt([this] { release(held_.back().what); });
  attempt([this] { input_.end_typing(); });
  attempt([this] { input_.finish(); });
  if (first_failure) std::rethrow_exception(first_failure);
}

}  // namespace sindarin
