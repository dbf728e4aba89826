#pragma once

#include <functional>

#include "wired/state/room_state.hpp"

namespace sindarin::wired {

// In the order of their words.
enum class Event : std::uint8_t {
  Fire,
  Unmet,
  Var,
  Give,
  Remove,
  Skip,
  Signal,
  Call,
  Message,
  Log,
  Moved,
  Hit,
  Placed,
  Taken,
  Kick
};

// Its word in a trace, and its label.
const Choice& choice_for(Event event);

// One line of the explanation of what a room does.
struct Explanation {
  Duration time;
  Event event;
  Message subject;  // A trace has the English one.
  Span span;        // Of the box or the stack; empty for what came from outside.
};

// What a room tells the world. Any of them may throw.
struct Listener {
  std::function<void(const Explanation&)> explain;  // Without one, no time goes into explanations.
  // A stack has fired, and whether its conditions held.
  std::function<void(std::uint32_t stack, bool held)> ran;
  // With no user, it is for the whole room.
  std::function<void(std::optional<Holder> user, std::string_view text)> message = [](std::optional<Holder>,
                                                                                      std::string_view) {};
  std::function<void(std::string_view antenna)> signal = [](std::string_view) {};
  std::function<void(const Diagnostic&)> warn = [](const Diagnostic&) {};
  std::function<void()> check_for_stop = [] {};
};

}  // namespace sindarin::wired
