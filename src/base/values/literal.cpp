#include "base/values/literal.hpp"

#include "base/text/text.hpp"

namespace sindarin {
namespace {

std::string bracketed(std::initializer_list<std::int64_t> numbers) {
  std::string text;
  for (const std::int64_t number : numbers) add_to_list(text, std::to_string(number));
  return "[" + text + "]";
}

}  // namespace

std::string literal_of(Point point) {
  return bracketed({point.x, point.y});
}

std::string literal_of(const Region& region) {
  return bracketed({region.x, region.y, region.width, region.height});
}

std::string literal_of(Color color) {
  return bracketed({color.red, color.green, color.blue});
}

std::string literal_of(const Chord& chord) {
  std::string text;
  for (const Key key : chord.keys()) add_to_list(text, to_text(Chord(key)), " + ");
  return text;
}

std::string literal_of(std::string_view text) {
  std::string literal = "\"";
  for (const char32_t character : to_utf32(text)) {
    if (character == '\n') {
      literal += "\" + newline + \"";
    } else {
      if (character == '"') literal += '"';
      append_utf8(literal, is_control(character) && character != '\t' ? U'\uFFFD' : character);
    }
  }
  return literal + '"';
}

}  // namespace sindarin
