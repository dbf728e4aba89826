// Between UTF-8 and the other encodings, by the system's own converter. The build chooses the definitions.
#pragma once

#include <bit>
#include <optional>
#include <string>
#include <string_view>

namespace sindarin {

// Nothing if it is damaged or cut short.
std::optional<std::string> from_utf16(std::string_view bytes, std::endian order);
std::string to_utf16(std::string_view text, std::endian order);

// As on Windows, the five bytes that have no character stand for the control characters of the same numbers.
std::string from_windows_1252(std::string_view bytes);
// From the first character that it lacks, the result is not to be trusted.
std::string to_windows_1252(std::string_view text);

}  // namespace sindarin
