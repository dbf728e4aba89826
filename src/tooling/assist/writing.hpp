// The lines that an editor writes into a script for the user.
#pragma once

#include "tooling/assist/checked_text.hpp"

namespace sindarin::assist {

// Empty if it is one word.
Message fault_of_spelling(const std::string& name);
// Empty if a new top-level variable can be called that.
Message fault_of_new_name(const CheckedText& text, const std::string& name);
std::string declaration_line(std::string_view type, std::string_view name, std::string_view value);
std::string image_from(const std::string& path);
std::string attach_line(const std::string& title);

struct Insertion {
  std::string lines;
  std::string at_top;  // A line for the start of the script, or nothing.
};
// For lines that work in the window with that title, or on the whole screen if it is empty, and that go in after that
// offset: they get the `attach` that they need, and the rest of the script keeps the window that it had.
Insertion in_its_window(const CheckedText& text, std::uint32_t offset, const std::string& lines,
                        const std::string& title);

}  // namespace sindarin::assist
