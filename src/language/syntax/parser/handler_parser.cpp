// The statements that run beside the rest of a script: handlers, remaps and tasks.
#include <algorithm>

#include "base/text/text.hpp"
#include "language/syntax/parser/command_parser.hpp"
#include "language/syntax/parser/expression_parser.hpp"
#include "language/syntax/parser/messages.hpp"
#include "language/syntax/parser/statement_parser.hpp"

namespace sindarin {
namespace {

// A block without braces may begin with a variable or a function of that name.
bool accept_option(ParseState& state, Keyword word) {
  return state.at(word) && !state.at_own_function() && state.accept_word(word);
}

bool accept_only(ParseState& state, Keyword kind) {
  if (!state.at(Keyword::Only) || state.following().keyword != kind) return false;
  state.take();
  state.take();
  return true;
}

bool at_option(ParseState& state) {
  return state.current().keyword >= Keyword::Tapped && !state.at_assignment() && !state.at_own_function();
}

}  // namespace

const TriggerDeclaration& StatementParser::parse_trigger_word() {
  const std::string written = state_.at(TokenKind::Word) ? fold_case(state_.text(state_.current())) : "";
  std::string others;
  std::string last;
  for (const TriggerDeclaration& declaration : all_triggers()) {
    if (std::ranges::count(declaration.words, written) > 0) {
      state_.take();
      return declaration;
    }
    if (declaration.words.empty()) continue;
    if (!last.empty()) add_to_list(others, last);
    last = in_quotes(declaration.words.front());
  }
  NearestWord nearest(written);
  for (const TriggerDeclaration& declaration : all_triggers()) {
    for (const std::string_view word : declaration.words) nearest.consider(word, declaration.words.front());
  }
  state_.fail_expecting(msg::these_or_that(others, last), {{}, state_.respelling(nearest)});
  return trigger(TriggerId::Stop);  // It takes nothing, so the block is read next.
}

tree::Handler::Options StatementParser::parse_options(TriggerDeclaration::Options kind) {
  using Options = TriggerDeclaration::Options;
  tree::Handler::Options options;
  if (kind == Options::StandIn) {
    expect(Keyword::To, to_message("'to'"));
    options.stand_in = boxed(parse_expression(state_));
    if (accept_option(state_, Keyword::Tapped)) options.tapped = boxed(parse_expression(state_));
  } else if (kind == Options::Instantly) {
    options.is_instant = accept_option(state_, Keyword::Instantly);
  } else if (accept_option(state_, Keyword::Passing)) {
    options.reach = Reach::Passing;
  } else if (accept_option(state_, Keyword::Blocking)) {
    options.reach = Reach::Blocking;
  }
  state_.awaited = Awaited::Anything;
  if (accept_only(state_, Keyword::In)) options.window = boxed(parse_expression(state_));
  if (accept_only(state_, Keyword::If)) options.condition = boxed(parse_expression(state_));
  return options;
}

tree::Block StatementParser::parse_routine(const tree::Expression* variable) {
  const std::optional<bool> outer = std::exchange(gives_value_, false);
  const bool was_in_handler = std::exchange(is_in_handler_, true);
  tree::Block body = variable != nullptr ? parse_body_with({variable, 1}) : parse_body();
  gives_value_ = outer;
  is_in_handler_ = was_in_handler;
  return body;
}

StatementParser::Node StatementParser::parse_handler(const TriggerDeclaration& declaration) {
  using Takes = TriggerDeclaration::Takes;
  tree::Handler handler{.trigger = &declaration};
  state_.awaited = declaration.type == Type::Macrokey ? Awaited::Keys : Awaited::Anything;
  if (declaration.takes == Takes::Variable) {
    if (!at_block_start()) handler.operand = boxed(parse_new_name());
  } else if (declaration.takes != Takes::Nothing) {
    handler.operand = boxed(declaration.takes == Takes::Duration ? parse_time_span(state_) : parse_expression(state_));
  }
  if (declaration.options != TriggerDeclaration::Options::None)
    handler.options = std::make_unique<tree::Handler::Options>(parse_options(declaration.options));
  if (at_option(state_)) {
    state_.fail(state_.current().span, msg::option_out_of_place(spelling(state_.current())),
                msg::written_as(declaration.form()));
  }
  if (declaration.has_block()) handler.body = parse_routine(handler.variable());
  return handler;
}

StatementParser::Node StatementParser::parse_task() {
  if (const Token name = state_.current(); name.is_reserved_word() && !name.starts_line &&
                                           (!at_block_start() || state_.following().kind == TokenKind::OpenBrace)) {
    report_misuse(Naming::Task, name);
  }
  return tree::Task{.name = boxed(parse_task_name(state_)), .body = parse_routine(nullptr)};
}

}  // namespace sindarin
