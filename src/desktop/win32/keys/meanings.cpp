#include "desktop/win32/keys/meanings.hpp"

#include <algorithm>

#include "base/text/text.hpp"

namespace sindarin::win32 {
namespace {

constexpr unsigned shift_bit = 1;
constexpr unsigned alt_gr_bit = 2;
constexpr unsigned caps_bit = 4;

}  // namespace

const Accent* accent_for(char32_t character) {
  const auto* found = std::ranges::find_if(
      accents, [character](const Accent& accent) { return accent.alone == character || accent.stand_in == character; });
  return found != accents.end() ? found : nullptr;
}

std::optional<Key> name_of_key(UINT code, Meaning plain, HKL layout) {
  if (code == VK_RMENU && !has_alt_gr(layout)) return Key::RightAlt;
  if (const std::optional<Key> named = named_key_of(code)) return named;
  if (const Accent* const accent = plain.is_dead ? accent_for(plain.character) : nullptr) return accent->key;
  return plain.character != 0 ? std::optional(Key{lower_case(plain.character)}) : std::nullopt;
}

void Meanings::read(HKL layout) {
  const auto [entry, is_new] = layouts_.try_emplace(layout);
  for (unsigned bits = 0; is_new && bits < 8; ++bits) {
    constexpr BYTE down = 0x80;
    std::array<BYTE, 256> state{};
    state[VK_SHIFT] = (bits & shift_bit) != 0 ? down : BYTE{};
    state[VK_CONTROL] = state[VK_MENU] = (bits & alt_gr_bit) != 0 ? down : BYTE{};
    state[VK_CAPITAL] = (bits & caps_bit) != 0 ? 1 : 0;
    for (UINT code = VK_SPACE; code < state.size(); ++code) {
      constexpr UINT change_nothing = 4;
      std::array<wchar_t, 4> text{};
      const int count = ToUnicodeEx(code, MapVirtualKeyExW(code, MAPVK_VK_TO_VSC, layout), state.data(), text.data(),
                                    text.size(), change_nothing, layout);
      if ((count == 1 || count < 0) && !is_control(text[0])) entry->second.at(code).at(bits) = {text[0], count < 0};
    }
  }
}

Meaning Meanings::of(UINT code, Level level, HKL layout) {
  read(layout);
  return layouts_.at(layout).at(code).at((level.has_shift ? shift_bit : 0) | (level.has_alt_gr ? alt_gr_bit : 0) |
                                         (level.has_caps_lock ? caps_bit : 0));
}

}  // namespace sindarin::win32
