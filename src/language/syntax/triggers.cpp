#include "language/syntax/triggers.hpp"

#include <algorithm>

namespace sindarin {

std::span<const TriggerDeclaration> all_triggers() {
  using Takes = TriggerDeclaration::Takes;
  using Options = TriggerDeclaration::Options;
  static const std::vector<TriggerDeclaration> triggers = {
      {TriggerId::Key, {"key", "pushkey", "pkey"}, Takes::Value, Type::Macrokey, Options::Reach},
      {TriggerId::Release, {"release"}, Takes::Value, Type::Macrokey, Options::Reach},
      {TriggerId::Hold, {"hold"}, Takes::Value, Type::Macrokey, Options::Reach},
      {TriggerId::Text, {"text"}, Takes::Value, Type::String, Options::Instantly},
      {TriggerId::Every, {"every"}, Takes::Duration},
      {TriggerId::Time, {"time"}, Takes::Value, Type::String},
      {TriggerId::Signal, {"signal"}, Takes::Value, Type::String},
      {TriggerId::Error, {"error"}, Takes::Variable, Type::String},
      {TriggerId::Stop, {"stop"}},
      {TriggerId::When, {}, Takes::Condition},
      {TriggerId::Remap, {}, Takes::Value, Type::Macrokey, Options::StandIn},
  };
  return triggers;
}

std::string TriggerDeclaration::form() const {
  std::string text = name();
  if (takes == Takes::Value || takes == Takes::Condition) text.append(" ").append(type->name);
  if (takes == Takes::Duration) text += " duration";
  if (takes == Takes::Variable) text += " name";
  if (options == Options::Reach) text += " [passing|blocking]";
  if (options == Options::Instantly) text += " [instantly]";
  if (options == Options::StandIn) text += " to Macrokey [tapped Macrokey]";
  if (options != Options::None) text += " [only in String|Window] [only if Number]";
  return has_block() ? text + " { ... }" : text;
}

const TriggerDeclaration& trigger(TriggerId id) {
  return *std::ranges::find(all_triggers(), id, &TriggerDeclaration::id);
}

}  // namespace sindarin
