// What each starter is told, and the script that it makes of that.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/values/chord.hpp"
#include "base/values/image.hpp"
#include "tooling/assist/picture_search.hpp"
#include "tooling/starters/bar_look.hpp"
#include "tooling/starters/picture_look.hpp"

namespace sindarin::starters {

// The numbers that an answer, and then its setting, may be.
struct Range {
  std::int64_t least;
  std::int64_t most;
};
inline constexpr Range click_periods{20, 3'600'000};
inline constexpr Range timer_periods{1, 100'000};
inline constexpr Range bar_limits{5, 99};
inline constexpr Range tolerances{0, 255};
inline constexpr Range likenesses{0, 100};
inline constexpr Range pauses{0, 3'600'000};
inline constexpr Range cool_downs{1, 3600};

// What all starters need.
struct Basics {
  Language language = Language::English;
  Key stop_key = Key::Pause;
  std::optional<Key> pause_key;
  Chord start_key;
  // A title or a part of one, and then places count from that window's corner. Empty for the whole screen.
  std::string window;
};

struct ClickerAnswers {
  std::int64_t period = 100;  // Milliseconds.
  Button button = Button::Left;
  std::optional<Point> place;  // Otherwise wherever the pointer is.
};

enum class TimerUnit : std::uint8_t { Seconds, Minutes, Milliseconds };
struct TimedKey {
  Chord key;
  std::int64_t period = 5;
  TimerUnit unit = TimerUnit::Seconds;
};
struct TimerAnswers {
  std::vector<TimedKey> keys;
};

struct HealerAnswers {
  Region bar;
  Image picture;  // Of the bar, as it was captured.
  BarLook look;
  std::int64_t limit = 40;
  Chord potion;
  std::optional<Chord> second_key;  // For a game that asks which potion.
  std::int64_t cool_down = 2;       // Seconds.
  // A menu over the bar reads as 0 %. So does a bar that has changed its colour.
  bool waits_while_hidden = true;
};

enum class Gesture : std::uint8_t { Click, DoubleClick, RightClick };
struct PictureAnswers {
  std::vector<Image> frames;  // Any of them will do.
  assist::PictureSearch search{.kind = assist::PictureSearch::Kind::Alike, .likeness = safe_likeness};
  Gesture gesture = Gesture::Click;
  std::int64_t pause = 1000;  // Milliseconds.
};

struct SpreadsheetAnswers {
  std::string path;
  std::vector<std::string> headings;
  Chord between_fields{Key::Tab};
  Chord after_row{Key::Enter};
  std::int64_t pause = 1000;  // Milliseconds.
};

struct Shortcut {
  std::string word;
  std::string text;
};
struct ShortcutAnswers {
  std::vector<Shortcut> shortcuts;
  bool is_instant = false;
};

// Each gives a formatted script with no warnings, or throws a Failure that says why the answers cannot work. Numbers
// must be within their ranges.
std::string script_for(const Basics& basics, const ClickerAnswers& answers);
std::string script_for(const Basics& basics, const TimerAnswers& answers);
std::string script_for(const Basics& basics, const HealerAnswers& answers);
std::string script_for(const Basics& basics, const PictureAnswers& answers);
std::string script_for(const Basics& basics, const SpreadsheetAnswers& answers);
std::string script_for(const Basics& basics, const ShortcutAnswers& answers);

// Where that script looks for that frame of its picture, beside itself.
std::string picture_file_name(Language language, std::size_t frame);

// One that neither stops nor pauses a run, and if possible one that none of those scripts names, so that they can all
// run at once.
Key free_start_key(Key stop_key, std::optional<Key> pause_key, std::span<const std::string> other_scripts);

}  // namespace sindarin::starters
