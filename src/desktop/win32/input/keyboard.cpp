#include "desktop/win32/input/keyboard.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include "base/text/text.hpp"
#include "desktop/win32/access/injection.hpp"

namespace sindarin::win32 {
namespace {

// A packet is a character sent with no key. A program that reads them late, as Windows 11's Notepad is said to, gets
// the latest one each time.
constexpr Duration packet_pace = std::chrono::milliseconds(20);
// Few enough for the stop key to get through in between.
constexpr std::size_t longest_batch = 16;

Stroke modifier_stroke(Key key) {
  return stroke_of(key, layout_in_use()).value();
}

INPUT modifier_input(UINT code, bool is_press) {
  return borrowed(modifier_stroke(named_key_of(code).value()).input(is_press));
}

std::vector<Stroke> packets_of(char32_t character) {
  std::vector<Stroke> packets;
  for (const wchar_t unit : wide(to_utf8({&character, 1}))) packets.push_back({.code = VK_PACKET, .scan = unit});
  return packets;
}

struct GiveUpTurn {
  void operator()(HANDLE mutex) const { ReleaseMutex(mutex); }
};

}  // namespace

bool Keyboard::is_scripts(UINT code) const {
  return std::ranges::any_of(
      held_, [code](const auto& held) { return std::ranges::count(held.second, code, &Stroke::code) > 0; });
}

bool Keyboard::press(Key key, const Gate& gate) {
  const std::optional<Stroke> own_key = stroke_of(key, layout_in_use());
  if (!own_key && !may_send_packet()) return false;
  return gate([&] {
    require_input_welcome();
    std::vector<INPUT> events;
    std::vector<Stroke> strokes;
    if (own_key) {
      std::ranges::transform(own_key->modifiers, std::back_inserter(strokes), modifier_stroke);
      strokes.push_back(*own_key);
      // A second press would pass for a repeat, which games ignore.
      if (!is_modifier(key) && is_down_now(own_key->code)) events.push_back(borrowed(own_key->input(false)));
    } else {
      strokes = packets_of(character_of(key));
      if (strokes.size() > 1) events = {strokes.front().input(true), strokes.front().input(false)};
      strokes = {strokes.back()};
    }
    for (const Stroke& stroke : strokes) {
      watchdog_.expect_release(stroke.code, stroke.input(false));
      lifted_.erase(stroke.code);
      events.push_back(stroke.input(true));
    }
    inject(events);
    if (!own_key) next_packet_ = steady_now() + packet_pace;
    held_[key] = std::move(strokes);
  });
}

void Keyboard::release(Key key) {
  const auto held = held_.extract(key);
  if (!held) return;
  for (const Stroke& stroke : held.mapped() | std::views::reverse) {
    if (is_scripts(stroke.code)) continue;
    if (hooks_.will_user_release(stroke.code)) {
      watchdog_.forget(stroke.code);
    } else {
      watchdog_.release(stroke.code);
    }
  }
}

bool Keyboard::holds(Key key) const {
  const auto held = held_.find(key);
  return held != held_.end() && std::ranges::all_of(held->second, [this](const Stroke& stroke) {
           return stroke.code == VK_PACKET || lifted_.contains(stroke.code) || is_down_now(stroke.code);
         });
}

// A key that is held comes up and goes down again. That types it once, and it is still held.
void Keyboard::Batch::add_key(const Stroke& stroke) {
  const bool is_held = is_down_now(stroke.code);
  (is_held ? left_down : tapped).emplace(stroke.code, stroke);
  std::vector<Stroke> modifiers;
  std::ranges::transform(stroke.modifiers, std::back_inserter(modifiers), modifier_stroke);
  for (const Stroke& modifier : modifiers) {
    tapped.emplace(modifier.code, modifier);
    events.push_back(typed(modifier.input(true)));
  }
  const auto mark = is_held ? borrowed : typed;
  events.insert(events.end(), {mark(stroke.input(!is_held)), mark(stroke.input(is_held))});
  for (const Stroke& modifier : modifiers | std::views::reverse) events.push_back(typed(modifier.input(false)));
}

void Keyboard::Batch::add_packet(char32_t character) {
  for (const Stroke& packet : packets_of(character))
    events.insert(events.end(), {typed(packet.input(true)), typed(packet.input(false))});
  has_packet = true;
}

Keyboard::Batch Keyboard::plan(std::u32string_view text) {
  HKL layout = layout_in_use();
  forget_pending_accent(layout);
  Batch batch;
  for (const char32_t character : text) {
    if (const std::optional<Stroke> stroke = layouts_.typing(character, layout)) {
      batch.add_key(*stroke);
    } else if (!batch.has_packet && may_send_packet()) {
      batch.add_packet(character);
    } else {
      break;
    }
    ++batch.characters;
  }
  return batch;
}

void Keyboard::send(const Batch& batch) {
  for (const auto& [code, stroke] : batch.tapped) watchdog_.expect_release(code, stroke.input(false));
  inject(batch.events);
  if (batch.has_packet) next_packet_ = steady_now() + packet_pace;
  for (const auto& [code, stroke] : batch.tapped) {
    if (!is_scripts(code)) watchdog_.forget(code);
  }
  // The user may have let go meanwhile.
  for (const auto& [code, stroke] : batch.left_down) {
    if (!is_wanted(code)) inject(std::array{typed(stroke.input(false))});
  }
}

std::size_t Keyboard::type(std::u32string_view text, std::size_t most, const Gate& gate) {
  if (!input_method_.is_out_of_the_way()) return 0;
  if (WaitForSingleObject(typing_turn_.get(), 0) == WAIT_TIMEOUT) return 0;
  const std::unique_ptr<void, GiveUpTurn> turn(typing_turn_.get());
  if (!caps_lock_.is_reached(gate)) return 0;
  std::size_t count = 0;
  gate([&] {
    require_input_welcome();
    is_typing_ = true;
    hooks_.guard_typing(true);
    for (const UINT code : modifier_codes) lift(code);
    const Batch batch = plan(text.substr(0, std::min(most, longest_batch)));
    send(batch);
    count = batch.characters;
  });
  return count;
}

void Keyboard::end_typing() {
  input_method_.end();
  if (!std::exchange(is_typing_, false)) return;
  hooks_.guard_typing(false);
  give_back_modifiers();
}

void Keyboard::set_aside(const Chord& modifiers) {
  HKL layout = layout_in_use();
  aside_.clear();
  for (const Key key : modifiers.keys()) {
    for (const Key name : {key, either_side(key)}) {
      for (const UINT code : codes_of(name, layout)) aside_.insert(code);
    }
  }
  for (const UINT code : aside_) {
    if (!hooks_.is_user_holding(code)) continue;
    if (is_scripts(code)) {
      hooks_.borrow(code);
    } else if (is_input_welcome()) {
      lift(code);
    }
  }
  if (!is_typing_) give_back_modifiers();
}

void Keyboard::lift(UINT code) {
  hooks_.borrow(code);
  if (!is_down_now(code)) return;
  if (would_release_be_a_shortcut()) inject(idle_tap());
  inject(std::array{modifier_input(code, false)});
  lifted_.insert(code);
}

void Keyboard::give_back_modifiers() {
  for (const UINT code : modifier_codes) {
    const bool is_users = !aside_.contains(code) && hooks_.is_borrowed(code);
    const bool is_own = lifted_.erase(code) > 0 && is_scripts(code);
    if (!is_users && !is_own) continue;
    if (!is_input_welcome()) {
      hooks_.forget(code);
      continue;
    }
    inject(std::array{modifier_input(code, true)});
    if (would_release_be_a_shortcut()) inject(idle_tap());
    // Only now, or the user's release could come before that tap and open a menu.
    if (is_users && !hooks_.give_back(code) && !is_scripts(code)) inject(std::array{modifier_input(code, false)});
  }
}

}  // namespace sindarin::win32
