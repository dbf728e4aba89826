#pragma once

#include "base/text/text.hpp"
#include "sindarin/giving/messages.hpp"
#include "terminal/messages.hpp"
#include "wired/check/room.hpp"

namespace sindarin::app {

// Throws a Failure unless the operands are just one file that can be a macro.
inline const std::string& the_one_macro(const std::vector<std::string>& operands) {
  if (operands.empty()) throw Failure(msg::no_macro_given(), msg::see_usage("sindarin"));
  if (operands.size() > 1) throw Failure(msg::unexpected_argument(in_quotes(operands[1])), msg::see_usage("sindarin"));
  if (wired::is_room_path(operands[0])) throw Failure(msg::room_cannot_be_given(in_quotes(operands[0])));
  return operands[0];
}

}  // namespace sindarin::app
