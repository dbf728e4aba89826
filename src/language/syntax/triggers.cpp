#include "language/syntax/triggers.hpp"

#include <algorithm>

namespace sindarin {

std::span<const TriggerDeclaration> all_triggers() {
  using Takes = TriggerDeclaration::Takes;
  static const std::vector<TriggerDeclaration> triggers = {
      {TriggerId::Key, {"key", "pushkey", "pkey"}, Takes::Value, Type::Macrokey},
      {TriggerId::Every, {"every"}, Takes::Duration},
      {TriggerId::Signal, {"signal"}, Takes::Value, Type::String},
      {TriggerId::Stop, {"stop"}},
      {TriggerId::When, {}, Takes::Condition},
  };
  return triggers;
}

const TriggerDeclaration& trigger(TriggerId id) {
  return *std::ranges::find(all_triggers(), id, &TriggerDeclaration::id);
}

}  // namespace sindarin
