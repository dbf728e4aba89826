// What the Studio and its worker say to each other. A macro runs in a process of its own, so that nothing it does can
// take the Studio down, and its keys come up if the Studio dies. Both ends are one program, so this is no stored
// format.
#pragma once

#include <variant>

#include "base/values/image.hpp"
#include "base/values/palette.hpp"
#include "runtime/run.hpp"
#include "runtime/services/onlooker.hpp"
#include "runtime/tasks/debugger.hpp"
#include "tooling/moments/test_draft.hpp"
#include "tooling/script_tests.hpp"
#include "tooling/script_text.hpp"

namespace sindarin::worker {

enum class Mode : std::uint8_t { Run, PrivateRun, Debug, DryRun, Test, DraftTest, Record, PrivateRecord };

constexpr bool is_recording(Mode mode) {
  return mode == Mode::Record || mode == Mode::PrivateRecord;
}

constexpr bool is_private(Mode mode) {
  return mode == Mode::PrivateRun || mode == Mode::PrivateRecord;
}

struct SeenWindow {
  std::string title;
  Region area;
};

// The first order, and the only one that most workers get.
struct Assignment {
  Mode mode = Mode::Run;
  ScriptText script;
  Language language = Language::English;
  std::string attach;  // Empty for no window.
  int countdown = 0;
  Key stop_key = Key::Pause;
  std::string pause_key;     // As `--pause-key` takes it. If it is empty, SINDARIN_PAUSE_KEY counts.
  bool shows_label = false;  // That says on the screen that the macro runs, is paused or has failed.
  bool is_watched = false;   // By the Studio, which shows where it is and what it saw. The panel does not.
  Palette palette = Palette::System;
  WindowId studio_window = 0;
  std::string launch;               // For a private desktop.
  Image screen;                     // For a dry run: the screen,
  std::vector<SeenWindow> windows;  // and the windows in it.
  moments::Circumstances moment;    // For drafting a test,
  std::string picture;              // with its file as the script would write it.
  Debugger::Breakpoints breakpoints;
  Debugger::Move first_move = Debugger::Move::Continue;
};
struct SetBreakpoints {
  Debugger::Breakpoints breakpoints;
};
struct Go {
  Debugger::Move move = Debugger::Move::Continue;
};
// As a press of the stop key: a second one cuts `on stop` short.
struct StopNow {};
struct SetPaused {
  bool is_paused = false;
};
using Order = std::variant<Assignment, SetBreakpoints, Go, StopNow, SetPaused>;

struct Printed {
  std::string text;  // With its line end.
};
struct Countdown {
  int seconds_left = 0;  // Zero once it has begun.
};
struct TimelineEvent {
  std::int64_t milliseconds = 0;
  std::string name;
  std::string subject;
  std::string file;
  std::size_t line = 0;
};
struct Halted {
  std::vector<FrameView> calls;
};
struct Recorded {
  std::string script;  // All of it so far.
};
// By the pause key or by an order.
struct PauseChanged {
  bool is_paused = false;
};
// What `status` last gave, a few times a second at most.
struct StatusChanged {
  std::string text;
};
struct Running {
  Onlooker::Lines lines;
};
// It goes ahead of any input that could reach the Studio, and covers all of its kind for a period.
struct Sending {
  static constexpr std::chrono::milliseconds period{200};
  bool is_click = false;
};
struct HotkeyWanted {
  std::vector<Key> keys;
};
struct Ended {
  Ending ending = Ending::Finished;
  int status = 0;
};
using Notice = std::variant<Printed, Diagnostic, Countdown, TimelineEvent, TestResult, Halted, Recorded, PauseChanged,
                            StatusChanged, Running, Sending, HotkeyWanted, moments::Moment, moments::TestDraft, Ended>;

// Each is one line.
std::string encode(const Order& order);
std::string encode(const Notice& notice);
std::optional<Order> decode_order(std::string_view line);
std::optional<Notice> decode_notice(std::string_view line);

}  // namespace sindarin::worker
