#include "espacios/solver/position.hpp"

namespace sindarin::espacios {
namespace {

Position::Layout layout_of(const Board& board) {
  Position::Layout layout;
  layout.fill(Position::wall);
  for (Cell cell = 0; cell < cells; ++cell)
    layout.at(static_cast<std::size_t>(cell) + static_cast<std::size_t>(row_of(cell)) + 1) =
        static_cast<std::uint8_t>((static_cast<int>(board[cell].suit) * 16) + board[cell].rank);
  return layout;
}

}  // namespace

Position::Position(const Table& table) : Position(layout_of(table.board), table.rules) {}

Position::Position(const Layout& layout, Rules rules) : layout_(layout), rules_(rules) {
  for (unsigned place = 0; place < places; ++place) places_[layout[place]] = static_cast<std::uint8_t>(place);
  const std::uint8_t* next = layout.data();
  for (std::uint8_t& place : gaps_) {
    next =
        static_cast<const std::uint8_t*>(std::memchr(next + 1, gap, static_cast<std::size_t>(&layout.back() - next)));
    place = static_cast<std::uint8_t>(next - layout.data());
  }
}

Move Position::move_of(Step step) const {
  const auto cell_of = [](unsigned place) { return static_cast<Cell>(place - (place / stride) - 1); };
  return {cell_of(step.from), cell_of(gaps_[step.gap_index])};
}

}  // namespace sindarin::espacios
