#pragma once

#include "base/failure.hpp"

namespace sindarin {

// There is no desktop to work on, or it has gone. No fault of the script.
class DesktopUnavailable : public FatalFailure {
 public:
  using FatalFailure::FatalFailure;
};

}  // namespace sindarin
