// Keys as AutoHotkey writes them.
#pragma once

#include <string>
#include <string_view>

namespace sindarin {

// From XButton1 to 'mouse4'. Empty if it is no key.
std::string quoted_key(std::string_view name);
// Of ^j or a & b. Empty unless all are keys.
std::string quoted_chord(std::string_view keys);
// The command for what `Send` is given. Empty unless that is a single stroke.
std::string command_for_stroke(std::string_view keys);
// In any case. False if the text does not end so.
bool take_ending(std::string_view& text, std::string_view ending);

}  // namespace sindarin
