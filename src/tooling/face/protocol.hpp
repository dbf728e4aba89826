// What a run and the helper that has its windows say to each other. Both are of one release, so this is no stored
// format.
#pragma once

#include <deque>
#include <variant>

#include "base/values/palette.hpp"
#include "runtime/face/face.hpp"

namespace sindarin::face {

// Given as the only argument, it makes the Studio's program that helper.
inline constexpr std::string_view flag = "--face";

// The first order.
struct Introduction {
  std::string name;  // Of the macro.
  Language language = Language::English;
  Palette palette = Palette::System;
  Key stop_key = Key::Pause;
  std::string pause_key;     // Its name; empty for none.
  bool shows_label = false;  // That says that the macro runs, or has failed. A pause is shown in any case.
};
struct ShowStatus {
  std::string text;
  Point corner = nowhere;  // For the usual place.
};
struct ShowActivity {
  Activity activity = Activity::Running;
  int seconds_to_start = 0;
};
struct Highlight {
  Region region;
};
struct Notify {
  std::string text;
};
struct Ask {
  std::uint64_t number = 0;
  Question question;
};
struct Withdraw {
  std::uint64_t number = 0;
};
// The last order. If the orders end without one, the run has crashed.
struct Farewell {
  bool was_stopped = false;
  std::string error;  // Empty if there was none.
};
using Order = std::variant<Introduction, ShowStatus, ShowActivity, Highlight, Notify, Ask, Withdraw, Farewell>;

inline constexpr std::size_t most_frames = 32;
// Of what a loop can send faster than anyone could see it, only the newest are kept.
void add_thinned(std::deque<Order>& waiting, Order order);

// Once the dialog has gone and the keys are back where they were, also if it was withdrawn.
struct Answer {
  std::uint64_t number = 0;
  bool is_given = false;  // Or else it was cancelled, or answered with no.
  std::string text;
  std::size_t option = 0;
};

// Each is one line.
std::string encode(const Order& order);
std::string encode(const Answer& answer);
std::optional<Order> decode_order(std::string_view line);
std::optional<Answer> decode_answer(std::string_view line);

}  // namespace sindarin::face
