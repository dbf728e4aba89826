#include "desktop/win32/keys/layouts.hpp"

#include "base/text/text.hpp"
#include "desktop/win32/keys/caps_lock.hpp"

namespace sindarin::win32 {
namespace {

using KeyStates = std::array<BYTE, 256>;

constexpr UINT leave_accent_pending = 4;

// 0 unless it is exactly one character.
char32_t character_typed_by(const Stroke& stroke, HKL layout, bool is_locked) {
  KeyStates states{};
  states[VK_CAPITAL] = is_locked ? 1 : 0;
  constexpr BYTE down = 0x80;
  for (const Key modifier : stroke.modifiers) {
    if (modifier == Key::Shift) states[VK_SHIFT] = states[VK_LSHIFT] = down;
    if (modifier == Key::AltGr) states[VK_CONTROL] = states[VK_LCONTROL] = states[VK_MENU] = states[VK_RMENU] = down;
  }
  std::array<wchar_t, 4> text{};
  const int count =
      ToUnicodeEx(stroke.code, stroke.scan, states.data(), text.data(), text.size(), leave_accent_pending, layout);
  return count == 1 ? text[0] : 0;
}

// Wine does not say which keys are dead, but knows of no key for an accent that has only such a one.
bool is_disputed_accent(char32_t character, const Stroke& stroke, HKL layout) {
  const bool may_be_accent = character == '^' || character == '`' || character == '~' ||
                             (character >= 0xA0 && character <= 0xBF) || (character >= 0x2B0 && character <= 0x36F);
  return may_be_accent && LOBYTE(VkKeyScanExW(static_cast<wchar_t>(character), layout)) != stroke.code;
}

// By scan code, so that the number pad, which Num Lock changes, is left out.
std::vector<Stroke> main_block(HKL layout) {
  struct Row {
    UINT first;
    UINT last;
  };
  std::vector<Stroke> keys;
  for (const Row row : {Row{0x02, 0x0D}, Row{0x10, 0x1B}, Row{0x1E, 0x29}, Row{0x2B, 0x35}, Row{0x39, 0x39},
                        Row{0x56, 0x56}, Row{0x73, 0x73}, Row{0x7D, 0x7D}}) {
    for (UINT scan = row.first; scan <= row.last; ++scan) {
      if (const UINT code = MapVirtualKeyExW(scan, MAPVK_VSC_TO_VK_EX, layout))
        keys.push_back({.code = code, .scan = scan, .goes_by_scan = true});
    }
  }
  return keys;
}

std::map<char32_t, Stroke> read_characters(HKL layout, bool is_locked) {
  // To Windows AltGr is Ctrl with Alt, and on some layouts the key does not press the Ctrl itself.
  const std::array<std::vector<Key>, 4> levels = {
      {{}, {Key::Shift}, {Key::Ctrl, Key::AltGr}, {Key::Ctrl, Key::AltGr, Key::Shift}}};
  std::vector<Stroke> keys = main_block(layout);
  std::map<char32_t, Stroke> strokes;
  for (const std::vector<Key>& modifiers : levels) {
    for (Stroke& stroke : keys) {
      stroke.modifiers = modifiers;
      const char32_t character = character_typed_by(stroke, layout, is_locked);
      if (!is_control(character) && !is_disputed_accent(character, stroke, layout)) strokes.emplace(character, stroke);
    }
  }
  return strokes;
}

}  // namespace

void forget_pending_accent(HKL layout) {
  const KeyStates states{};
  std::array<wchar_t, 4> text{};
  ToUnicodeEx(VK_SPACE, 0x39, states.data(), text.data(), text.size(), 0, layout);
}

std::optional<Stroke> Layouts::typing(char32_t character, HKL layout) {
  if (character == '\n' || character == '\t') return stroke_of(character == '\n' ? Key::Enter : Key::Tab, layout);
  if (character == '\b') return stroke_of(Key::Backspace, layout);
  const bool is_locked = is_caps_locked();
  const auto [entry, is_new] = known_.try_emplace({layout, is_locked});
  if (is_new) entry->second = read_characters(layout, is_locked);
  const auto found = entry->second.find(character);
  // Wine keeps the same handle when the layout changes.
  if (found == entry->second.end() || character_typed_by(found->second, layout, is_locked) != character)
    return std::nullopt;
  return found->second;
}

}  // namespace sindarin::win32
