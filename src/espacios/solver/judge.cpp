#include "espacios/solver/judge.hpp"

#include "base/values/random.hpp"

namespace sindarin::espacios {

// Tuned on deals from 1,000,000 on, which the benchmark therefore does not use.
Judge::Weights Judge::weights_for(Rules rules) {
  return rules == Rules::Amstrad ? Weights{-8, -28, 8, 85, 5, -25, -18} : Weights{-22, -1, 20, 17, 3, -58, -17};
}

Judge::Judge(Rules rules, std::uint64_t seed) : weights_(weights_for(rules)) {
  if (seed != 0) {
    // A deal that defeats one way of judging usually yields at once to another.
    Random random(seed);
    for (int* weight : {&weights_.column_too_far, &weights_.column_too_near, &weights_.king_at_the_end,
                        &weights_.in_sequence, &weights_.gap_after_king, &weights_.gap_after_last_king})
      *weight = *weight * (1 << random.up_to(6)) / 8;
  }
  for (unsigned place = 0; place < Position::places; ++place) {
    const auto column = static_cast<int>(place % Position::stride);
    for (int rank = 2; rank <= king; ++rank) {
      const int excess = column - (rank - 1);
      worth_[place][static_cast<unsigned>(rank)] =
          excess > 0 ? excess * weights_.column_too_far : -excess * weights_.column_too_near;
    }
    if (column == columns) worth_[place][king] += weights_.king_at_the_end;
  }
}

int Judge::of_cards(const Position& position) const {
  int worth = 0;
  for (unsigned place = 1; place < Position::places; ++place) worth += of_card(position.at(place), place);
  return worth;
}

int Judge::of_rows_and_gaps(const Position& position) const {
  int worth = 0;
  for (unsigned index = 0; index < rows; ++index) {
    const auto length = static_cast<int>(position.sequence(index));
    worth += length * (weights_.in_sequence + (weights_.for_balance * (12 - length)));
    unsigned left = position.gap_place(index) - 1;
    while (position.at(left) == Position::gap) --left;
    if (Position::rank_of(position.at(left)) == king)
      worth += left % Position::stride == 12 ? weights_.gap_after_last_king : weights_.gap_after_king;
  }
  return worth;
}

}  // namespace sindarin::espacios
