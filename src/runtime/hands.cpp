#include "runtime/hands.hpp"

#include <algorithm>
#include <exception>

#include "base/catalogue/runtime.hpp"
#include "base/failure.hpp"
#include "base/text.hpp"

namespace sindarin {
namespace {

constexpr Duration retry_pause = std::chrono::milliseconds(5);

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
  const bool believed_held = std::ranges::find(held_, what) != held_.end();
  if (believed_held && std::visit([this](auto held) { return input_.holds(held); }, what)) return;
  if (const Key* key = std::get_if<Key>(&what)) {
    while (!input_.press(*key)) timeline_.pause(retry_pause);
  } else {
    input_.press(std::get<Button>(what));
  }
  std::erase(held_, what);
  held_.push_back(what);
  record(what, true);
}

void Hands::release(Holdable what) {
  if (std::erase(held_, what) == 0) return;
  std::visit([this](auto held) { input_.release(held); }, what);
  record(what, false);
}

void Hands::type(std::u32string_view text, Duration pause) {
  const Duration start = timeline_.elapsed();
  std::size_t typed = 0;
  const auto record_typed = [&] {
    if (typed > 0) trace_.text_event(start, "type", to_utf8(text.substr(0, typed)));
  };
  try {
    while (typed < text.size()) {
      const std::size_t count = input_.type(text.substr(typed), pause > Duration::zero() ? 1 : text.size());
      typed += count;
      timeline_.pause(count > 0 ? pause : retry_pause);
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

void Hands::release_all() {
  std::exception_ptr first_failure;
  const auto attempt = [&first_failure](const auto& step) {
    try {
      step();
    } catch (const Failure&) {
      if (!first_failure) first_failure = std::current_exception();
    }
  };
  while (!held_.empty()) attempt([this] { release(held_.back()); });
  attempt([this] { input_.end_typing(); });
  attempt([this] { input_.finish(); });
  if (first_failure) std::rethrow_exception(first_failure);
}

std::u32string typable_characters(std::string_view text) {
  std::u32string characters = to_utf32(text);
  for (const char32_t character : characters) {
    if ((is_control(character) && character != '\n' && character != '\t') || is_noncharacter(character)) {
      throw Failure(msg::cannot_be_typed(code_point_name(character)), msg::push_key_instead());
    }
  }
  return characters;
}

}  // namespace sindarin
