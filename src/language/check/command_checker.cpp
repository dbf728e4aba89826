#include "language/check/command_checker.hpp"

#include "base/text/text.hpp"
#include "language/check/messages.hpp"
#include "language/syntax/parser/literals.hpp"
#include "language/vm/messages.hpp"

namespace sindarin {
namespace {

void check_place(const tree::Expression& place, std::string_view user, CheckState& state,
                 ExpressionChecker& expressions) {
  const Type type = expressions.check(place, Type::Region);
  if (fits(type, Type::Region) || type == Type::Location) return;
  state.reject(place, place.span, msg::wrong_type(in_quotes(user), msg::region_or_location(), describe(type)),
               expressions.hint_for_mismatch(place, Type::Location));
}

void refuse_mouse_buttons(const tree::Expression& keys, CheckState& state) {
  const Chord chord = literal_chord(keys).value_or(Chord());
  for (const Key key : chord.keys()) {
    if (is_on_mouse(key))
      state.errors.add(keys.span, msg::button_is_no_key(in_quotes(key_name(key))), msg::use_click());
  }
}

void check_result_variable(const tree::Expression& variable, std::string_view user, CheckState& state,
                           ExpressionChecker& expressions) {
  const Type type = expressions.check_target(variable, Type::Number);
  if (fits(type, Type::Number)) return;
  state.reject(variable, variable.span, msg::wrong_type(in_quotes(user), describe(Type::Number), describe(type)));
}

}  // namespace

void check_command(const tree::RunCommand& run, Span span, CheckState& state, ExpressionChecker& expressions) {
  const std::string_view text = state.source.text(span);
  const std::string_view name =
      text.substr(0, text.find_first_not_of("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"));
  for (std::size_t i = 0; i < run.operands.size(); ++i) {
    const tree::Expression& operand = run.operands[i];
    switch (run.command->operands[i]) {
      case Operand::Text: expressions.check(operand, Type::String); break;
      case Operand::Location: expressions.require(operand, Type::Location, name); break;
      case Operand::Region: check_place(operand, name, state, expressions); break;
      case Operand::Path: expressions.require(operand, Type::String, name); break;
      case Operand::Keys:
        expressions.require(operand, Type::Macrokey, name);
        refuse_mouse_buttons(operand, state);
        break;
      case Operand::Task: expressions.check_task_name(operand); break;
      case Operand::NumberVariable: check_result_variable(operand, name, state, expressions); break;
      default: expressions.require(operand, Type::Number, name);
    }
  }
}

}  // namespace sindarin
