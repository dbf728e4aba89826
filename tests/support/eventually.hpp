#pragma once

#include <chrono>
#include <thread>

namespace sindarin::test {

// Waits for a condition. The limit only bounds a failing test; nothing is timed by it.
template <typename Condition>
[[nodiscard]] bool eventually(Condition holds, std::chrono::seconds limit = std::chrono::seconds(60)) {
  const auto give_up = std::chrono::steady_clock::now() + limit;
  while (!holds()) {
    if (std::chrono::steady_clock::now() > give_up) return false;
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
  return true;
}

}  // namespace sindarin::test
