#include "base/values/key.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "base/diagnostics/audience.hpp"
#include "base/text/text.hpp"
#include "base/values/messages.hpp"

namespace sindarin {
namespace {

struct Names {
  Key key;
  std::array<std::string_view, 4> spellings;
};

// The canonical name; the names that Java 17 prints in English and Spanish, since the original was a Java program
// and its scripts hold them; then short forms.
constexpr std::array names = {
    Names{Key::MouseLeft, {"mouse_left"}},
    Names{Key::MouseRight, {"mouse_right"}},
    Names{Key::MouseMiddle, {"mouse_middle"}},
    Names{Key::Mouse4, {"mouse4"}},
    Names{Key::Mouse5, {"mouse5"}},
    Names{Key::WheelUp, {"wheel_up"}},
    Names{Key::WheelDown, {"wheel_down"}},
    Names{Key::Enter, {"enter", "Intro", "return", "entrar"}},
    Names{Key::Tab, {"tab", "Tabulador"}},
    Names{Key::Space, {"space", "Espacio", "spacebar"}},
    Names{Key::Escape, {"escape", "esc"}},
    Names{Key::Backspace, {"backspace", "Retroceso", "bksp"}},
    Names{Key::Delete, {"delete", "Suprimir", "del", "supr"}},
    Names{Key::Insert, {"insert", "Insertar", "ins"}},
    Names{Key::Home, {"home", "Inicio"}},
    Names{Key::End, {"end", "Fin"}},
    Names{Key::PageUp, {"pageup", "RePág", "pgup"}},
    Names{Key::PageDown, {"pagedown", "AvPág", "pgdn", "pgdown"}},
    Names{Key::Left, {"left", "Izquierda"}},
    Names{Key::Right, {"right", "Derecha"}},
    Names{Key::Up, {"up", "Arriba"}},
    Names{Key::Down, {"down", "Abajo"}},
    Names{Key::Shift, {"shift", "Mayús", "lshift", "mayúsculas"}},
    Names{Key::Ctrl, {"ctrl", "control", "lctrl"}},
    Names{Key::Alt, {"alt", "lalt"}},
    Names{Key::AltGr, {"altgr", "Alt Graph"}},
    Names{Key::Super, {"super", "Meta", "Windows", "win"}},
    Names{Key::RightShift, {"rshift"}},
    Names{Key::RightCtrl, {"rctrl"}},
    Names{Key::RightAlt, {"ralt"}},
    Names{Key::RightSuper, {"rsuper"}},
    Names{Key::NumpadEnter, {"numpadenter"}},
    Names{Key::VolumeUp, {"volumeup"}},
    Names{Key::VolumeDown, {"volumedown"}},
    Names{Key::Mute, {"mute"}},
    Names{Key::PlayPause, {"playpause"}},
    Names{Key::NextTrack, {"nexttrack"}},
    Names{Key::PreviousTrack, {"previoustrack"}},
    Names{Key::Menu, {"menu", "Context Menu", "Menú Contextual"}},
    Names{Key::CapsLock, {"capslock", "Bloqueo de Mayúsculas", "caps", "Bloq Mayús"}},
    Names{Key::NumLock, {"numlock", "Bloqueo Numérico", "Bloq Num"}},
    Names{Key::ScrollLock, {"scrolllock", "Bloqueo de Desplazamiento", "Bloq Despl"}},
    Names{Key::Pause, {"pause", "Pausa", "break"}},
    Names{Key::PrintScreen, {"printscreen", "Imprimir Pantalla", "prtsc", "Impr Pant"}},
    Names{Key::Clear, {"clear", "Borrar"}},
    Names{Key::Quote, {"quote", "Comilla"}},
    Names{Key::DeadGrave, {"deadgrave", "Acento Grave (Tecla Muerta)"}},
    Names{Key::DeadAcute, {"deadacute", "Acento Agudo Muerto"}},
    Names{Key::DeadCircumflex, {"deadcircumflex", "Circunflejo (Tecla Muerta)"}},
    Names{Key::DeadTilde, {"deadtilde", "Tilde (Tecla Muerta)"}},
    Names{Key::DeadDiaeresis, {"deaddiaeresis", "Diéresis (Tecla Muerta)"}},
    Names{Key::NumpadMultiply, {"numpad*", "* de Teclado Numérico"}},
    Names{Key::NumpadAdd, {"numpad+", "+ de Teclado Numérico"}},
    Names{Key::NumpadComma, {"numpad,", ", de Teclado Numérico"}},
    Names{Key::NumpadSubtract, {"numpad-", "- de Teclado Numérico"}},
    Names{Key::NumpadPoint, {"numpad.", ". de Teclado Numérico"}},
    Names{Key::NumpadDivide, {"numpad/", "/ de Teclado Numérico"}},
    Names{Key{U','}, {",", "Comma", "Coma"}},
    Names{Key{U'-'}, {"-", "Minus", "Menos"}},
    Names{Key{U'.'}, {".", "Period", "Punto"}},
    Names{Key{U'/'}, {"/", "Slash", "Barra"}},
    Names{Key{U';'}, {";", "Semicolon", "Punto y coma"}},
    Names{Key{U'='}, {"=", "Equals", "Igual"}},
    Names{Key{U'['}, {"[", "Open Bracket", "Paréntesis de Apertura"}},
    Names{Key{U'\\'}, {"\\", "Back Slash", "Barra Invertida"}},
    Names{Key{U']'}, {"]", "Close Bracket", "Paréntesis de Cierre"}},
    Names{Key{U'`'}, {"`", "Back Quote", "Comilla Invertida"}},
    Names{Key{U'<'}, {"<", "Less", "Menor que"}},
    Names{Key{U'>'}, {">", "Greater", "Mayor que"}},
    Names{Key{U'+'}, {"+", "Plus", "Más"}},
    Names{Key{U'#'}, {"#", "Number Sign", "Signo de Número"}},
    Names{Key{U'¡'}, {"¡", "Inverted Exclamation Mark", "Signo de Exclamación de Apertura"}},
};

std::string simplified(std::string_view name) {
  std::string result = with_plain_spaces(fold_case_and_accents(name));
  std::erase(result, ' ');
  return result;
}

const std::map<std::string, Key>& keys_by_name() {
  static const std::map<std::string, Key> index = [] {
    std::map<std::string, Key> result;
    for (const Key key : named_keys()) result.emplace(key_name(key), key);
    for (const Names& entry : names) {
      for (const std::string_view spelling : entry.spellings) {
        if (count_characters(spelling) > 1) result.emplace(simplified(spelling), entry.key);
      }
    }
    for (unsigned digit = 0; digit <= 9; ++digit) {
      for (const char* prefix : {"numpad-", "tecladonumerico-", "tecladonumerico"}) {
        result.emplace(prefix + std::to_string(digit), key_after(Key::Numpad0, digit));
      }
    }
    return result;
  }();
  return index;
}

}  // namespace

std::optional<Key> find_key(std::string_view name) {
  const std::u32string characters = to_utf32(with_plain_spaces(composed(name)));
  if (characters.size() == 1 && !is_control(characters[0])) return static_cast<Key>(lower_case(characters[0]));
  const auto found = keys_by_name().find(simplified(name));
  if (found == keys_by_name().end()) return std::nullopt;
  return found->second;
}

std::string key_name(Key key) {
  if (key >= Key::F1) return "f" + std::to_string(steps_between(Key::F1, key) + 1);
  if (key >= Key::Numpad0) return "numpad" + std::to_string(steps_between(Key::Numpad0, key));
  const auto* entry = std::ranges::find(names, key, &Names::key);
  if (entry != names.end()) return std::string(entry->spellings[0]);
  return to_utf8(std::u32string(1, static_cast<char32_t>(key)));
}

NearestWord nearest_key_name(std::string_view name) {
  NearestWord nearest(simplified(name));
  for (const auto& [spelling, key] : keys_by_name()) nearest.consider(spelling, key_name(key));
  return nearest;
}

Message hint_for_key(std::string_view name) {
  return nearest_key_name(name).hint(by_audience(msg::see_key_names(), msg::see_key_names_in_terminal()));
}

std::vector<Key> named_keys() {
  std::vector<Key> keys = {Key::Space, Key::Quote};
  for (Key key = Key::Shift; key <= Key::F24; key = key_after(key, 1)) keys.push_back(key);
  return keys;
}

}  // namespace sindarin
