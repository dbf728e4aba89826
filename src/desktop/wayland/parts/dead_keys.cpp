#include "desktop/wayland/parts/dead_keys.hpp"

#include <array>

namespace sindarin::wayland {
namespace {

struct DeadKey {
  Key key;
  std::u32string_view results;
  std::u32string_view bases;
};

constexpr std::array dead_keys = {
    DeadKey{Key::DeadAcute, U"áéíóúýÁÉÍÓÚÝ", U"aeiouyAEIOUY"},
    DeadKey{Key::DeadGrave, U"àèìòùÀÈÌÒÙ`", U"aeiouAEIOU "},
    DeadKey{Key::DeadCircumflex, U"âêîôûÂÊÎÔÛ^", U"aeiouAEIOU "},
    DeadKey{Key::DeadDiaeresis, U"äëïöüÿÄËÏÖÜ", U"aeiouyAEIOU"},
    DeadKey{Key::DeadTilde, U"ãñõÃÑÕ~", U"anoANO "},
};

}  // namespace

std::vector<xkb::Stroke> with_dead_key(xkb::Layout& layout, xkb::KeyState locked, char32_t character) {
  const auto in_group = [&](xkb::Keysym keysym) {
    const xkb::Stroke* const stroke = layout.find(keysym, locked);
    return stroke != nullptr && stroke->locked.group == locked.group ? stroke : nullptr;
  };
  if (in_group(xkb::keysym_of(character)) != nullptr) return {};
  for (const auto& [key, results, bases] : dead_keys) {
    const std::size_t index = results.find(character);
    if (index == std::u32string_view::npos) continue;
    const xkb::Stroke* const accent = in_group(xkb::keysyms_of(key).front());
    const xkb::Stroke* const base = in_group(xkb::keysym_of(bases[index]));
    if (accent != nullptr && base != nullptr) return {*accent, *base};
  }
  return {};
}

}  // namespace sindarin::wayland
