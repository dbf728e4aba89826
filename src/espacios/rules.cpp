#include "espacios/rules.hpp"

#include "espacios/messages.hpp"
#include "espacios/notation.hpp"

namespace sindarin::espacios {
namespace {

enum class Fault : std::uint8_t { None, NoCard, NoGap, AfterGap, AfterKing, Locked, WrongCard };

// What a live gap takes. Its suit matters only if `needs_suit`.
struct Wanted {
  Card card;
  bool needs_suit = false;
};

Wanted wanted_at(const Table& table, Cell cell) {
  if (column_of(cell) == 0) return {{2, static_cast<Suit>(row_of(cell))}, table.rules == Rules::Fixed};
  const Card left = table.board[cell - 1];
  return {{left.rank + 1, left.suit}, table.rules != Rules::Amstrad};
}

bool fits(Card card, Wanted wanted) {
  return card.rank == wanted.card.rank && (!wanted.needs_suit || card.suit == wanted.card.suit);
}

Fault fault_of(const Table& table, Move move) {
  if (table.board[move.from].is_gap()) return Fault::NoCard;
  if (!table.board[move.to].is_gap()) return Fault::NoGap;
  if (is_dead_gap(table.board, move.to)) return table.board[move.to - 1].is_gap() ? Fault::AfterGap : Fault::AfterKing;
  if (!fits(table.board[move.from], wanted_at(table, move.to))) return Fault::WrongCard;
  return table.rules == Rules::Montana && is_in_place(table, move.from) ? Fault::Locked : Fault::None;
}

Message explain(Fault fault, const Table& table, Move move) {
  switch (fault) {
    case Fault::NoCard: return msg::gaps_no_card(row_of(move.from) + 1, column_of(move.from) + 1);
    case Fault::NoGap: return msg::gaps_no_gap(row_of(move.to) + 1, column_of(move.to) + 1);
    case Fault::AfterGap: return msg::gaps_after_gap();
    case Fault::AfterKing: return msg::gaps_after_king();
    case Fault::Locked: return msg::gaps_locked();
    default: break;
  }
  const auto [card, needs_suit] = wanted_at(table, move.to);
  return needs_suit ? msg::gaps_takes_card(with_symbol(card), with_symbol(table.board[move.from]))
                    : msg::gaps_takes_rank(rank_name(card.rank), with_symbol(table.board[move.from]));
}

// Each row keeps its sequence and gets a gap after it.
Table redealt(Table table) {
  std::vector<Card> loose;
  std::vector<Cell> free_cells;
  std::uint64_t seed = table.number;
  Board kept;
  for (Cell cell = 0; cell < cells; ++cell) {
    const Card card = table.board[cell];
    seed = (seed * 1'000'003) + static_cast<std::uint64_t>((card.rank * rows) + static_cast<int>(card.suit));
    if (is_in_place(table, cell)) {
      kept[cell] = card;
      continue;
    }
    if (!card.is_gap()) loose.push_back(card);
    if (column_of(cell) != 0 && !is_in_place(table, cell - 1)) free_cells.push_back(cell);
  }
  shuffle(loose, seed);
  for (std::size_t i = 0; i < loose.size(); ++i) kept[free_cells.at(i)] = loose[i];
  table.board = kept;
  ++table.redeals_made;
  return table;
}

}  // namespace

std::variant<Table, Message> play(const Table& table, Move move) {
  if (move == redeal) {
    if (can_redeal(table)) return redealt(table);
    if (table.rules != Rules::Montana) return msg::gaps_no_redeals();
    return table.redeals_left() == 0 || is_won(table) ? msg::gaps_no_redeal_left() : msg::gaps_not_stuck();
  }
  if (std::min(move.from, move.to) < 0 || std::max(move.from, move.to) >= cells) return msg::gaps_off_the_board();
  if (const Fault fault = fault_of(table, move); fault != Fault::None) return explain(fault, table, move);
  Table after = table;
  std::swap(after.board[move.from], after.board[move.to]);
  return after;
}

std::vector<Move> legal_moves(const Table& table) {
  std::vector<Move> moves;
  for (Cell to = 0; to < cells; ++to) {
    for (Cell from = 0; from < cells && table.board[to].is_gap(); ++from) {
      if (fault_of(table, {from, to}) == Fault::None) moves.push_back({from, to});
    }
  }
  return moves;
}

bool is_dead_gap(const Board& board, Cell cell) {
  return board[cell].is_gap() && column_of(cell) != 0 && (board[cell - 1].is_gap() || board[cell - 1].rank == king);
}

bool is_in_place(const Table& table, Cell cell) {
  if (table.board[cell].rank != column_of(cell) + 2) return false;
  if (table.rules == Rules::Amstrad) return true;
  return fits(table.board[cell], wanted_at(table, cell)) && (column_of(cell) == 0 || is_in_place(table, cell - 1));
}

int score(const Table& table) {
  int total = 0;
  for (Cell cell = 0; cell < cells; ++cell) total += is_in_place(table, cell) ? 1 : 0;
  return total;
}

bool can_redeal(const Table& table) {
  return table.redeals_left() > 0 && !is_won(table) && legal_moves(table).empty();
}

}  // namespace sindarin::espacios
