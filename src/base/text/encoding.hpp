#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace sindarin {

enum class Encoding : std::uint8_t { Utf8, MarkedUtf8, Utf16Little, Utf16Big, Windows1252 };

// How a file was saved, so that it can be saved the same way again.
struct TextStyle {
  Encoding encoding = Encoding::Utf8;
  std::string_view line_end = "\n";  // The first one in it.
};

TextStyle style_of(std::string_view bytes);
// `text` has "\n" line ends. Throws a Failure if the encoding lacks one of its characters.
std::string encode_text(std::string_view text, TextStyle style, bool with_mark);

// As it is if it is UTF-8, otherwise read as Windows-1252.
std::string from_unknown_encoding(std::string_view bytes);

// With "\n" for each "\r\n" and each lone "\r".
std::string with_line_feeds(std::string text);

// By its first bytes: a word processor's file, a workbook, a PDF or an archive.
bool is_formatted_document(std::string_view bytes);

// A text file, however it was saved, as UTF-8 with "\n" line ends and no byte order mark or final Ctrl-Z.
// Throws a Failure, which names the file, if it is damaged, mixes encodings or is not text.
std::string decode_text_file(std::string_view bytes, const std::string& name);

}  // namespace sindarin
