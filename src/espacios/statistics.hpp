#pragma once

#include "espacios/saved_game.hpp"

namespace sindarin::espacios {

// Under one set of rules.
struct Record {
  std::int64_t played = 0;
  std::int64_t won = 0;
  std::int64_t best_score = 0;
  // The wins that are in neither date from before hints were noted.
  std::int64_t won_without_hints = 0;
  std::int64_t won_with_hints = 0;
  std::int64_t streak = 0;
  std::int64_t best_streak = 0;
  std::int64_t best_seconds = 0;  // Of a win without hints; 0 if there is none.
  // Days in a row whose deal was won, up to `last_day`.
  std::int64_t days = 0;
  std::int64_t best_days = 0;
  Day last_day = 0;

  [[nodiscard]] std::int64_t days_on(Day today) const { return today <= last_day + 1 ? days : 0; }
  friend bool operator==(const Record&, const Record&) = default;
};
using Statistics = std::array<Record, rules_names.size()>;

// What one step of a game adds. It is kept apart until it is saved, since another window may add its own meanwhile.
struct Entry {
  Rules rules = Rules::Amstrad;
  bool begins = false;
  bool wins = false;
  bool gives_up = false;
  int score = 0;
  Hints hints = Hints::None;
  std::int64_t seconds = 0;
  std::optional<Day> day;
};

// To be called after each move.
Entry count_move(SavedGame& saved);
// To be called before another game takes its place.
Entry count_leaving(const SavedGame& saved);
void add(const Entry& entry, Statistics& statistics);

}  // namespace sindarin::espacios
