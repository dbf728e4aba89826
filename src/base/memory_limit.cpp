#include "base/memory_limit.hpp"

#include "base/failure.hpp"
#include "base/messages.hpp"

namespace sindarin {

void fail_at_memory_limit() {
  throw FatalFailure(msg::memory_limit_reached(), msg::look_for_endless_growth());
}

}  // namespace sindarin
