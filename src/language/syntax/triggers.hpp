// The one declaration of each kind of handler. Parsing, checking, compiling and `help` all follow from it; what starts
// such a handler is in runtime/triggers/.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "language/types/type.hpp"

namespace sindarin {

enum class TriggerId : std::uint8_t { Key, Release, Hold, Text, Every, Time, Signal, Error, Stop, When, Remap };

struct TriggerDeclaration {
  // What stands between its words and its block.
  enum class Takes : std::uint8_t {
    Nothing,
    Value,      // Worked out once, when the run reaches the handler.
    Duration,   // The same, with an optional unit.
    Variable,   // A name for the value that the trigger hands to the block.
    Condition,  // The handler itself waits for it to come true, and then for it to be false again.
  };

  // What may follow that, besides `only`, which all but the first may have.
  enum class Options : std::uint8_t {
    None,
    Reach,  // `passing` or `blocking`
    Instantly,
    StandIn,  // `to` and `tapped`, and then no block.
  };

  TriggerId id;
  std::vector<std::string_view> words;  // That may follow `on`, the main one first. None for `when` and `remap`.
  Takes takes = Takes::Nothing;
  Type type = Type::Number;
  Options options = Options::None;

  // "on key"
  [[nodiscard]] std::string name() const {
    if (!words.empty()) return "on " + std::string(words.front());
    return id == TriggerId::When ? "when" : "remap";
  }
  // "on every duration { ... }"
  [[nodiscard]] std::string form() const;
  [[nodiscard]] bool has_block() const { return options != Options::StandIn; }
};

std::span<const TriggerDeclaration> all_triggers();

const TriggerDeclaration& trigger(TriggerId id);

}  // namespace sindarin
