#include "language/syntax/parser/sign_slips.hpp"

#include <charconv>

#include "base/text/text.hpp"
#include "language/syntax/foreign_code.hpp"
#include "language/syntax/messages.hpp"
#include "language/syntax/parser/expression_parser.hpp"
#include "language/syntax/parser/messages.hpp"

namespace sindarin {
namespace {

// Empty unless its first token tells.
std::string_view type_of_literal(const ParseState& state) {
  const bool is_alone = ends_statement(state.following());
  if (is_text(state.current().kind) && (is_alone || state.following().kind == TokenKind::Plus)) return "String";
  if (!is_alone) return {};
  if (state.at(TokenKind::Decimal)) return "Decimal";
  return state.at(TokenKind::Integer) || state.at(Keyword::True) || state.at(Keyword::False) ? "Number" : "";
}

// A reserved word as a name has one error, however it is used.
bool has_had_its_error(const ParseState& state, Span target) {
  return state.is_misused(Naming::Variable, {.kind = TokenKind::Word, .span = target});
}

void parse_after_walrus(ParseState& state, tree::Assignment& assignment) {
  const Span sign = assignment.op_span;
  const Span target = assignment.target->span;
  const bool is_new = tree::as<tree::Name>(*assignment.target) != nullptr && !state.is_variable({.span = target});
  const std::string_view type = type_of_literal(state);
  const std::string declared = std::string(type) + " " + std::string(state.text(target)) + " =";
  Hint hint{is_new ? msg::type_and_one_sign() : msg::assign_with_one_sign(), Replacement{sign, "="}};
  if (is_new && !type.empty())
    hint = {write_it_as(declared + " " + std::string(state.text(state.current()))),
            Replacement{{target.begin, sign.end}, declared}};
  if (!has_had_its_error(state, target)) state.report(sign, msg::foreign_sign("':='"), hint);
  if (is_new) state.variables().declare(state.text(target));
  assignment.value = boxed(parse_expression(state));
}

}  // namespace

bool at_misspelt_assignment(const ParseState& state) {
  const Token& word = state.current();
  const Token& next = state.following();
  if (word.kind != TokenKind::Word) return false;
  const bool is_plain = word.keyword == Keyword::None && word.command == nullptr;
  const bool is_tight = word.span.end == next.span.begin;
  switch (next.kind) {
    case TokenKind::Colon: return state.after_following().kind == TokenKind::Assign;
    case TokenKind::Dot: return word.is_reserved_word() && is_foreign_module(state.text(word));
    case TokenKind::Plus: return word.is_name() && state.after_following().kind == next.kind;
    case TokenKind::Minus: return is_plain && state.after_following().kind == next.kind;
    case TokenKind::OpenBracket:
      return is_plain && is_tight && !state.are_type_brackets_next() && !state.is_tuple_next();
    default: return false;
  }
}

bool parse_misspelt_assignment(ParseState& state, tree::Assignment& assignment) {
  const bool is_step =
      state.at_pair(TokenKind::Plus, TokenKind::Plus) || state.at_pair(TokenKind::Minus, TokenKind::Minus);
  const bool is_joining = state.at_pair(TokenKind::Dot, TokenKind::Assign);
  if (!is_step && !is_joining && !state.at_pair(TokenKind::Colon, TokenKind::Assign)) return false;
  const Token first = state.take();
  const Span sign = assignment.op_span = {first.span.begin, state.take().span.end};
  if (first.kind == TokenKind::Colon) {
    parse_after_walrus(state, assignment);
    return true;
  }
  assignment.op = first.kind == TokenKind::Minus ? tree::Operator::Subtract : tree::Operator::Add;
  const Span target = assignment.target->span;
  const std::string code =
      std::string(state.text(target)) + (first.kind == TokenKind::Minus ? " -=" : " +=") + (is_step ? " 1" : "");
  if (!has_had_its_error(state, target)) {
    state.report(sign, msg::foreign_sign(in_quotes(state.text(sign))),
                 {write_it_as(is_step ? code : code + " ..."), Replacement{{target.begin, sign.end}, code}});
  }
  assignment.value = boxed(is_step ? state.make(sign, tree::Broken{}) : parse_expression(state));
  return true;
}

void reject_walrus(ParseState& state, const Token& type) {
  const Span sign{state.take().span.begin, state.current().span.end};
  // The hint for `global x := 5` has shown the whole line.
  if (is_foreign_modifier(state.text(type)) && !state.is_record(type)) return;
  state.report(sign, msg::foreign_sign("':='"), {msg::assign_with_one_sign(), Replacement{sign, "="}});
}

bool is_step_before_name(const ParseState& state, const Token& first) {
  return (first.kind == TokenKind::Plus || first.kind == TokenKind::Minus) &&
         state.at_pair(first.kind, TokenKind::Word);
}

void reject_step_before_name(ParseState& state, const Token& first) {
  const Span sign{first.span.begin, state.take().span.end};
  const Span target = parse_postfixed(state).span;
  state.report(sign, msg::foreign_sign(in_quotes(state.text(sign))),
               rewriting({sign.begin, target.end},
                         std::string(state.text(target)) + (first.kind == TokenKind::Plus ? " += 1" : " -= 1")));
}

void fail_at_decimal_comma(ParseState& state) {
  const Span comma = state.current().span;
  const Span digits = state.following().span;
  Hint hint;
  // In 1,500 it may mark the thousands.
  if (digits.begin == comma.end && state.text(digits).size() != 3) hint.replacement = {comma, "."};
  state.fail(comma, msg::decimal_comma(), hint);
}

void reject_decimal_comma(ParseState& state) {
  if (state.is_after(TokenKind::Integer) && state.at_pair(TokenKind::Comma, TokenKind::Integer))
    fail_at_decimal_comma(state);
}

tree::Expression reject_as_value(ParseState& state) {
  const Token token = state.current();
  if (state.at_pair(TokenKind::Percent, TokenKind::Word) && state.after_following().kind == TokenKind::Percent) {
    state.take();
    const std::string name(state.text(state.take()));
    state.take();
    const Span span = state.span_from(token.span);
    state.report(span, msg::variable_in_percents(), rewriting(span, name));
  } else if (token.kind == TokenKind::Star && state.is_after(TokenKind::Star)) {
    state.fail({state.last_character().begin, token.span.end}, msg::foreign_sign("'**'"), msg::use_power());
  } else if (token.kind == TokenKind::Plus && state.is_after(TokenKind::Plus)) {
    const bool is_before_name = state.at_pair(TokenKind::Plus, TokenKind::Word);
    state.fail({state.last_character().begin, token.span.end}, msg::foreign_sign("'++'"),
               write_it_as(std::string(is_before_name ? state.text(state.following()) : "n") + " += 1"));
  } else if ((token.kind == TokenKind::Less || token.kind == TokenKind::Greater) && state.is_after(token.kind)) {
    state.fail_expecting(msg::a_value(),
                         write_it_as(token.kind == TokenKind::Less ? "shift_left(n, 2)" : "shift_right(n, 2)"));
  } else if (state.is_after(TokenKind::Comma) && (state.at(TokenKind::CloseBrace) || state.at(TokenKind::CloseParen) ||
                                                  state.at(TokenKind::CloseBracket))) {
    state.fail(state.last_character(), msg::comma_after_the_last(), {{}, Replacement{state.last_character(), ""}});
  } else if (token.kind == TokenKind::TemplateEnd || token.kind == TokenKind::TemplateMiddle) {
    state.fail({token.span.begin, token.span.begin + 1}, msg::missing_here(msg::a_value()),
               msg::fill_or_double_braces());
  } else {
    const bool is_empty_line =
        state.awaited == Awaited::Text && state.is_after(TokenKind::OpenParen) && state.at(TokenKind::CloseParen);
    state.fail_expecting(msg::a_value(), is_empty_line ? write_it_as(R"(print "")") : Message{});
  }
  return state.make(token.span, tree::Broken{});
}

bool reject_foreign_prefix(ParseState& state) {
  const Token word = state.current();
  const Token next = state.following();
  const std::string name(state.text(word));
  if (next.kind == TokenKind::OpenBrace) {
    if (!state.records.all().contains(name) || state.is_variable(word)) return false;
    state.fail(next.span, msg::record_in_braces(), write_it_as(name + "(...)"));
    state.take();
    state.take();
    ++state.braces_left_open;
    return true;
  }
  if (word.span.end != next.span.begin || (name != "f" && name != "F")) return false;
  const std::string_view quoted = state.text(next);
  const std::string text =
      next.kind == TokenKind::Text ? std::string(quoted) : in_double_quotes(name_of_key_literal(quoted));
  state.report(word.span, msg::template_with_f(), rewriting({word.span.begin, next.span.end}, "$" + text));
  state.take();
  state.take();
  return true;
}

bool reject_hexadecimal(ParseState& state, Span zero) {
  const Token word = state.current();
  const std::string_view text = state.text(word);
  if (word.span.begin != zero.end || state.text(zero) != "0" || text.size() < 2 || (text[0] != 'x' && text[0] != 'X'))
    return false;
  const std::string_view digits = text.substr(1);
  std::uint32_t value = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value, 16);
  if (error != std::errc{} || end != digits.data() + digits.size() || state.at_assignment() ||
      state.is_variable(word) || state.following().kind == TokenKind::OpenParen || state.is_record(word))
    return false;
  const Span span{zero.begin, state.take().span.end};
  // AutoHotkey 1 has blue first, so there is no sure change.
  if (digits.size() == 6) {
    state.report(span, msg::color_in_hex(), write_it_as(color_of_hex(digits)));
  } else {
    state.report(span, msg::number_in_hex(), rewriting(span, std::to_string(value)));
  }
  return true;
}

void reject_lone_dot(ParseState& state) {
  if (is_text(state.current().kind) && !state.current().starts_line) {
    state.fail(state.last_character(), msg::foreign_sign("'.'"),
               {msg::join_with_plus(), Replacement{state.last_character(), "+"}});
  } else {
    state.fail_expecting(msg::a_component());
  }
}

}  // namespace sindarin
