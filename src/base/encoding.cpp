#include "base/encoding.hpp"

#include <algorithm>
#include <array>

#include "base/catalogue/files.hpp"
#include "base/failure.hpp"
#include "base/text.hpp"

namespace sindarin {
namespace {

using namespace std::string_view_literals;

// Windows-1252 differs from Unicode only from 0x80 to 0x9F.
constexpr std::u32string_view windows_specials = U"€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008DŽ\u008F\u0090‘’“”•–—˜™š›œ\u009DžŸ";
static_assert(windows_specials.size() == 32);

Encoding encoding_of(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE")) return Encoding::Utf16Little;
  if (bytes.starts_with("\xFE\xFF")) return Encoding::Utf16Big;
  if (bytes.starts_with("\xEF\xBB\xBF")) return Encoding::MarkedUtf8;
  return is_utf8(bytes) ? Encoding::Utf8 : Encoding::Windows1252;
}

void append_encoded(std::string& bytes, char32_t character, Encoding encoding) {
  const auto append_unit = [&](char32_t unit) {
    const std::array halves = {static_cast<char>(unit >> 8U), static_cast<char>(unit)};
    bytes.append(encoding == Encoding::Utf16Big ? std::string{halves[0], halves[1]}
                                                : std::string{halves[1], halves[0]});
  };
  if (encoding == Encoding::Utf8 || encoding == Encoding::MarkedUtf8) {
    append_utf8(bytes, character);
  } else if (encoding != Encoding::Windows1252) {
    if (character > 0xFFFF) append_unit(0xD800 + ((character - 0x10000) >> 10U));
    append_unit(character > 0xFFFF ? 0xDC00 + (character & 0x3FFU) : character);
  } else if (const std::size_t special = windows_specials.find(character); special != std::u32string_view::npos) {
    bytes += static_cast<char>(0x80 + special);
  } else if (character < 0x80 || (character >= 0xA0 && character <= 0xFF)) {
    bytes += static_cast<char>(character);
  } else {
    throw Failure(msg::not_in_encoding(code_point_name(character)), msg::save_as_plain_text());
  }
}

bool is_picture(std::string_view bytes) {
  const bool bitmap = bytes.starts_with("BM") && bytes.size() > 10 && bytes.substr(6, 4) == "\0\0\0\0"sv;
  const bool webp = bytes.starts_with("RIFF") && bytes.size() > 12 && bytes.substr(8, 4) == "WEBP";
  return bitmap || webp || bytes.starts_with("\x89PNG") || bytes.starts_with("\xFF\xD8\xFF") ||
         bytes.starts_with("GIF87a") || bytes.starts_with("GIF89a");
}

bool is_formatted_document(std::string_view bytes) {
  constexpr std::string_view rich_text = R"({\rtf)";
  constexpr std::array signatures = {rich_text, "PK\x03\x04"sv, "\xD0\xCF\x11\xE0"sv, "%PDF-"sv};
  return std::ranges::any_of(signatures, [bytes](std::string_view start) { return bytes.starts_with(start); });
}

[[noreturn]] void fail_as_damaged(const std::string& name, std::string_view encoding) {
  throw Failure(msg::damaged_text(in_quotes(name), encoding), msg::save_as_plain_text());
}

std::string from_utf16(std::string_view bytes, bool big_endian, const std::string& name) {
  const auto take_unit = [&]() -> char32_t {
    if (bytes.size() < 2) fail_as_damaged(name, "UTF-16");
    const char32_t high = static_cast<unsigned char>(bytes[big_endian ? 0 : 1]);
    const char32_t low = static_cast<unsigned char>(bytes[big_endian ? 1 : 0]);
    bytes.remove_prefix(2);
    return (high << 8U) | low;
  };
  const auto is_surrogate = [](char32_t unit, char32_t first) { return (unit & 0xFC00U) == first; };

  std::string text;
  while (!bytes.empty() && bytes != "\x1A") {
    char32_t character = take_unit();
    if (is_surrogate(character, 0xDC00)) fail_as_damaged(name, "UTF-16");
    if (is_surrogate(character, 0xD800)) {
      const char32_t second = take_unit();
      if (!is_surrogate(second, 0xDC00)) fail_as_damaged(name, "UTF-16");
      character = 0x10000 + ((character - 0xD800) << 10U) + (second - 0xDC00);
    }
    append_utf8(text, character);
  }
  return text;
}

std::string from_any_encoding(std::string_view bytes, const std::string& name) {
  const Encoding encoding = encoding_of(bytes);
  if (encoding == Encoding::Utf16Little || encoding == Encoding::Utf16Big)
    return from_utf16(bytes.substr(2), encoding == Encoding::Utf16Big, name);
  if (encoding != Encoding::MarkedUtf8) return from_unknown_encoding(bytes);
  if (!is_utf8(bytes)) fail_as_damaged(name, "UTF-8");
  return std::string(bytes.substr(3));
}

void unify_line_ends(std::string& text) {
  std::size_t kept = 0;
  bool after_return = false;
  for (const char byte : text) {
    if (byte != '\n' || !after_return) text[kept++] = byte == '\r' ? '\n' : byte;
    after_return = byte == '\r';
  }
  text.resize(kept);
}

}  // namespace

TextStyle style_of(std::string_view bytes) {
  TextStyle style{.encoding = encoding_of(bytes)};
  const std::string cr = encode_text("\r", style, false);
  const std::string lf = encode_text("\n", style, false);
  for (; bytes.size() >= lf.size() && !bytes.starts_with(lf); bytes.remove_prefix(lf.size())) {
    if (!bytes.starts_with(cr)) continue;
    style.line_end = bytes.starts_with(cr + lf) ? "\r\n" : "\r";
    break;
  }
  return style;
}

std::string encode_text(std::string_view text, TextStyle style, bool with_mark) {
  std::string bytes;
  const bool has_mark = style.encoding != Encoding::Utf8 && style.encoding != Encoding::Windows1252;
  if (with_mark && has_mark) append_encoded(bytes, 0xFEFF, style.encoding);
  for (std::size_t offset = 0; offset < text.size();) {
    const char32_t character = next_character(text, offset);
    if (character != '\n') append_encoded(bytes, character, style.encoding);
    for (const char byte : character == '\n' ? style.line_end : "")
      append_encoded(bytes, static_cast<char32_t>(byte), style.encoding);
  }
  return bytes;
}

std::string from_unknown_encoding(std::string_view bytes) {
  if (is_utf8(bytes)) return std::string(bytes);
  std::string text;
  for (const char byte : bytes) {
    const char32_t code = static_cast<unsigned char>(byte);
    append_utf8(text, code >= 0x80 && code < 0xA0 ? windows_specials[code - 0x80] : code);
  }
  return text;
}

std::string decode_text_file(std::string_view bytes, const std::string& name) {
  if (is_picture(bytes)) throw Failure(msg::is_a_picture(in_quotes(name)));
  if (is_formatted_document(bytes)) throw Failure(msg::is_a_document(in_quotes(name)), msg::save_as_plain_text());
  std::string text = from_any_encoding(bytes, name);
  if (text.find('\0') != std::string::npos) throw Failure(msg::is_not_text(in_quotes(name)), msg::save_as_plain_text());
  unify_line_ends(text);
  // An editor may have put a line end after the Ctrl-Z.
  if (const std::size_t last = text.find_last_not_of('\n'); last != std::string::npos && text[last] == '\x1A') {
    text.resize(last);
  }
  return text;
}

}  // namespace sindarin
