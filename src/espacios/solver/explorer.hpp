#pragma once

#include <queue>

#include "espacios/solver/position_set.hpp"
#include "espacios/solver/search.hpp"
#include "espacios/solver/traits.hpp"

namespace sindarin::espacios {

// A hunt and a proof in one, for `suited` and `montana`. It takes the most promising positions of each depth in turn,
// and forgets none. It leaves out only moves that can as well be made later, so if it is exhausted, there is no win.
class Explorer final : public Search {
 public:
  // A position at which there is a choice. The first is the start.
  struct Fork {
    std::uint32_t parent = 0;
    std::uint8_t from = 0;  // The move that was chosen at the parent.
    std::uint8_t to = 0;
    std::uint8_t level = 0;
    std::uint8_t gaps_to_try = 0;  // None, once they have been.
  };

  Explorer(const Table& table, std::size_t most_bytes, Weights weights = learned_weights());

  State advance(int effort) override;
  [[nodiscard]] std::vector<Move> line() const override;

  // These two are for learning the weights. After a win, the last fork stands for it, and has no position.
  [[nodiscard]] const std::deque<Fork>& forks() const { return forks_; }
  [[nodiscard]] Position position_of(std::size_t fork) const { return {seen_[fork], rules_}; }

 private:
  struct Lead {
    std::int32_t worth = 0;
    std::uint32_t fork = 0;

    friend auto operator<=>(Lead, Lead) = default;
  };

  bool explore(std::uint32_t parent);
  int worth_of(const Position& position, unsigned level);

  Rules rules_;
  std::size_t most_bytes_;
  Weights weights_;
  PositionSet seen_;
  std::deque<Fork> forks_;  // Numbered as in `seen_`.
  // By depth. The deepest share the last, since most of them are dead ends close to a win.
  std::vector<std::priority_queue<Lead>> levels_{80};
  std::size_t level_ = 0;
  std::size_t leads_ = 1;
  std::vector<std::uint16_t> likes_ = std::vector<std::uint16_t>(std::size_t{1} << 16U);
};

}  // namespace sindarin::espacios
