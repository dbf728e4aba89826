#include "base/text/text.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <span>
#include <utility>

#include "base/long_work.hpp"

namespace sindarin {
namespace {

constexpr char32_t replacement_character = 0xFFFD;

const utf8proc_uint8_t* bytes_of(std::string_view text) {
  return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

// The length of the character that starts `text`; negative if it is malformed.
utf8proc_ssize_t decode(std::string_view text, utf8proc_int32_t& character) {
  return utf8proc_iterate(bytes_of(text), static_cast<utf8proc_ssize_t>(text.size()), &character);
}

utf8proc_category_t category(char32_t character) {
  return utf8proc_category(static_cast<utf8proc_int32_t>(character));
}

std::string normalise(std::string_view word, unsigned options) {
  // Ordering a run of accents takes quadratic time, and no real word is this long.
  constexpr std::size_t longest_word = 4096;
  if (is_ascii(word) || word.size() > longest_word) return copy_long(word);

  utf8proc_uint8_t* result = nullptr;
  const utf8proc_ssize_t size = utf8proc_map(bytes_of(word), static_cast<utf8proc_ssize_t>(word.size()), &result,
                                             static_cast<utf8proc_option_t>(options | UTF8PROC_COMPOSE));
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner(result, &std::free);
  if (size < 0) return std::string(word);
  return {reinterpret_cast<const char*>(result), static_cast<std::size_t>(size)};
}

template <typename Change>
std::string map_characters(std::string_view text, Change change) {
  std::string result;
  if (text.size() > stretch_bytes) result.reserve(2 * text.size());
  Stint stint;
  for (std::size_t offset = 0; offset < text.size(); stint.add(4))
    append_utf8(result, change(next_character(text, offset)));
  return result;
}

template <char32_t (*Change)(char32_t), char First, char Last>
std::string change_case(std::string_view text) {
  if (!is_ascii(text)) return map_characters(text, Change);
  std::string result = copy_long(text);
  in_stretches(result.size(), [&result](std::size_t first, std::size_t count) {
    for (char& byte : std::span(result).subspan(first, count))
      byte = static_cast<char>(byte ^ (byte >= First && byte <= Last ? 0x20 : 0));
  });
  return result;
}

}  // namespace

char32_t next_character(std::string_view text, std::size_t& offset) {
  const auto first = static_cast<unsigned char>(text[offset]);
  if (first < 0x80) {
    ++offset;
    return first;
  }
  utf8proc_int32_t character = 0;
  const utf8proc_ssize_t length = decode(text.substr(offset), character);
  offset += length > 0 ? static_cast<std::size_t>(length) : 1;
  return length > 0 ? static_cast<char32_t>(character) : replacement_character;
}

void append_utf8(std::string& text, char32_t character) {
  std::array<utf8proc_uint8_t, 4> bytes{};
  const utf8proc_ssize_t length = utf8proc_encode_char(static_cast<utf8proc_int32_t>(character), bytes.data());
  text.append(reinterpret_cast<const char*>(bytes.data()), static_cast<std::size_t>(length));
}

std::string to_utf8(std::u32string_view characters) {
  std::string text;
  for (const char32_t character : characters) append_utf8(text, character);
  return text;
}

std::u32string to_utf32(std::string_view text) {
  std::u32string characters;
  for (std::size_t offset = 0; offset < text.size();) characters += next_character(text, offset);
  return characters;
}

bool is_utf8(std::string_view bytes) {
  for (Stint stint; !bytes.empty(); stint.add(1)) {
    utf8proc_int32_t character = 0;
    const utf8proc_ssize_t length = decode(bytes, character);
    if (length <= 0) return false;
    bytes.remove_prefix(static_cast<std::size_t>(length));
  }
  return true;
}

std::size_t count_characters(std::string_view text) {
  std::size_t characters = text.size();
  in_stretches(text.size(), [&](std::size_t first, std::size_t count) {
    characters -= static_cast<std::size_t>(std::ranges::count_if(text.substr(first, count), is_continuation_byte));
  });
  return characters;
}

bool is_letter(char32_t character) {
  const utf8proc_category_t kind = category(character);
  return kind >= UTF8PROC_CATEGORY_LU && kind <= UTF8PROC_CATEGORY_LO;
}

bool is_accent(char32_t character) {
  const utf8proc_category_t kind = category(character);
  return kind == UTF8PROC_CATEGORY_MN || kind == UTF8PROC_CATEGORY_MC;
}

bool is_control(char32_t character) {
  return category(character) == UTF8PROC_CATEGORY_CC;
}

bool is_space(char32_t character) {
  if (character < 0x80) return character == ' ' || (character >= '\t' && character <= '\r');
  constexpr std::u32string_view invisible = U"\u0085\u200B\u200E\u200F\u2060\uFEFF";
  const utf8proc_category_t kind = category(character);
  return (kind >= UTF8PROC_CATEGORY_ZS && kind <= UTF8PROC_CATEGORY_ZP) ||
         invisible.find(character) != std::u32string_view::npos;
}

char32_t lower_case(char32_t character) {
  return static_cast<char32_t>(utf8proc_tolower(static_cast<utf8proc_int32_t>(character)));
}

char32_t upper_case(char32_t character) {
  return static_cast<char32_t>(utf8proc_toupper(static_cast<utf8proc_int32_t>(character)));
}

std::string in_lower_case(std::string_view text) {
  return change_case<lower_case, 'A', 'Z'>(text);
}

std::string in_upper_case(std::string_view text) {
  return change_case<upper_case, 'a', 'z'>(text);
}

bool is_ascii(std::string_view text) {
  for (;; check_for_stop()) {
    unsigned all_bits = 0;
    for (const char byte : text.substr(0, stretch_bytes)) all_bits |= static_cast<unsigned char>(byte);
    if (all_bits >= 0x80 || text.size() <= stretch_bytes) return all_bits < 0x80;
    text.remove_prefix(stretch_bytes);
  }
}

std::string_view trim(std::string_view text) {
  Stint stint;
  for (std::size_t end = 0; !text.empty() && is_space(next_character(text, end)); stint.add(std::exchange(end, 0)))
    text.remove_prefix(end);
  for (; !text.empty(); stint.add(1)) {
    std::size_t last = text.size() - 1;
    while (last > 0 && is_continuation_byte(text[last])) --last;
    if (std::size_t offset = last; !is_space(next_character(text, offset))) break;
    text = text.substr(0, last);
  }
  return text;
}

std::string with_plain_spaces(std::string_view text) {
  constexpr std::string_view no_break_space = "\u00A0";
  std::string result;
  for (std::size_t at = text.find(no_break_space); at != std::string_view::npos; at = text.find(no_break_space)) {
    result.append(text.substr(0, at)).push_back(' ');
    text.remove_prefix(at + no_break_space.size());
  }
  return result.append(text);
}

std::size_t display_width(std::string_view text) {
  std::size_t width = 0;
  for (std::size_t offset = 0; offset < text.size();) {
    width += static_cast<std::size_t>(utf8proc_charwidth(static_cast<utf8proc_int32_t>(next_character(text, offset))));
  }
  return width;
}

std::string padded(std::string_view text, std::size_t width) {
  return std::string(text).append(width - std::min(display_width(text), width - 1), ' ');
}

std::string_view first_bytes(std::string_view text, std::size_t most) {
  while (most > 0 && most < text.size() && is_continuation_byte(text[most])) --most;
  return text.substr(0, most);
}

std::string clipped(std::string_view text, std::size_t most) {
  return std::string(first_bytes(text, most)) + (text.size() > most ? "…" : "");
}

void add_to_list(std::string& list, std::string_view item, std::string_view separator) {
  list.append(list.empty() ? "" : separator).append(item);
}

std::string composed(std::string_view word) {
  return normalise(word, 0);
}

std::string fold_case(std::string_view word) {
  return is_ascii(word) ? in_lower_case(word) : in_lower_case(normalise(word, UTF8PROC_CASEFOLD));
}

std::string fold_case_and_accents(std::string_view word) {
  return fold_case(normalise(word, UTF8PROC_STRIPMARK));
}

std::string printable(std::string_view text) {
  return map_characters(text, [](char32_t character) {
    if (character == '\t') return U' ';
    return is_control(character) ? replacement_character : character;
  });
}

std::string in_quotes(std::string_view text) {
  constexpr std::size_t longest = 240;
  return "'" + printable(clipped(text, longest)) + "'";
}

std::string code_point_name(char32_t character) {
  std::array<char, 16> name{};
  std::snprintf(name.data(), name.size(), "U+%04X", static_cast<unsigned>(character));
  return name.data();
}

}  // namespace sindarin
