#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "base/message.hpp"

namespace sindarin {

// A change to the user's desktop that macros need, or the undoing of it. Nothing happens until it is carried out.
struct Setup {
  enum class Way : std::uint8_t { Install, Remove };

  std::vector<Message> explanation;  // What and why, in paragraphs.
  // Gives what to tell the user afterwards. Throws a Failure.
  std::function<Message()> carry_out;
};

}  // namespace sindarin
