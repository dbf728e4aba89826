#include "base/diagnostics/audience.hpp"

#include <atomic>
#include <utility>

namespace sindarin {
namespace {

std::atomic<bool> is_audience_at_terminal = false;

}  // namespace

void address_a_terminal() {
  is_audience_at_terminal = true;
}

Message by_audience(Message in_a_window, Message in_a_terminal) {
  return is_audience_at_terminal ? std::move(in_a_terminal) : std::move(in_a_window);
}

}  // namespace sindarin
