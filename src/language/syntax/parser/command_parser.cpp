#include "language/syntax/parser/command_parser.hpp"

#include <algorithm>

#include "base/diagnostics/nearest_word.hpp"
#include "base/text/text.hpp"
#include "language/syntax/foreign_code.hpp"
#include "language/syntax/messages.hpp"
#include "language/syntax/parser/click_slips.hpp"
#include "language/syntax/parser/expression_parser.hpp"
#include "language/syntax/parser/messages.hpp"
#include "language/syntax/parser/sign_slips.hpp"

namespace sindarin {
namespace {

using tree::Expression;

Expression parse_button(ParseState& state, Hint otherwise = {}) {
  const Token word = state.current();
  if (state.accept(Keyword::Left) || state.accept(Keyword::Right) || state.accept(Keyword::Middle)) {
    static_assert(static_cast<int>(Keyword::Middle) - static_cast<int>(Keyword::Left) ==
                  static_cast<int>(Button::Middle));
    return state.make(word.span, tree::NumberLiteral{static_cast<int>(word.keyword) - static_cast<int>(Keyword::Left)});
  }
  NearestWord nearest(state.text(word));
  nearest.consider("left");
  nearest.consider("right");
  nearest.consider("izquierdo", "left");
  nearest.consider("derecho", "right");
  state.fail_expecting(msg::a_button(),
                       {nearest.hint(std::move(otherwise.words)),
                        nearest.word().empty() ? std::move(otherwise.replacement) : state.respelling(nearest)});
  return state.make(word.span, tree::Broken{});
}

Expression parse_direction(ParseState& state) {
  const Span span = state.current().span;
  for (const auto& [word, direction] :
       {std::pair(Keyword::Left, Direction::Left), std::pair(Keyword::Right, Direction::Right),
        std::pair(Keyword::Up, Direction::Up), std::pair(Keyword::Down, Direction::Down)}) {
    if (state.accept(word)) return state.make(span, tree::NumberLiteral{static_cast<std::int64_t>(direction)});
  }
  NearestWord nearest(state.text(span));
  for (const char* word : {"left", "right", "up", "down"}) nearest.consider(word);
  state.fail_expecting(msg::a_direction(), {{}, state.respelling(nearest)});
  return state.make(span, tree::Broken{});
}

Duration parse_unit(ParseState& state) {
  constexpr Duration default_unit = std::chrono::seconds(1);
  const Token token = state.current();
  if (state.at(TokenKind::Comma) && state.following().kind == TokenKind::Integer) fail_at_decimal_comma(state);
  if (!token.is_name() || state.at_assignment()) return default_unit;
  if (const std::optional<Duration> unit = find_time_unit(state.text(token))) {
    // A script may call a function of that name.
    if (*unit == std::chrono::hours(1) && state.following().kind == TokenKind::OpenParen) return default_unit;
    state.take();
    return *unit;
  }
  const bool is_next_statement = token.starts_line || token.keyword != Keyword::None || token.command != nullptr ||
                                 state.following().kind == TokenKind::OpenParen || state.at_record_type();
  if (is_next_statement) return default_unit;
  if (const NearestWord nearest = nearest_time_unit(state.text(token)); !nearest.word().empty()) {
    state.report(state.take().span, msg::unknown_unit(in_quotes(state.text(token))),
                 {nearest.hint(), nearest.replacement(token.span)});
  }
  return default_unit;
}

// ALL and the filler words of `drag` give way only to a variable declared in exactly that spelling.
bool accept_drag_word(ParseState& state, Keyword word) {
  return state.at(word) && state.variables().find_exact(state.text(state.current())) == nullptr && state.accept(word);
}

tree::RunCommand parse_drag(ParseState& state) {
  CommandId form = CommandId::Drag;
  if (accept_drag_word(state, Keyword::All)) {
    form = CommandId::DragAll;
  } else if (accept_drag_word(state, Keyword::From)) {
    form = CommandId::PlainDrag;
  }
  tree::RunCommand drag{.command = &command(form)};
  if (form == CommandId::Drag) drag.operands.push_back(parse_adjacent_operand(state));
  accept_drag_word(state, Keyword::Objects);
  accept_drag_word(state, Keyword::From);
  drag.operands.push_back(parse_adjacent_operand(state));
  accept_drag_word(state, Keyword::From);
  accept_drag_word(state, Keyword::To);
  drag.operands.push_back(parse_adjacent_operand(state));
  return drag;
}

// Beside a variable called `by`, the word is the grammar's only where the variable would be an error.
bool at_by(ParseState& state) {
  if (!state.at(Keyword::By) || state.at_own_function()) return false;
  if (!state.is_variable(state.current()) || state.is_tuple_next()) return true;
  const Token next = state.following();
  const TokenKind after = state.after_following().kind;
  const bool may_start_statement = next.keyword != Keyword::None || next.command != nullptr || is_assignment(after) ||
                                   after == TokenKind::Dot || after == TokenKind::OpenBracket ||
                                   after == TokenKind::OpenParen;
  return (next.kind == TokenKind::Word || next.kind == TokenKind::Parameter) && !may_start_statement;
}

// `command` is what stands before it.
Expression parse_point(ParseState& state, std::string_view command) {
  const Span first = state.current().span;
  if (state.lost() || !state.at(TokenKind::Comma)) {
    Expression point = parse_expression(state);
    const bool goes_on = state.at(TokenKind::Comma) || (state.at(TokenKind::Integer) && !state.current().starts_line);
    if (state.lost() || !goes_on || tree::as<tree::Tuple>(point) != nullptr) return point;
  }
  const Hint hint = skip_loose_point(state, first, std::string(command));
  state.report(first, msg::point_without_brackets(), hint);
  return state.make(first, tree::Broken{});
}

Expression parse_button_of_click(ParseState& state, Span name, std::string_view command) {
  const Token token = state.current();
  if (state.at(Keyword::Left) || state.at(Keyword::Right) || state.at(Keyword::Middle)) return parse_button(state);
  if (reject_foreign_click(state, name, std::string(command))) return state.make(token.span, tree::Broken{});
  Hint hint = msg::write_it_either_way(std::string(command) + " left [400, 300]", std::string(command) + " left here");
  const bool is_place =
      state.at(TokenKind::OpenBracket) || state.at(Keyword::Here) ||
      (token.is_name() && (state.is_variable(token) || state.following().kind == TokenKind::OpenParen));
  if (is_place && !token.starts_line) hint.replacement = {token.span, "left " + std::string(state.text(token))};
  // It is then read as the place, so that the checker can say if it is a picture.
  if (hint.replacement && state.is_variable(token) && ends_statement(state.following())) {
    state.report(token.span, msg::expected_but_found(msg::a_button(), in_quotes(state.text(token))), hint);
    return state.broken();
  }
  return parse_button(state, hint);
}

tree::RunCommand parse_move(ParseState& state) {
  const bool is_relative = at_by(state) && state.accept(Keyword::By);
  tree::RunCommand move{.command = &command(is_relative ? CommandId::MoveBy : CommandId::MouseMove)};
  move.operands.push_back(parse_point(state, is_relative ? "mousemove by" : "mousemove"));
  if (state.accept_clause(Keyword::Over)) {
    move.command = &command(is_relative ? CommandId::GlideBy : CommandId::Glide);
    move.operands.push_back(parse_time_span(state));
  }
  return move;
}

Expression parse_awaited(ParseState& state, Awaited awaited) {
  const Awaiting awaiting(state, awaited);
  return parse_expression(state);
}

tree::RunCommand parse_status(ParseState& state) {
  tree::RunCommand status{.command = &command(CommandId::Status)};
  status.operands.push_back(parse_awaited(state, Awaited::Text));
  if (state.accept_clause(Keyword::At)) {
    status.command = &command(CommandId::StatusAt);
    status.operands.push_back(parse_expression(state));
  }
  return status;
}

tree::RunCommand parse_click(ParseState& state, Span name, CommandId at_a_point, CommandId in_place) {
  tree::RunCommand click{.command = &command(at_a_point)};
  click.operands.push_back(parse_button_of_click(state, name, click.command->names.front()));
  if (state.at(Keyword::Here) && !state.is_variable(state.current()) && !state.at_own_function()) {
    state.take();
    click.command = &command(in_place);
  } else {
    reject_missing_place(state, name);
    click.operands.push_back(parse_point(state, state.text(state.span_from(name))));
  }
  return click;
}

std::vector<Expression> parse_result_variables(ParseState& state, const Command& command, Span name) {
  std::vector<Expression> variables;
  const Message example = msg::for_example(command.example);
  if (state.at(TokenKind::OpenParen)) {
    variables = parse_arguments(state);
  } else {
    state.fail_expecting(to_message("'('"), example);
  }
  if (variables.size() == command.operands.size()) return variables;

  state.report(state.span_from(name),
               msg::wrong_variable_count(in_quotes(command.names.front()), command.operands.size(), variables.size()),
               example);
  variables.clear();
  while (variables.size() < command.operands.size()) variables.push_back(state.make(name, tree::Broken{}));
  return variables;
}

}  // namespace

Expression parse_task_name(ParseState& state) {
  const Span span = state.current().span;
  if (state.current().is_name() || state.is_misused(Naming::Task, state.current()))
    return state.make(state.take().span, tree::Name{});
  state.fail_expecting(msg::a_task_name());
  return state.make(span, tree::Broken{});
}

Expression parse_time_span(ParseState& state) {
  const Span first = state.current().span;
  return state.make(first, tree::TimeSpan{.amount = boxed(parse_expression(state)), .unit = parse_unit(state)});
}

tree::RunCommand parse_command(ParseState& state) {
  const Token name = state.take();
  const Command& command = *name.command;
  if (command.id == CommandId::Drag) return parse_drag(state);
  if (command.id == CommandId::MouseMove) return parse_move(state);
  if (command.id == CommandId::Status) return parse_status(state);
  if (command.id == CommandId::Click) return parse_click(state, name.span, command.id, CommandId::ClickHere);
  if (command.id == CommandId::DoubleClick)
    return parse_click(state, name.span, command.id, CommandId::DoubleClickHere);

  tree::RunCommand result{.command = &command};
  for (const Operand operand : command.operands) {
    switch (operand) {
      case Operand::NumberVariable: return {&command, parse_result_variables(state, command, name.span)};
      case Operand::Button: result.operands.push_back(parse_button(state)); break;
      case Operand::Direction: result.operands.push_back(parse_direction(state)); break;
      case Operand::Text: result.operands.push_back(parse_awaited(state, Awaited::Text)); break;
      case Operand::Keys: result.operands.push_back(parse_awaited(state, Awaited::Keys)); break;
      case Operand::Task: result.operands.push_back(parse_task_name(state)); break;
      case Operand::Duration: result.operands.push_back(parse_time_span(state)); break;
      default: result.operands.push_back(parse_expression(state));
    }
  }
  return result;
}

}  // namespace sindarin
