// The part of the expression checker that deals with what is written as in another language, so that it gives one
// error.
#include <algorithm>

#include "base/text/text.hpp"
#include "language/check/expression_checker.hpp"
#include "language/check/messages.hpp"
#include "language/syntax/foreign_code.hpp"
#include "language/types/value.hpp"

namespace sindarin {
namespace {

// Such as 'ana', which the parser has refused as a key.
bool is_in_wrong_quotes(const tree::Expression& item, const Source& source) {
  const std::string_view text = source.text(item.span);
  return tree::as<tree::Broken>(item) != nullptr && text.size() > 1 &&
         ((text.starts_with('\'') && text.ends_with('\'')) || (text.starts_with("‘") && text.ends_with("’")));
}

bool is_plainly_no_number(const tree::Expression& item, const Source& source) {
  return tree::as<tree::Tuple>(item) != nullptr || tree::as<tree::TextLiteral>(item) != nullptr ||
         tree::as<tree::KeyLiteral>(item) != nullptr || tree::as<tree::MapLiteral>(item) != nullptr ||
         is_in_wrong_quotes(item, source);
}

bool holds_texts(const tree::Tuple& tuple, Type wanted, const Source& source) {
  if (is_list(wanted)) return item_of(wanted) == Type::String;
  return std::ranges::any_of(tuple.components,
                             [&](const tree::Expression& item) { return is_in_wrong_quotes(item, source); });
}

bool is_made_in_square_brackets(Type type) {
  return type == Type::Location || type == Type::Color || type == Type::Region;
}

// With the inner brackets too, where they stand for lists.
std::string in_braces(const tree::Expression& expression, Type wanted, const Source& source) {
  const auto* tuple = tree::as<tree::Tuple>(expression);
  if (tuple == nullptr) return std::string(source.text(expression.span));
  std::string items;
  const bool are_texts = holds_texts(*tuple, wanted, source);
  for (const tree::Expression& item : tuple->components) {
    std::string code(source.text(item.span));
    if (are_texts && (is_in_wrong_quotes(item, source) || tree::as<tree::KeyLiteral>(item) != nullptr))
      code = in_double_quotes(name_of_key_literal(code));
    add_to_list(items, is_list(item_of(wanted)) ? in_braces(item, item_of(wanted), source) : code);
  }
  return "{" + items + "}";
}

// Python stops short of its end, and Sindarin takes it in.
std::string last_of_range(const tree::Expression& end, const tree::NumberLiteral* step, const Source& source) {
  const bool goes_down = step != nullptr && step->value < 0;
  const auto* number = tree::as<tree::NumberLiteral>(end);
  std::string last = std::string(source.text(end.span)) + (goes_down ? " + 1" : " - 1");
  if (number != nullptr && number->value != (goes_down ? INT64_MAX : INT64_MIN))
    last = std::to_string(number->value + (goes_down ? 1 : -1));
  return step != nullptr ? last + " step " + std::to_string(step->value) : last;
}

}  // namespace

Hint ExpressionChecker::hint_for_square_list(const tree::Expression& list, Type wanted) const {
  if (list.span.end - list.span.begin > Fix::longest_line) return msg::lists_go_in_braces("{1, 2, 3}");
  const std::string code = in_braces(list, wanted, state_.source);
  return {msg::lists_go_in_braces(code.size() > 80 ? "{1, 2, 3}" : printable(code)), Replacement{list.span, code}};
}

bool ExpressionChecker::is_square_list(const tree::Tuple& tuple, Type wanted) const {
  if (is_made_in_square_brackets(wanted)) return false;
  const std::size_t count = tuple.components.size();
  return count < 2 || count > 4 || std::ranges::all_of(tuple.components, [this](const tree::Expression& item) {
           return is_plainly_no_number(item, state_.source);
         });
}

void ExpressionChecker::check_items_alone(const tree::Expression& value) {
  if (const auto* tuple = tree::as<tree::Tuple>(value)) {
    for (const tree::Expression& item : tuple->components) check_items_alone(item);
  } else {
    check(value, Type::AnyValue);
  }
}

Type ExpressionChecker::reject_square_list(const tree::Expression& list, Type wanted) {
  state_.reject(list, list.span, msg::square_brackets_make_no_list(), hint_for_square_list(list, wanted));
  return Type::Unknown;
}

bool ExpressionChecker::is_unknown_name(const tree::Expression& name) const {
  if (tree::as<tree::Name>(name) == nullptr) return false;
  const std::string_view spelling = state_.source.text(name.span);
  return state_.variables.find(spelling) == nullptr && state_.variables.spellings_like(spelling).empty() &&
         std::ranges::count(built_in_constants(), fold_case(spelling), &Constant::name) == 0;
}

void ExpressionChecker::reject_undeclared(const tree::Assignment& assignment) {
  const tree::Expression& value = *assignment.value;
  const auto* tuple = tree::as<tree::Tuple>(value);
  // Three numbers are more often a list than a Color.
  const bool may_be_list = tuple != nullptr && (tuple->components.size() != 2 || is_square_list(*tuple, Type::Unknown));
  if (may_be_list) check_items_alone(value);
  const Type type = may_be_list ? Type::Unknown : check(value, Type::AnyValue);

  const Span span = assignment.target->span;
  const std::string name(state_.source.text(span));
  // The parser has spoken of `:=`.
  if (!state_.excused.insert(fold_case(name)).second || state_.source.text(assignment.op_span) == ":=") return;
  Hint hint = msg::declare_it_first();
  if (const NearestWord nearest = nearest_variable(span); !nearest.word().empty()) {
    hint = {nearest.hint(), nearest.replacement(span)};
  } else if (may_be_list) {
    Type item = tuple->components.empty() ? Type::Unknown : state_.analysis.of(tuple->components.front()).type;
    if (holds_texts(*tuple, Type::Unknown, state_.source)) item = Type::String;
    const std::string list = type_name(has_values(item) ? item : Type::Number) + "[] " + clipped(name, 60);
    hint = msg::declare_it_as(list + " = " + printable(clipped(in_braces(value, Type::Unknown, state_.source), 80)));
  } else if (has_values(type)) {
    const std::string declared = type_name(type) + " " + name;
    hint = {msg::declare_it_as(printable(clipped(declared + " = " + std::string(state_.source.text(value.span)), 120))),
            Replacement{span, declared}};
  }
  state_.reject(*assignment.target, span, msg::unknown_variable(in_quotes(name)), hint);
}

bool ExpressionChecker::reject_range(const tree::ForEach& loop) {
  const auto* call = tree::as<tree::Call>(*loop.list);
  if (call == nullptr || state_.source.text(call->name) != "range" || state_.functions.find("range") != nullptr ||
      state_.records.find("range") != nullptr || call->arguments.empty() || call->arguments.size() > 3)
    return false;
  const auto* step = call->arguments.size() == 3 ? tree::as<tree::NumberLiteral>(call->arguments.back()) : nullptr;
  // Where it ends depends on the sign of its step.
  if (call->arguments.size() == 3 && (step == nullptr || step->value == 0)) return false;
  for (const tree::Expression& bound : call->arguments) check(bound);
  const std::string last = last_of_range(call->arguments[call->arguments.size() == 1 ? 0 : 1], step, state_.source);
  const std::string_view first = call->arguments.size() > 1 ? state_.source.text(call->arguments.front().span) : "0";
  const Span variable = loop.variables.front().span;
  const std::string code = std::string(state_.source.text(variable)) + " from " + std::string(first) + " to " + last;
  state_.reject(*loop.list, call->name, msg::unknown_function("'range'"),
                {write_it_as("for " + code + " { ... }"), Replacement{{variable.begin, loop.list->span.end}, code}});
  return true;
}

bool ExpressionChecker::reject_bare_definition(const tree::Expression& expression) {
  const auto* call = tree::as<tree::Call>(expression);
  if (call == nullptr) return false;
  const std::string name(state_.source.text(call->name));
  const auto is_name = [](const tree::Expression& argument) { return tree::as<tree::Name>(argument) != nullptr; };
  if (state_.functions.find(name) != nullptr || state_.records.find(name) != nullptr ||
      !std::ranges::all_of(call->arguments, is_name) ||
      std::ranges::count(state_.analysis.builtins, fold_case(name), &Builtin::name) > 0)
    return false;
  std::string parameters;
  for (const tree::Expression& argument : call->arguments) {
    state_.excused.insert(fold_case(state_.source.text(argument.span)));
    add_to_list(parameters, "Number " + std::string(state_.source.text(argument.span)));
  }
  state_.excused.insert(fold_case(name) + "()");
  state_.reject(expression, call->name, msg::unknown_function(in_quotes(name)),
                write_it_as("function " + name + "(" + parameters + ") { ... }"));
  return true;
}

bool ExpressionChecker::reject_field_with_equals(const tree::Expression& argument, Type record) {
  const auto* chain = tree::as<tree::Chain>(argument);
  if (chain == nullptr || chain->links[1].op != tree::Operator::Equal || !is_record(record)) return false;
  const tree::Expression& name = chain->links[0].operand;
  const std::string spelling(state_.source.text(name.span));
  if (!is_unknown_name(name) || record->record->field(spelling) == nullptr) return false;
  state_.reject(argument, chain->links[1].op_span, msg::field_takes_a_colon(),
                {write_it_as(spelling + ": " +
                             std::string(state_.source.text({chain->links[1].operand.span.begin, argument.span.end}))),
                 Replacement{{name.span.end, chain->links[1].op_span.end}, ":"}});
  return true;
}

}  // namespace sindarin
