#pragma once

#include "tooling/assist/checked_text.hpp"

namespace sindarin::assist {

// The types whose components or fields the word at the cursor could be. None unless it follows a dot. They are all the
// types that there are, if what is before the dot does not tell.
std::vector<Type> types_before_dot(const CheckedText& text, const Cursor& cursor);

}  // namespace sindarin::assist
