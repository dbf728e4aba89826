#pragma once

#include <cstdint>
#include <vector>

#include "base/message.hpp"
#include "base/values/key.hpp"

namespace sindarin::os {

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

// Looks at the desktop and the helper programs. It sends no input and changes nothing.
std::vector<Finding> examine(Key stop_key);

}  // namespace sindarin::os
