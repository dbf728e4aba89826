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

enum class TriggerId : std::uint8_t { Key, Every, Signal, Stop, When };

struct TriggerDeclaration {
  // What stands between its words and its block.
  enum class Takes : std::uint8_t {
    Nothing,
    Value,      // Worked out once, when the run reaches the handler.
    Duration,   // The same, with an optional unit.
    Condition,  // The handler itself waits for it to come true, and then for it to be false again.
  };

  TriggerId id;
  std::vector<std::string_view> words;  // That may follow `on`, the main one first. None for `when`.
  Takes takes = Takes::Nothing;
  Type type = Type::Number;

  // "on key"
  [[nodiscard]] std::string name() const { return words.empty() ? "when" : "on " + std::string(words.front()); }
};

std::span<const TriggerDeclaration> all_triggers();

const TriggerDeclaration& trigger(TriggerId id);

}  // namespace sindarin
