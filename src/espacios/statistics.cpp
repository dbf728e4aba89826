#include "espacios/statistics.hpp"

namespace sindarin::espacios {

Entry count_move(SavedGame& saved) {
  const Table& table = saved.game.table();
  const Counted before = saved.counted;
  saved.counted = std::max(before, is_won(table) ? Counted::AsWon : Counted::AsPlayed);
  return {.rules = table.rules,
          .begins = before == Counted::No,
          .wins = before != Counted::AsWon && is_won(table),
          .score = score(table),
          .hints = saved.hints,
          .seconds = std::max<std::int64_t>(saved.stopwatch.time() / std::chrono::seconds(1), 1),
          .day = saved.day};
}

Entry count_leaving(const SavedGame& saved) {
  return {.rules = saved.game.table().rules, .gives_up = saved.counted == Counted::AsPlayed};
}

void add(const Entry& entry, Statistics& statistics) {
  Record& record = statistics.at(static_cast<std::size_t>(entry.rules));
  record.best_score = std::max<std::int64_t>(record.best_score, entry.score);
  if (entry.begins) ++record.played;
  if (entry.gives_up) record.streak = 0;
  if (!entry.wins) return;
  ++record.won;
  record.best_streak = std::max(record.best_streak, ++record.streak);
  if (entry.hints == Hints::Used) ++record.won_with_hints;
  if (entry.hints == Hints::None) {
    ++record.won_without_hints;
    if (record.best_seconds == 0 || entry.seconds < record.best_seconds) record.best_seconds = entry.seconds;
  }
  if (entry.day && *entry.day > record.last_day) {
    record.days = record.days_on(*entry.day) + 1;
    record.best_days = std::max(record.best_days, record.days);
    record.last_day = *entry.day;
  }
}

}  // namespace sindarin::espacios
