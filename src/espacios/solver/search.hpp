#pragma once

#include <memory>

#include "espacios/rules.hpp"

namespace sindarin::espacios {

// One way of looking for a win, which works a little at a time so that several can share a core.
class Search {
 public:
  enum class State : std::uint8_t { Working, Won, Exhausted, Full };

  virtual ~Search() = default;
  // Goes on for about that many positions.
  virtual State advance(int effort) = 0;
  // Once it has won.
  [[nodiscard]] virtual std::vector<Move> line() const = 0;
};

// Visits every position that can be reached. If it is exhausted, there is no win.
std::unique_ptr<Search> make_prover(const Table& table, std::size_t most_bytes);
// Tries the most promising positions of each depth in turn. If it `skips_orders`, it makes moves that seem independent
// in one order only, which is far quicker but may miss a win. Each seed goes its own way.
std::unique_ptr<Search> make_hunter(const Table& table, std::size_t most_bytes, bool skips_orders, std::uint64_t seed);

}  // namespace sindarin::espacios
