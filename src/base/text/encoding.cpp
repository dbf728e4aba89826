#include "base/text/encoding.hpp"

#include <algorithm>
#include <array>

#include "base/failure.hpp"
#include "base/text/codecs.hpp"
#include "base/text/messages.hpp"
#include "base/text/text.hpp"

namespace sindarin {
namespace {

using namespace std::string_view_literals;

Encoding encoding_of(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE")) return Encoding::Utf16Little;
  if (bytes.starts_with("\xFE\xFF")) return Encoding::Utf16Big;
  if (bytes.starts_with("\xEF\xBB\xBF")) return Encoding::MarkedUtf8;
  return is_utf8(bytes) ? Encoding::Utf8 : Encoding::Windows1252;
}

bool is_utf16(Encoding encoding) {
  return encoding == Encoding::Utf16Little || encoding == Encoding::Utf16Big;
}

std::endian byte_order(Encoding utf16) {
  return utf16 == Encoding::Utf16Big ? std::endian::big : std::endian::little;
}

// Converters drop or replace some of what they lack without a word, so the result is read back.
std::string exactly_in_windows_1252(std::string_view text) {
  std::string bytes = to_windows_1252(text);
  const std::string read_back = from_windows_1252(bytes);
  if (read_back == text) return bytes;
  const auto same = static_cast<std::size_t>(std::ranges::mismatch(text, read_back).in1 - text.begin());
  std::size_t lacking = first_bytes(text, same).size();
  throw Failure(msg::not_in_encoding(code_point_name(next_character(text, lacking))), msg::save_as_plain_text());
}

bool is_picture(std::string_view bytes) {
  const bool bitmap = bytes.starts_with("BM") && bytes.size() > 10 && bytes.substr(6, 4) == "\0\0\0\0"sv;
  const bool webp = bytes.starts_with("RIFF") && bytes.size() > 12 && bytes.substr(8, 4) == "WEBP";
  return bitmap || webp || bytes.starts_with("\x89PNG") || bytes.starts_with("\xFF\xD8\xFF") ||
         bytes.starts_with("GIF87a") || bytes.starts_with("GIF89a");
}

std::string decode_utf16(std::string_view bytes, Encoding encoding, const std::string& name) {
  if (bytes.size() % 2 != 0 && bytes.ends_with('\x1A')) bytes.remove_suffix(1);
  std::optional<std::string> text = from_utf16(bytes.substr(2), byte_order(encoding));
  if (!text) throw Failure(msg::damaged_utf16(in_quotes(name)), msg::save_as_plain_text());
  return *std::move(text);
}

// Counted from 1; 0 if there is none.
std::size_t first_line_that(bool (*matches)(std::string_view), std::string_view bytes) {
  for (std::size_t number = 1; !bytes.empty(); ++number) {
    const std::string_view line = bytes.substr(0, bytes.find('\n'));
    if (matches(line)) return number;
    bytes.remove_prefix(std::min(line.size() + 1, bytes.size()));
  }
  return 0;
}

std::size_t first_line_outside_utf8(std::string_view bytes) {
  return first_line_that([](std::string_view line) { return !is_utf8(line); }, bytes);
}

// Either reading of a mixed file would garble some of its lines.
void require_no_line_in_utf8(std::string_view bytes, const std::string& name) {
  const std::size_t utf8 =
      first_line_that([](std::string_view line) { return !is_ascii(line) && is_utf8(line); }, bytes);
  if (utf8 != 0)
    throw Failure(msg::mixed_encodings(in_quotes(name), first_line_outside_utf8(bytes), utf8),
                  msg::retype_the_accents());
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
  const bool has_mark = style.encoding != Encoding::Utf8 && style.encoding != Encoding::Windows1252;
  std::string whole = with_mark && has_mark ? "\uFEFF" : "";
  for (std::size_t end = 0; (end = text.find('\n')) != std::string_view::npos; text.remove_prefix(end + 1))
    whole.append(text.substr(0, end)).append(style.line_end);
  whole.append(text);
  if (is_utf16(style.encoding)) return to_utf16(whole, byte_order(style.encoding));
  if (style.encoding == Encoding::Windows1252) return exactly_in_windows_1252(whole);
  return whole;
}

std::string from_unknown_encoding(std::string_view bytes) {
  if (is_utf8(bytes)) return copy_long(bytes);
  std::string text;
  in_stretches(bytes.size(), [&](std::size_t first, std::size_t count) {
    append_long(text, from_windows_1252(bytes.substr(first, count)));
  });
  return text;
}

std::string with_line_feeds(std::string text) {
  std::size_t kept = 0;
  bool after_return = false;
  for (const char byte : text) {
    if (byte != '\n' || !after_return) text[kept++] = byte == '\r' ? '\n' : byte;
    after_return = byte == '\r';
  }
  text.resize(kept);
  return text;
}

bool is_formatted_document(std::string_view bytes) {
  constexpr std::string_view rich_text = R"({\rtf)";
  constexpr std::array signatures = {rich_text, "PK\x03\x04"sv, "\xD0\xCF\x11\xE0"sv, "%PDF-"sv};
  return std::ranges::any_of(signatures, [bytes](std::string_view start) { return bytes.starts_with(start); });
}

std::string decode_text_file(std::string_view bytes, const std::string& name) {
  if (is_picture(bytes)) throw Failure(msg::is_a_picture(in_quotes(name)));
  if (is_formatted_document(bytes)) throw Failure(msg::is_a_document(in_quotes(name)), msg::save_as_plain_text());
  const Encoding encoding = encoding_of(bytes);
  std::string text = is_utf16(encoding) ? decode_utf16(bytes, encoding, name)
                                        : std::string(bytes.substr(encoding == Encoding::MarkedUtf8 ? 3 : 0));
  if (text.find('\0') != std::string::npos) throw Failure(msg::is_not_text(in_quotes(name)), msg::save_as_plain_text());
  text = with_line_feeds(std::move(text));
  if (encoding == Encoding::MarkedUtf8 && !is_utf8(text))
    throw Failure(msg::damaged_utf8(in_quotes(name), first_line_outside_utf8(text)), msg::retype_the_accents());
  if (encoding == Encoding::Windows1252) {
    require_no_line_in_utf8(text, name);
    text = from_windows_1252(text);
  }
  // An editor may have put a line end after the Ctrl-Z.
  if (const std::size_t last = text.find_last_not_of('\n'); last != std::string::npos && text[last] == '\x1A') {
    text.resize(last);
  }
  return text;
}

}  // namespace sindarin
