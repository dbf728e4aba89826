// What is worth knowing of a position when suits matter. Each trait has a weight, learned from deals that were won.
#pragma once

#include <algorithm>
#include <span>

#include "espacios/solver/position.hpp"

namespace sindarin::espacios {
namespace traits {

// A trait for each pair of numbers below those sizes.
struct Grid {
  unsigned first;
  unsigned height;
  unsigned width;

  [[nodiscard]] constexpr unsigned at(unsigned row, unsigned column) const { return first + (row * width) + column; }
  [[nodiscard]] constexpr Grid then(unsigned down, unsigned across) const { return {at(height, 0), down, across}; }
};

inline constexpr unsigned longest_route = 15;
inline constexpr unsigned stages = 7;

inline constexpr Grid rank_and_column{0, 14, 14};
inline constexpr Grid rank_and_offset = rank_and_column.then(14, 26);  // From the card that it must follow.
inline constexpr Grid rank_and_neighbour = rank_and_offset.then(14, 14);
inline constexpr Grid sequence_and_blocker = rank_and_neighbour.then(13, 14);
inline constexpr Grid sequence_and_wait = sequence_and_blocker.then(13, longest_route + 2);  // For a gap to get there.
inline constexpr Grid king_and_wait = sequence_and_wait.then(14, longest_route + 2);
inline constexpr Grid route_and_end = king_and_wait.then(longest_route + 1, 14);
inline constexpr Grid stage_and_first_gain = route_and_end.then(stages, longest_route + 2);
inline constexpr Grid stage_and_live_gaps = stage_and_first_gain.then(stages, rows + 1);
inline constexpr Grid stage_and_all_routes = stage_and_live_gaps.then(stages, 41);
inline constexpr Grid sequence_and_next = stage_and_all_routes.then(3 * 13, 13);  // In their order of length.
inline constexpr unsigned count = sequence_and_next.then(0, 0).first;

inline constexpr auto columns_by_place = [] {
  std::array<std::uint8_t, Position::places> all{};
  for (unsigned each = 0; each < all.size(); ++each) all[each] = static_cast<std::uint8_t>(each % Position::stride);
  return all;
}();

constexpr unsigned column_at(unsigned place) {
  return columns_by_place[place];
}

template <typename Visit>
void of_cards(const Position& position, Visit& visit) {
  for (unsigned suit = 0; suit < 64; suit += 16) {
    for (unsigned rank = 2, before = 0; rank <= king; ++rank) {
      const unsigned place = position.place_of(suit + rank);
      visit(rank_and_column.at(rank, column_at(place)));
      visit(rank_and_offset.at(rank, rank == 2 || place == before + 1 ? 0 : 13 + column_at(place) - column_at(before)));
      visit(rank_and_neighbour.at(rank, Position::rank_of(position.at(place - 1))));
      before = place;
    }
  }
}

// By place: after how many moves a gap could be there, if it alone were played.
using Waits = std::array<std::uint8_t, Position::places + 1>;

// `frontier` has the place after each row's sequence.
template <typename Visit>
Waits of_routes(const Position& position, std::uint64_t frontier, unsigned stage, Visit& visit) {
  Waits waits;
  waits.fill(longest_route + 1);
  unsigned live = 0;
  unsigned total = 0;
  for (unsigned index = 0; index < rows; ++index) {
    unsigned place = position.gap_place(index);
    unsigned first_gain = longest_route + 1;
    unsigned length = 0;
    for (;; place = position.place_of(position.at(place - 1) + 1), ++length) {
      waits[place] = std::min(waits[place], static_cast<std::uint8_t>(length));
      if (((frontier >> place) & 1U) != 0) first_gain = std::min(first_gain, length);
      if (length == longest_route || column_at(place) == 1 || Position::ends_gap(position.at(place - 1))) break;
    }
    const bool starts_row = column_at(place) == 1;
    visit(route_and_end.at(length, position.at(place - 1) == Position::gap ? 0 : column_at(place)));
    visit(stage_and_first_gain.at(stage, first_gain));
    live += length > 0 || starts_row ? 1 : 0;
    total += length + (starts_row ? 8 : 0);
  }
  visit(stage_and_live_gaps.at(stage, live));
  visit(stage_and_all_routes.at(stage, std::min(total, stage_and_all_routes.width - 1)));
  return waits;
}

}  // namespace traits

// Calls `visit` with the number of each trait that the position has, as often as it has it.
template <typename Visit>
void for_each_trait(const Position& position, Visit visit) {
  using namespace traits;
  of_cards(position, visit);
  std::array<unsigned, rows> lengths{};
  std::uint64_t frontier = 0;
  unsigned placed = 0;
  for (unsigned row = 0; row < rows; ++row) {
    placed += lengths[row] = position.sequence(row);
    if (lengths[row] < 12) frontier |= std::uint64_t{1} << ((row * Position::stride) + lengths[row] + 1);
  }
  const Waits waits = of_routes(position, frontier, placed / 8, visit);
  for (unsigned row = 0; row < rows; ++row) {
    const unsigned place = (row * Position::stride) + lengths[row] + 1;
    const unsigned last = position.place_of((row * 16) + king);
    visit(sequence_and_blocker.at(lengths[row], Position::rank_of(position.at(place))));
    visit(sequence_and_wait.at(lengths[row], waits[place]));
    visit(king_and_wait.at(column_at(last), waits[last]));
  }
  std::ranges::sort(lengths);
  for (unsigned i = 0; i + 1 < rows; ++i) visit(sequence_and_next.at((13 * i) + lengths[i], lengths[i + 1]));
}

// A weight of this much makes a win e times as likely.
inline constexpr int weight_unit = 128;
using Weights = std::span<const std::int16_t, traits::count>;
Weights learned_weights();

}  // namespace sindarin::espacios
