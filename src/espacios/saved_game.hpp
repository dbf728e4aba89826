#pragma once

#include "espacios/game.hpp"
#include "espacios/grade.hpp"
#include "espacios/stopwatch.hpp"

namespace sindarin::espacios {

// How far the statistics have counted a game, so that undoing and winning again counts once.
enum class Counted : std::uint8_t { No, AsPlayed, AsWon };

// `Unknown` is for a game that was begun before hints were noted.
enum class Hints : std::uint8_t { None, Used, Unknown };

// The game on the table, and the player's choices, which outlast it.
struct SavedGame {
  Game game;
  Counted counted = Counted::No;
  std::string theme;
  Hints hints = Hints::None;
  Stopwatch stopwatch;
  std::optional<Day> day;                    // If it is the deal of a day.
  std::optional<Grade> level = Grade::Easy;  // Of new games. With none, any deal will do.
  bool highlights = true;

  void begin(Game fresh, std::optional<Day> its_day) {
    *this = {.game = std::move(fresh), .theme = theme, .day = its_day, .level = level, .highlights = highlights};
  }
};

}  // namespace sindarin::espacios
