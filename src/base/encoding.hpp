#pragma once

#include <string>
#include <string_view>

namespace sindarin {

// As it is if it is UTF-8, otherwise read as Windows-1252.
std::string from_unknown_encoding(std::string_view bytes);

// A text file, however it was saved, as UTF-8 with "\n" line ends and no byte order mark or final Ctrl-Z.
// Throws a Failure, which names the file, if it is damaged or is not text.
std::string decode_text_file(std::string_view bytes, const std::string& name);

}  // namespace sindarin
