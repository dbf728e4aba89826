#include "desktop/win32/listening/users_keys.hpp"

#include <algorithm>
#include <utility>

#include "base/failure.hpp"
#include "base/text/text.hpp"
#include "desktop/messages.hpp"
#include "desktop/win32/keys/caps_lock.hpp"

namespace sindarin::win32 {
namespace {

constexpr KeyId first_packet = 0x10000;

UINT modifier_flags(const Chord& modifiers) {
  UINT flags = 0;
  for (const Key key : modifiers.keys()) {
    if (either_side(key) == Key::Shift) flags |= MOD_SHIFT;
    if (either_side(key) == Key::Ctrl || key == Key::AltGr) flags |= MOD_CONTROL;
    if (either_side(key) == Key::Alt || key == Key::AltGr) flags |= MOD_ALT;
    if (either_side(key) == Key::Super) flags |= MOD_WIN;
  }
  return flags;
}

// It cannot stay registered, since it would then take the script's own presses too.
bool is_registered_elsewhere(UINT flags, UINT code) {
  if (code == VK_F12) return false;  // Windows keeps it for debuggers, but lets a hook have it.
  if (RegisterHotKey(nullptr, 1, flags, code) == 0) return GetLastError() == ERROR_HOTKEY_ALREADY_REGISTERED;
  UnregisterHotKey(nullptr, 1);
  return false;
}

Typed typed_as(Meaning meaning) {
  if (meaning.is_dead) {
    const Accent* const accent = accent_for(meaning.character);
    return accent != nullptr ? Typed{.kind = Typed::Kind::Accent, .character = accent->combining} : Typed{};
  }
  const bool is_half = meaning.character >= HIGH_SURROGATE_START && meaning.character <= LOW_SURROGATE_END;
  if (is_half || is_control(meaning.character)) return {};
  return {.kind = Typed::Kind::Character, .character = meaning.character};
}

}  // namespace

std::optional<Spelling> UsersKeys::spell(Key key) {
  if (is_wheel(key)) return Spelling{.keys = {wheel_code(key == Key::WheelUp ? Direction::Up : Direction::Down)}};
  HKL layout = layout_in_use();
  has_spelt_for_another_layout_ = has_spelt_for_another_layout_ || layout != layout_;
  const std::optional<Stroke> stroke = stroke_of(key, layout);
  if (!stroke) return std::nullopt;
  Spelling spelling{.keys = codes_of(key, layout)};
  for (const Key modifier : stroke->modifiers) spelling.modifiers.push_back(codes_of(modifier, layout));
  return spelling;
}

std::optional<Spelling> UsersKeys::spell_stand_in(Key key) {
  std::optional<Spelling> spelling = spell(key);
  const auto character = static_cast<KeyId>(key);
  if (spelling || !is_character(key) || character > UINT16_MAX) return spelling;
  return Spelling{.keys = {first_packet + character}};
}

bool UsersKeys::follow_layout() {
  HKL layout = layout_in_use();
  const bool has_changed = std::exchange(layout_, layout) != layout;
  return std::exchange(has_spelt_for_another_layout_, false) || has_changed;
}

KeySource::Nature UsersKeys::nature_of(KeyId key) {
  if (key >= first_wheel_code) return key < first_packet ? Nature::Wheel : Nature::Key;
  if (key <= VK_XBUTTON2 && key != VK_CANCEL) return Nature::Button;
  return std::ranges::count(modifier_codes, key) > 0 ? Nature::Modifier : Nature::Key;
}

Typed UsersKeys::typed_by(KeyId key, const KeyIds& modifiers) {
  if (key >= first_packet) return typed_as({.character = key - first_packet});
  if (key == VK_CAPITAL || key == VK_NUMLOCK || key == VK_SCROLL) return {.kind = Typed::Kind::Nothing};
  const auto holds = [&modifiers](KeyId left, KeyId right) {
    return modifiers.contains(left) || modifiers.contains(right);
  };
  const bool has_ctrl = holds(VK_LCONTROL, VK_RCONTROL);
  const bool has_alt = holds(VK_LMENU, VK_RMENU);
  const Meanings::Level level{.has_shift = holds(VK_LSHIFT, VK_RSHIFT),
                              .has_alt_gr = modifiers.contains(VK_RMENU) || (has_ctrl && has_alt),
                              .has_caps_lock = is_caps_locked()};
  if (holds(VK_LWIN, VK_RWIN) || (!level.has_alt_gr && (has_ctrl || has_alt))) return {};
  if (key == VK_BACK && !level.has_alt_gr) return {.kind = Typed::Kind::Backspace};
  // The number pad's keys come under other names when they move the cursor.
  const auto heard = as_heard_.find(key);
  return typed_as(meanings_.of(heard != as_heard_.end() ? heard->second.ki.wVk : key, level, layout_));
}

// Of two runs with the same hotkey, only the later would hear it.
void UsersKeys::claim(const Rule& rule, const Binding& /*binding*/) {
  if (!rule.is_exclusive()) return;
  const std::optional<Stroke> stroke = stroke_of(rule.keys.trigger, layout_in_use());
  if (!stroke) return;
  Chord modifiers = rule.keys.modifiers;
  for (const Key needed : stroke->modifiers) modifiers = modifiers + Chord(needed);
  const UINT flags = modifier_flags(modifiers);
  const UINT code = stroke->input(true).ki.wVk;
  const std::wstring name = L"Sindarin hotkey " + std::to_wstring(flags) + L" " + std::to_wstring(code);
  Handle claim(CreateMutexW(nullptr, TRUE, name.c_str()));
  if (!is_set(claim.get()) || is_registered_elsewhere(flags, code))
    throw Failure(msg::hotkey_taken(to_text(rule.keys.keys())), msg::choose_another_hotkey());
  claims_.push_back(std::move(claim));
}

KeyId UsersKeys::identify(const HookedEvent& event) {
  if (event.code == VK_PACKET) return first_packet + event.input.ki.wScan;
  if (event.input.type == INPUT_KEYBOARD && event.is_down) as_heard_[event.code] = event.input;
  return event.code;
}

INPUT UsersKeys::input_for(KeyId key, bool is_down, bool is_stand_in) const {
  if (key >= first_packet) return Stroke{.code = VK_PACKET, .scan = key - first_packet}.input(is_down);
  const auto heard = as_heard_.find(key);
  if (is_stand_in || heard == as_heard_.end()) return input_of(key, is_down, layout_);
  INPUT input = heard->second;
  if (!is_down) input.ki.dwFlags |= KEYEVENTF_KEYUP;
  return input;
}

INPUT UsersKeys::in_case(INPUT input, bool has_shift) {
  const bool is_packet = input.type == INPUT_KEYBOARD && (input.ki.dwFlags & KEYEVENTF_UNICODE) != 0;
  if (is_packet && has_shift != is_caps_locked())
    input.ki.wScan = static_cast<WORD>(upper_case(char32_t{input.ki.wScan}));
  return input;
}

}  // namespace sindarin::win32
