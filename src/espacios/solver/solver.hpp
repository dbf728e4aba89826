#pragma once

#include <stop_token>

#include "base/values/duration.hpp"
#include "espacios/rules.hpp"

namespace sindarin::espacios {

enum class Verdict : std::uint8_t { Winnable, Unwinnable, Unknown };
inline constexpr std::array<std::string_view, 3> verdict_names = {"winnable", "unwinnable", "unknown"};

struct Solution {
  Verdict verdict = Verdict::Unknown;
  std::vector<Move> moves;  // They have been replayed through the rules.
};

unsigned core_count();

struct Budget {
  Duration time = std::chrono::seconds(10);
  unsigned threads = core_count();
  std::size_t bytes = std::size_t{1} << 30U;
  std::stop_token stop;
};

// Without redeals. `Unwinnable` means that every position that can be reached has been seen.
Solution solve(const Table& table, const Budget& budget);

}  // namespace sindarin::espacios
