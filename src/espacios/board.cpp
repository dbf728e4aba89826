#include "espacios/board.hpp"

#include "base/values/random.hpp"

namespace sindarin::espacios {

void shuffle(std::vector<Card>& cards, std::uint64_t seed) {
  Random random(seed);
  for (std::int64_t last = std::ssize(cards) - 1; last > 0; --last)
    std::swap(cards[static_cast<std::size_t>(last)], cards[static_cast<std::size_t>(random.up_to(last))]);
}

Board deal(DealNumber number) {
  std::vector<Card> pack;
  pack.reserve(cells);
  for (Cell cell = 0; cell < cells; ++cell)
    pack.push_back(column_of(cell) == 0 ? Card{} : Card{column_of(cell) + 1, static_cast<Suit>(row_of(cell))});
  shuffle(pack, number);
  Board board;
  for (Cell cell = 0; const Card card : pack) board[cell++] = card;
  return board;
}

}  // namespace sindarin::espacios
