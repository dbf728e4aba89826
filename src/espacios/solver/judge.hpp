#pragma once

#include "espacios/solver/position.hpp"

namespace sindarin::espacios {

// Guesses how near a position is to a win: the sum of its two parts, and the more the better.
class Judge {
 public:
  // Each seed but 0 weighs things differently.
  Judge(Rules rules, std::uint64_t seed);

  [[nodiscard]] int of_card(unsigned card, unsigned place) const { return worth_[place][Position::rank_of(card)]; }
  [[nodiscard]] int of_cards(const Position& position) const;
  [[nodiscard]] int of_rows_and_gaps(const Position& position) const;

 private:
  struct Weights {
    int column_too_far;
    int column_too_near;
    int king_at_the_end;
    int in_sequence;
    int for_balance;  // A row's first cards count for more, since a row that is finished early holds a gap idle.
    int gap_after_king;
    int gap_after_last_king;
  };
  static Weights weights_for(Rules rules);

  Weights weights_;
  std::array<std::array<int, 16>, Position::places> worth_{};
};

}  // namespace sindarin::espacios
