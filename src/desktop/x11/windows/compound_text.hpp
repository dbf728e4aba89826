#pragma once

#include <string>
#include <string_view>

namespace sindarin::x11 {

// X's old encoding for titles, which xterm still uses. A damaged one comes out as U+FFFD.
std::string from_compound_text(std::string_view bytes);

}  // namespace sindarin::x11
