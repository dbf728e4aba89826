// Changes to a room's text, for an editor that works on its parts.
#pragma once

#include "wired/check/room.hpp"

namespace sindarin::wired {

using Arguments = std::vector<std::pair<std::string, std::string>>;  // Names, and values as they are written.

// "name: value, name: value"
std::string joined(const Arguments& arguments);
Arguments written_arguments(const Room& room, const std::vector<Argument>& arguments);

// Each gives the room's whole text after one change. All else stays as it is, and so do the comments inside what is
// replaced or removed. The room must have no errors of syntax.
std::string with_replaced(const Room& room, Span span, const std::string& text);
std::string without(const Room& room, Span span);
// And out of every list that has it.
std::string without_furni(const Room& room, const Item& furni);
std::string with_item(const Room& room, Item::Kind kind, const std::string& text);
// After the stack's last box of that kind or an earlier one.
std::string with_box(const Room& room, const Item& stack, BoxKind kind, const std::string& text);
// Comments right above either, or at the end of its line, go with it.
std::string with_swapped(const Room& room, Span first, Span second);
std::string with_furni_at(const Room& room, const Item& furni, Point tile);

}  // namespace sindarin::wired
