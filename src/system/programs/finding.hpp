#pragma once

#include <cstdint>

#include "base/message.hpp"

namespace sindarin::system {

// A line of `doctor`'s report.
struct Finding {
  enum class Verdict : std::uint8_t {
    Fine,
    Limited,  // Some things will not work.
    Broken,   // No macro can run on this desktop.
  };
  Verdict verdict = Verdict::Fine;
  Message subject;
  Message fact;
  Message advice;
};

}  // namespace sindarin::system
