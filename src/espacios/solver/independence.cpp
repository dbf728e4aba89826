#include "espacios/solver/independence.hpp"

namespace sindarin::espacios {
namespace {

using Places = std::uint64_t;

constexpr Places only(unsigned place) {
  return Places{1} << place;
}

// Of a set of gaps.
constexpr unsigned size_of(unsigned set) {
  return (0x4332'3221'3221'2110U >> (4 * set)) & 7U;
}

// Where a gap would go if it alone were played.
Places route_of(const Position& position, unsigned place, Places route = 0) {
  while ((route & only(place)) == 0) {
    route |= only(place);
    const unsigned left = position.at(place - 1);
    if (Position::ends_gap(left)) break;
    if (left == Position::wall) {
      position.for_each_taker(place, [&](unsigned from) { route = route_of(position, from, route); });
    } else {
      place = position.place_of(left + 1);
    }
  }
  return route;
}

struct Gaps {
  unsigned live = 0;
  // For each, the places at which another gap would disturb its moves.
  std::array<Places, rows> touchy{};
};

Gaps gaps_of(const Position& position) {
  Gaps gaps;
  for (unsigned index = 0; index < rows; ++index) {
    const unsigned place = position.gap_place(index);
    // Its neighbour may leave first, or its card be followed by the next one, or go to another row's start.
    gaps.touchy[index] = only(place - 1);
    position.for_each_taker(place, [&](unsigned from) {
      gaps.live |= 1U << index;
      if (position.at(place - 1) == Position::wall) gaps.touchy[index] |= only(from);
      if (Position::rank_of(position.at(from)) != king) gaps.touchy[index] |= only(from + 1);
    });
  }
  return gaps;
}

// Where the cards are that could follow the one at `leader`, on the places from `first` to `last`.
Places followers_of(const Position& position, unsigned leader, unsigned first, unsigned last) {
  const unsigned card = position.at(leader);
  Places found = 0;
  if (card == Position::gap) return found;
  for (unsigned further = first - leader; leader + further <= last && Position::rank_of(card) + further <= king;
       ++further) {
    found |= only(position.place_of(card + further));
    for (unsigned suit = 16; suit < 64 && card == Position::wall; suit += 16)
      found |= only(position.place_of(suit + card + further));
  }
  return found;
}

// Adds every place that could become a gap, as if a place that once was one stayed so, and a card stayed wherever it
// had once been. So it errs only by adding too many. A card moves only into gaps, which means that only its present
// place can be new. `open` has been worked through, and `waiting` has not. It gives up once it meets `fatal`.
Places spread(const Position& position, Places open, Places waiting, Places fatal) {
  Places known = open | waiting;
  while (waiting != 0 && (known & fatal) == 0) {
    const auto place = static_cast<unsigned>(std::countr_zero(waiting));
    open |= only(place);
    const unsigned last = place + static_cast<unsigned>(std::countr_one(open >> place)) - 1;
    unsigned leader = place;
    while ((open & only(leader)) != 0) known |= followers_of(position, --leader, place, last);
    waiting = known & ~open;
  }
  return known;
}

}  // namespace

unsigned gaps_that_suffice(const Position& position) {
  const auto [live, touchy] = gaps_of(position);
  if (size_of(live) < 2) return live;
  // By set of gaps: what they could reach each alone, and where they can be disturbed.
  std::array<Places, 16> reach{};
  std::array<Places, 16> fatal{};
  for (unsigned index = 0; index < rows; ++index) {
    const Places alone = route_of(position, position.gap_place(index));
    for (unsigned set = 0; set < 1U << index; ++set) {
      reach[set | (1U << index)] = reach[set] | alone;
      fatal[set | (1U << index)] = fatal[set] | touchy[index];
    }
  }
  constexpr std::array<std::uint8_t, 14> smallest_first = {1, 2, 4, 8, 3, 5, 6, 9, 10, 12, 7, 11, 13, 14};
  for (const unsigned set : smallest_first) {
    const Places others = reach[set ^ 15U];
    if ((set & ~live) != 0 || set == live || (others & fatal[set]) != 0) continue;
    // Routes can change one another only where they touch.
    const Places touching = others & ((others << 1U) | (others >> 1U));
    if ((spread(position, others & ~touching, touching, fatal[set]) & fatal[set]) == 0) return set;
  }
  return live;
}

unsigned gaps_that_seem_to_suffice(const Position& position) {
  const auto [live, touchy] = gaps_of(position);
  if (size_of(live) < 2) return live;
  std::array<Places, rows> routes{};
  for (unsigned index = 0; index < rows; ++index) routes[index] = route_of(position, position.gap_place(index));
  std::array<unsigned, rows> bound{};
  for (unsigned index = 0; index < rows; ++index) {
    for (unsigned other = 0; other < rows; ++other)
      bound[index] |= static_cast<unsigned>(other == index || (routes[other] & touchy[index]) != 0) << other;
  }
  for (unsigned other = 0; other < rows; ++other) {
    for (unsigned& set : bound) set |= ((set >> other) & 1U) * bound[other];
  }
  unsigned fewest = live;
  for (const unsigned set : bound) {
    if ((set & live) != 0 && size_of(set & live) < size_of(fewest)) fewest = set & live;
  }
  return fewest;
}

}  // namespace sindarin::espacios
