// Names and types inside expressions. Internal to the checker. call_checker.cpp has the part for calls,
// collection_checker.cpp that for lists, maps and records, slip_checker.cpp that for habits from other languages, and
// hints.cpp the advice.
#pragma once

#include <optional>
#include <span>

#include <set>
#include <string>
#include "base/diagnostics/nearest_word.hpp"
#include "language/check/analysis.hpp"
#include "language/syntax/scopes.hpp"
#include "language/types/record.hpp"

namespace sindarin {

struct CheckState {
  const Source& source;
  FaultList& errors;
  FaultList& warnings;
  std::optional<std::span<const Type>> parameters;  // Known only when checking for a call.
  Analysis analysis;
  Scopes variables;  // An entry's value is the NodeId of its name.
  Scopes functions;  // An entry's value is an index into the analysis's functions.
  Scopes tasks;      // The same for its tasks.
  Scopes records;    // And for its records.
  // Names that nothing declares, and that have had their error. Their case is folded, and a function's ends in "()".
  std::set<std::string> excused;

  // An error at `span`; when checking for a call, a trap after `culprit`.
  void reject(const tree::Expression& culprit, Span span, Message message, Hint hint = {});
};

class ExpressionChecker {
 public:
  explicit ExpressionChecker(CheckState& state) : state_(state) {}

  // `wanted` gives an empty list its type, and otherwise only sharpens hints.
  Type check(const tree::Expression& expression, Type wanted = Type::Unknown);
  // The same, but a Number becomes a Decimal if that is wanted.
  Type check_as(const tree::Expression& expression, Type wanted);
  // A value for the variable or the field that is written at `holder`.
  void check_stored(Span holder, Type type, const tree::Expression& value);
  // `user` is the command, keyword or operator that needs the value.
  void require(const tree::Expression& expression, Type wanted, std::string_view user);
  // Gives its type, or Unknown if that is neither a list nor a map.
  Type require_collection(const tree::Expression& expression, std::string_view user);
  // A call whose result is not used, and so may be nothing.
  Type check_dropped(const tree::Expression& expression, Type wanted = Type::Unknown);
  Type check_operator(tree::Operator op, Span span, Type left, const tree::Expression& right);
  void check_task_name(const tree::Expression& name);
  // Something that is to be given a value.
  Type check_target(const tree::Expression& target, Type wanted);

  [[nodiscard]] Hint hint_for_mismatch(const tree::Expression& given, Type wanted) const;
  [[nodiscard]] Hint hint_for_square_list(const tree::Expression& list, Type wanted) const;

  [[nodiscard]] bool is_unknown_name(const tree::Expression& name) const;
  void reject_undeclared(const tree::Assignment& assignment);
  // False unless it goes through Python's range(...).
  bool reject_range(const tree::ForEach& loop);
  // If it calls no function that there is.
  bool reject_bare_definition(const tree::Expression& expression);

 private:
  // Whether it can be nothing but a list in the wrong brackets.
  [[nodiscard]] bool is_square_list(const tree::Tuple& tuple, Type wanted) const;
  void check_items_alone(const tree::Expression& value);
  Type reject_square_list(const tree::Expression& list, Type wanted);
  // False unless it is such as the `lasts = 4` of Flask(lasts = 4).
  bool reject_field_with_equals(const tree::Expression& argument, Type record);
  Type judge_tuple(const tree::Expression& expression, const tree::Tuple& tuple, Type wanted);
  [[nodiscard]] NearestWord nearest_variable(Span name) const;
  Type type_of_node(const tree::Expression& expression, Type wanted);
  // These are apart from their callers, whose frames are on the stack for every level of nesting.
  Type judge_operator(tree::Operator op, Span span, Type left, const tree::Expression& right, Type given);
  Type reject_as_no_value(const tree::Expression& expression);
  void reject_type(const tree::Expression& expression, Type wanted, std::string_view user);
  void reject_stored(std::string_view holder, Type type, const tree::Expression& value);
  Type judge_loose_number(const tree::Expression& expression);
  Type judge_component(const tree::Expression& expression, const tree::Component& component, Type whole);
  Type judge_collection(const tree::Expression& expression, Type key, Type held);
  Type judge_empty_braces(const tree::Expression& expression, Type wanted);
  const RecordField* field_for(const tree::Expression& argument, const tree::Call& call, Type record,
                               std::vector<bool>& is_given);
  void judge_builtin_call(const tree::Expression& expression, const tree::Call& call, const Form& form);
  Type reject_unknown_function(const tree::Expression& expression, const tree::Call& call);

  Type convert(const tree::Expression& expression, Type given, Type wanted);
  Type check_name(const tree::Expression& name, Type wanted);
  Type check_parameter(const tree::Expression& expression, tree::Parameter parameter);
  Type check_tuple(const tree::Expression& expression, const tree::Tuple& tuple, Type wanted);
  Type check_unary(const tree::Expression& expression, const tree::Unary& unary);
  Type check_chain(const tree::Chain& chain, Type wanted);
  void check_time_span(const tree::TimeSpan& time);
  Type check_list(const tree::Expression& expression, const tree::ListLiteral& list, Type wanted);
  Type check_map(const tree::Expression& expression, const tree::MapLiteral& map, Type wanted);
  // Every `stride`th of them, which must all have one type. It gives that.
  Type check_alike(std::span<const tree::Expression> values, std::size_t stride, Type wanted);
  Type check_index(const tree::Index& index);
  Type check_misplaced(const tree::Expression& expression, const tree::Named& named);
  Type check_construction(const tree::Expression& expression, const tree::Call& call, std::uint32_t index);
  Type check_call(const tree::Expression& expression, const tree::Call& call);
  Type check_function_call(const tree::Expression& expression, const tree::Call& call, std::uint32_t index);
  Type check_builtin_call(const tree::Expression& expression, const tree::Call& call,
                          const std::vector<Form>& all_forms);
  [[nodiscard]] Hint hint_for_name(Span span, Type wanted) const;

  CheckState& state_;
  std::size_t calls_seen_ = 0;
};

}  // namespace sindarin
