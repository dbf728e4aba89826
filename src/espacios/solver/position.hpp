#pragma once

#include <bit>
#include <cstring>
#include <utility>

#include "espacios/rules.hpp"

namespace sindarin::espacios {

// The board as the searches need it. What they find is replayed through `play` before anyone sees it.
class Position {
 public:
  // Each row has a wall before it, so that every place has a left neighbour.
  static constexpr unsigned stride = columns + 1;
  static constexpr unsigned places = rows * stride;
  // A card is 16 times its suit plus its rank, so its successor is one more. A wall is an ace.
  static constexpr unsigned gap = 0;
  static constexpr unsigned wall = 1;
  using Layout = std::array<std::uint8_t, places>;

  struct Step {
    std::uint8_t from = 0;
    std::uint8_t gap_index = 0;
  };
  struct Steps {
    std::array<Step, 16> all;
    unsigned count = 0;

    [[nodiscard]] const Step* begin() const { return all.data(); }
    [[nodiscard]] const Step* end() const { return all.data() + count; }
  };

  explicit Position(const Table& table);
  Position(const Layout& layout, Rules rules);

  static constexpr unsigned rank_of(unsigned card) { return card & 15U; }
  static constexpr bool ends_gap(unsigned left) { return left == gap || rank_of(left) == king; }

  [[nodiscard]] const Layout& layout() const { return layout_; }
  [[nodiscard]] Rules rules() const { return rules_; }
  [[nodiscard]] unsigned at(unsigned place) const { return layout_[place]; }
  [[nodiscard]] unsigned place_of(unsigned card) const { return places_[card]; }
  [[nodiscard]] unsigned gap_place(unsigned index) const { return gaps_[index]; }

  // Calls `visit` with the place of each card that could go to a place if it were a gap.
  template <typename Visit>
  void for_each_taker(unsigned place, Visit visit) const {
    const unsigned left = layout_[place - 1];
    if (ends_gap(left)) return;
    if (left != wall && rules_ != Rules::Amstrad) {
      visit(unsigned{places_[left + 1]});
    } else if (rules_ == Rules::Fixed) {
      visit(unsigned{places_[(place / stride * 16) + 2]});
    } else {
      for (unsigned card = rank_of(left) + 1; card < places_.size(); card += 16) {
        if (rules_ != Rules::Montana || layout_[places_[card] - 1U] != wall) visit(unsigned{places_[card]});
      }
    }
  }

  // Of the gaps whose bits are set.
  [[nodiscard]] Steps steps(unsigned gap_set = 15) const {
    Steps found;
    for (; gap_set != 0; gap_set &= gap_set - 1) {
      const auto index = static_cast<std::uint8_t>(std::countr_zero(gap_set));
      for_each_taker(gaps_[index],
                     [&](unsigned from) { found.all[found.count++] = {static_cast<std::uint8_t>(from), index}; });
    }
    return found;
  }

  // Gives the step that takes it back.
  Step take(Step step) {
    const std::uint8_t to = std::exchange(gaps_[step.gap_index], step.from);
    places_[layout_[to] = std::exchange(layout_[step.from], gap)] = to;
    return {to, step.gap_index};
  }

  [[nodiscard]] Move move_of(Step step) const;

  // How many cards stand in sequence from the row's start.
  [[nodiscard]] unsigned sequence(unsigned row) const {
    const std::uint8_t* const cards = &layout_[(row * stride) + 1];
    const unsigned two = (rules_ == Rules::Fixed ? row * 16 : cards[0] & 48U) + 2;
    const unsigned ignored = rules_ == Rules::Amstrad ? 48 : 0;
    unsigned length = 0;
    while ((cards[length] | ignored) == ((two + length) | ignored)) ++length;
    return length;
  }
  [[nodiscard]] bool is_won() const {
    return sequence(0) == 12 && sequence(1) == 12 && sequence(2) == 12 && sequence(3) == 12;
  }

  // Equal for positions that the rules cannot tell apart.
  using Key = std::array<std::uint64_t, places / 8>;
  [[nodiscard]] Key key() const { return key_of(layout_, rules_); }
  static Key key_of(const Layout& layout, Rules rules) {
    auto words = std::bit_cast<Key>(layout);
    for (std::uint64_t& word : words) word &= rules == Rules::Amstrad ? 0x0F0F0F0F0F0F0F0FU : ~std::uint64_t{0};
    return words;
  }
  static std::uint64_t hash_of(const Key& key) {
    std::uint64_t hash = 0;
    for (const std::uint64_t word : key) {
      hash = (hash ^ word) * 0x9E3779B97F4A7C15U;
      hash ^= hash >> 29U;
    }
    return hash;
  }

 private:
  Layout layout_;
  std::array<std::uint8_t, 64> places_{};  // By card.
  std::array<std::uint8_t, rows> gaps_{};
  Rules rules_;
};

}  // namespace sindarin::espacios
