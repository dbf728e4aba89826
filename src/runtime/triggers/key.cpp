#include "runtime/triggers/key.hpp"

#include <algorithm>

#include "runtime/triggers/messages.hpp"

namespace sindarin {
namespace {

Hotkey to_hotkey(const Chord& keys) {
  if (keys.keys().empty()) throw Failure(msg::bad_hotkey());
  const Key trigger = keys.keys().back();
  Chord modifiers = keys - Chord(trigger);
  if (!std::ranges::all_of(modifiers.keys(), is_modifier)) throw Failure(msg::bad_hotkey());
  return {.modifiers = std::move(modifiers), .trigger = trigger};
}

// Besides those that it names, the layout may ask for Shift or AltGr to give a sign or a digit.
Chord modifiers_held_for(const Hotkey& hotkey) {
  const bool is_letter = hotkey.trigger >= Key{U'a'} && hotkey.trigger <= Key{U'z'};
  if (!is_character(hotkey.trigger) || is_letter || hotkey.trigger == Key::Space) return hotkey.modifiers;
  return hotkey.modifiers + Chord(Key::Shift) + Chord(Key::AltGr);
}

}  // namespace

void KeyTrigger::arm(std::size_t routine, Operands operands) {
  const Hotkey hotkey = to_hotkey(operands.keys());
  services_.desktop.user.add_hotkey(hotkey);
  by_hotkey_.emplace_back(&tasks_.add(routine, this))->own_modifiers = modifiers_held_for(hotkey);
}

// One that starts a handler at a time, so that each of two quick presses finds a short handler done.
Duration KeyTrigger::take_news() {
  if (by_hotkey_.empty() || services_.attachment.is_suspended()) return Duration::max();
  while (last_woken_ == nullptr || !last_woken_->is_about_to_start()) {
    const std::optional<std::size_t> hotkey = services_.desktop.user.take_hotkey();
    if (!hotkey) break;
    Task& task = *by_hotkey_[*hotkey];
    if (task.state != Task::State::Idle) continue;
    last_woken_ = &task;
    tasks_.wake_at(task, services_.timeline.now());
  }
  return Duration::max();
}

}  // namespace sindarin
