#include "language/syntax/parser/sign_slips.hpp"

#include <charconv>

#include <algorithm>
#include "base/text/text.hpp"
#include "language/syntax/foreign_code.hpp"
#include "language/syntax/messages.hpp"
#include "language/syntax/parser/expression_parser.hpp"
#include "language/syntax/parser/messages.hpp"
#include "language/types/value.hpp"

namespace sindarin {
namespace {

// Empty unless its first token tells.
std::string_view type_of_literal(const ParseState& state) {
  const bool is_alone = state.following().starts_line || state.following().kind == TokenKind::EndOfFile ||
                        state.following().kind == TokenKind::Semicolon ||
                        state.following().kind == TokenKind::CloseBrace;
  if (is_text(state.current().kind) && (is_alone || state.following().kind == TokenKind::Plus)) return "String";
  if (!is_alone) return {};
  if (state.at(TokenKind::Decimal)) return "Decimal";
  return state.at(TokenKind::Integer) || state.at(Keyword::True) || state.at(Keyword::False) ? "Number" : "";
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
  state.report(sign, msg::foreign_sign("':='"), hint);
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
  state.report(sign, msg::foreign_sign(in_quotes(state.text(sign))),
               {write_it_as(is_step ? code : code + " ..."), Replacement{{target.begin, sign.end}, code}});
  assignment.value = boxed(is_step ? state.make(sign, tree::Broken{}) : parse_expression(state));
  return true;
}

void reject_walrus(ParseState& state) {
  const Span sign{state.take().span.begin, state.current().span.end};
  state.report(sign, msg::foreign_sign("':='"), {msg::assign_with_one_sign(), Replacement{sign, "="}});
}

bool seems_bare_definition(const ParseState& state, const tree::Expression& expression) {
  const auto* call = tree::as<tree::Call>(expression);
  // The checker never sees the calls of an included file.
  if (call == nullptr || call->arguments.empty() || state.source().file_of(expression.span).start != 0) return false;
  // Nor is a name a variable where it is a task or a constant.
  const tree::Expression& first = call->arguments.front();
  return tree::as<tree::Name>(first) != nullptr && !state.is_variable({.span = first.span}) &&
         fold_case(state.text(call->name)) != "running" &&
         std::ranges::count(built_in_constants(), fold_case(state.text(first.span)), &Constant::name) == 0;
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
    state.fail({state.last_character().begin, token.span.end}, msg::foreign_sign("'++'"), write_it_as("n += 1"));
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

tree::Expression reject_method(ParseState& state, const tree::Expression& whole, Span name) {
  const Span all = state.span_from(whole.span);
  if (!state.would_show(name)) {
    state.report(name, {});
    return state.make(all, tree::Broken{});
  }
  const std::string owner(state.text(whole.span));
  const std::string member(state.text(name));
  const std::string_view rest = state.text(Span{name.end, all.end});
  const bool is_module = is_foreign_module(owner) && !state.is_variable({.span = whole.span});
  const ForeignWord* foreign = find_foreign_word((is_module ? owner : "") + "." + member);
  if (foreign == nullptr) foreign = find_foreign_function(member);

  Hint hint;
  if (foreign != nullptr && (is_module || foreign->rewrite != ForeignWord::Rewrite::Word)) {
    hint = hint_for_foreign(*foreign, {all.begin, name.end}, is_module ? rest : "");
  } else {
    const std::string_view inside = trim(rest.substr(rest.find('(') + 1));
    const std::string first = is_module ? "" : owner + (inside == ")" ? "" : ", ");
    hint =
        rewriting(all, (foreign != nullptr ? std::string(foreign->form) : member) + "(" + first + std::string(inside));
  }
  state.report(name, is_module ? msg::there_are_no_modules(in_quotes(owner)) : msg::function_after_dot(), hint);
  return state.make(all, tree::Broken{});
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
