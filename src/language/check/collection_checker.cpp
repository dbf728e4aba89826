// The part of the expression checker that deals with lists, maps, records and the components of values.
#include <algorithm>

#include "base/diagnostics/nearest_word.hpp"
#include "base/text/text.hpp"
#include "language/check/expression_checker.hpp"
#include "language/check/messages.hpp"
#include "language/syntax/foreign_code.hpp"
#include "language/syntax/messages.hpp"
#include "language/types/messages.hpp"

namespace sindarin {
namespace {

void reject_component(CheckState& state, const tree::Expression& culprit, Span name, Type whole) {
  const std::string_view spelling = state.source.text(name);
  std::string all;
  NearestWord nearest(spelling);
  for (const ComponentFacts& part : components_of(whole, state.analysis.builtins)) {
    add_to_list(all, part.name);
    nearest.consider(part.name);
  }
  Hint hint{all.empty() ? Message{} : msg::its_components_are(clipped(all, 400)), nearest.replacement(name)};
  if (key_of(whole) == Type::String) hint = msg::map_keys_go_in_brackets(clipped(spelling, 60));
  const std::string folded = fold_case(spelling);
  const bool is_after_dot = culprit.span.end < name.begin;
  if (is_after_dot && (whole == Type::String || is_list(whole) || is_map(whole)) &&
      (folded == "length" || folded == "size" || folded == "count" || folded == "len")) {
    hint = rewriting({culprit.span.begin, name.end}, "length(" + std::string(state.source.text(culprit.span)) + ")");
  } else if (is_after_dot && state.source.text({culprit.span.end, name.begin}) == " . ") {
    hint = {msg::join_with_plus(), Replacement{{culprit.span.end, name.begin}, " + "}};
  }
  state.reject(culprit, name,
               (is_record(whole) ? msg::no_such_field : msg::no_such_component)(describe(whole), in_quotes(spelling)),
               hint);
}

}  // namespace

Type ExpressionChecker::require_collection(const tree::Expression& expression, std::string_view user) {
  const Type type = check(expression);
  if (is_list(type) || is_map(type)) return type;
  if (type != Type::Unknown) reject_type(expression, Type::AnyList, user);
  return Type::Unknown;
}

Type ExpressionChecker::check_index(const tree::Index& index) {
  const Type whole = require_collection(*index.list, "[ ]");
  require(*index.index, is_list(whole) ? Type::Number : key_of(whole), "[ ]");
  return is_list(whole) ? item_of(whole) : value_of(whole);
}

Type ExpressionChecker::check_alike(std::span<const tree::Expression> values, std::size_t stride, Type wanted) {
  Type type = wanted;
  for (std::size_t i = 0; i < values.size(); i += stride) {
    const Type given = check_as(values[i], type);
    if (wanted == Type::Unknown && type == Type::Number && given == Type::Decimal) {
      for (std::size_t earlier = 0; earlier < i; earlier += stride)
        convert(values[earlier], state_.analysis.of(values[earlier]).type, given);
      type = given;
    }
    if (type == Type::Unknown) type = given;
    if (!fits(given, type)) reject_type(values[i], type, "{ }");
  }
  return type;
}

Type ExpressionChecker::check_list(const tree::Expression& expression, const tree::ListLiteral& list, Type wanted) {
  if (list.items.empty()) return judge_empty_braces(expression, wanted);
  return judge_collection(expression, Type::Nothing, check_alike(list.items, 1, item_of(wanted)));
}

Type ExpressionChecker::check_map(const tree::Expression& expression, const tree::MapLiteral& map, Type wanted) {
  const Type key = check_alike(map.parts, 2, key_of(wanted));
  return judge_collection(expression, key, check_alike(std::span(map.parts).subspan(1), 2, value_of(wanted)));
}

Type ExpressionChecker::judge_empty_braces(const tree::Expression& expression, Type wanted) {
  if (is_list(wanted) || is_map(wanted)) return wanted;
  // It may be meant for a parameter, whose type is not known yet.
  if (wanted != Type::AnyValue || state_.parameters)
    state_.reject(expression, expression.span, msg::empty_list_has_no_type(), msg::declare_the_list());
  return Type::Unknown;
}

// A list if the key is Nothing.
Type ExpressionChecker::judge_collection(const tree::Expression& expression, Type key, Type held) {
  if (key == Type::Unknown || held == Type::Unknown) return Type::Unknown;
  if (key != Type::Nothing && !can_be_key(key)) {
    state_.reject(expression, expression.span, msg::no_key_of_type(describe(key)), msg::types_of_keys());
    return Type::Unknown;
  }
  const Type type = key == Type::Nothing ? list_of(held) : map_of(key, held);
  if (type == Type::Unknown) state_.reject(expression, expression.span, msg::type_too_deep());
  return type;
}

Type ExpressionChecker::judge_component(const tree::Expression& expression, const tree::Component& component,
                                        Type whole) {
  NodeFacts& facts = state_.analysis.nodes[expression.id];
  const std::string_view name = state_.source.text(component.name);
  if (const RecordField* field = is_record(whole) ? whole->record->field(name) : nullptr) {
    facts.referent = Referent::Field;
    facts.target = static_cast<std::uint32_t>(field - whole->record->fields.data());
    return field->type;
  }
  const std::vector<ComponentFacts> parts = components_of(whole, state_.analysis.builtins);
  const auto found = std::ranges::find(parts, fold_case(name), &ComponentFacts::name);
  if (found == parts.end()) {
    if (whole != Type::Unknown) reject_component(state_, *component.whole, component.name, whole);
    return Type::Unknown;
  }
  facts.target = static_cast<std::uint32_t>(found - parts.begin());
  if (found->reader != nullptr) {
    facts.referent = Referent::Builtin;
    facts.target = static_cast<std::uint32_t>(found->reader - state_.analysis.builtins.data());
    if (found->reader->needs_host) ++calls_seen_;
  }
  return found->type;
}

Type ExpressionChecker::check_misplaced(const tree::Expression& expression, const tree::Named& named) {
  state_.reject(expression, named.name, msg::only_records_by_name(), msg::give_values_in_order());
  return check(*named.value);
}

// Null if the argument is for no field.
const RecordField* ExpressionChecker::field_for(const tree::Expression& argument, const tree::Call& call, Type record,
                                                std::vector<bool>& is_given) {
  if (record == Type::Unknown) return nullptr;
  const std::vector<RecordField>& fields = record->record->fields;
  const auto* named = tree::as<tree::Named>(argument);
  auto position = static_cast<std::size_t>(&argument - call.arguments.data());
  if (named != nullptr) {
    const RecordField* const field = record->record->field(state_.source.text(named->name));
    if (field == nullptr) {
      reject_component(state_, argument, named->name, record);
      return nullptr;
    }
    position = static_cast<std::size_t>(field - fields.data());
    state_.analysis.nodes[argument.id] = {
        .type = field->type, .referent = Referent::Field, .target = static_cast<std::uint32_t>(position)};
  } else if (position > 0 && tree::as<tree::Named>(call.arguments[position - 1]) != nullptr) {
    state_.reject(argument, argument.span, msg::unnamed_after_named());
    return nullptr;
  } else if (position >= fields.size()) {
    if (position == fields.size())
      state_.reject(argument, argument.span,
                    msg::more_values_than_fields(in_quotes(record->name), fields.size(), call.arguments.size()));
    return nullptr;
  }
  if (is_given[position])
    state_.reject(argument, argument.span, msg::field_given_twice(in_quotes(fields[position].name)));
  is_given[position] = true;
  return &fields[position];
}

Type ExpressionChecker::check_construction(const tree::Expression& expression, const tree::Call& call,
                                           std::uint32_t index) {
  const Type record = state_.analysis.records[index].type;
  state_.analysis.nodes[expression.id] = {.referent = Referent::Record, .target = index};
  std::vector<bool> is_given(is_record(record) ? record->record->fields.size() : 0);
  for (const tree::Expression& argument : call.arguments) {
    if (reject_field_with_equals(argument, record)) continue;
    const RecordField* const field = field_for(argument, call, record, is_given);
    const tree::Expression& value = tree::without_name(argument);
    const Type given = check_as(value, field != nullptr ? field->type : Type::AnyValue);
    if (field != nullptr && !fits(given, field->type)) reject_stored(field->name, field->type, value);
  }
  for (std::size_t i = 0; i < is_given.size(); ++i) {
    if (!is_given[i] && record->record->fields[i].is_computed) ++calls_seen_;
  }
  return record;
}

}  // namespace sindarin
