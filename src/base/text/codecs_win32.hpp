// Between a code page and the UTF-16 of the Windows API. Only on Windows.
#pragma once

#include <string>
#include <string_view>

namespace sindarin {

std::wstring from_code_page(unsigned code_page, std::string_view bytes);
// Empty if the flags make it fail.
std::string to_code_page(unsigned code_page, std::wstring_view text, unsigned flags = 0);

}  // namespace sindarin
