#include "desktop/x11/compound_text.hpp"

#include <iconv.h>

#include <algorithm>
#include <cstdint>
#include <map>

#include "base/text/encoding.hpp"

namespace sindarin::x11 {
namespace {

// `escape` is the sequence that chose the character set.
std::string decode_piece(std::string bytes, std::string_view escape) {
  static const std::map<std::string_view, const char*> encodings = {
      {"-A", "ISO-8859-1"}, {"-B", "ISO-8859-2"}, {"-C", "ISO-8859-3"}, {"-D", "ISO-8859-4"},
      {"-F", "ISO-8859-7"}, {"-L", "ISO-8859-5"}, {"-M", "ISO-8859-9"}, {"-b", "ISO-8859-15"},
      {"$(A", "GB2312"},    {"$(B", "EUC-JP"},    {"$(C", "EUC-KR"}};
  constexpr const char* unknown = "\uFFFD";
  if (!encodings.contains(escape)) return bytes.empty() ? "" : unknown;
  if (escape.starts_with('$')) {
    for (char& byte : bytes) byte = static_cast<char>(byte | 0x80);
  }
  iconv_t converter = iconv_open("UTF-8", encodings.at(escape));
  if (reinterpret_cast<std::intptr_t>(converter) == -1) return unknown;
  std::string text(bytes.size() * 3, '\0');
  char* in = bytes.data();
  char* out = text.data();
  std::size_t in_left = bytes.size();
  std::size_t out_left = text.size();
  iconv(converter, &in, &in_left, &out, &out_left);
  iconv_close(converter);
  text.resize(text.size() - out_left);
  return in_left == 0 ? text : text + unknown;
}

}  // namespace

std::string from_compound_text(std::string_view bytes) {
  std::string text;
  std::string_view upper_half = "-A";
  for (std::string_view escape = upper_half; !bytes.empty();) {
    const std::string_view piece = bytes.substr(0, bytes.find('\x1B'));
    if (escape.starts_with('-')) upper_half = escape;
    const bool is_back_to_ascii = escape == "(B" || escape == "(J" || escape == "%@";
    text += escape == "%G" ? from_unknown_encoding(piece)
                           : decode_piece(std::string(piece), is_back_to_ascii ? upper_half : escape);
    bytes.remove_prefix(std::min(piece.size() + 1, bytes.size()));
    escape = bytes.substr(0, bytes.starts_with('$') ? 3 : 2);
    bytes.remove_prefix(escape.size());
  }
  return text;
}

}  // namespace sindarin::x11
