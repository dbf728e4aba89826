#include "language/syntax/parser/click_slips.hpp"

#include <algorithm>

#include "base/text/text.hpp"
#include "language/syntax/foreign_code.hpp"
#include "language/syntax/messages.hpp"
#include "language/syntax/parser/expression_parser.hpp"
#include "language/syntax/parser/messages.hpp"

namespace sindarin {
namespace {

// The rest of a line, whose parts AutoHotkey takes in any order.
struct LooseOperands {
  LooseOperands(ParseState& state, Span first) {
    state.skip_line();
    const std::string_view line = state.text(state.span_from(first));
    std::string_view text = trim(line.substr(0, line.find(';')));
    span = {first.begin, first.begin + static_cast<std::uint32_t>(text.size())};
    if (state.text(Span{span.begin - 1, span.begin}) != " ") gap = " ";
    if (text.starts_with('(')) text = text.substr(1, text.size() - (text.ends_with(')') ? 2 : 1));
    are_plain = text.find_first_of("%\"[(") == std::string_view::npos;
    while (!text.empty()) {
      const std::string_view part = text.substr(0, text.find_first_of(", \t"));
      text.remove_prefix(std::min(part.size() + 1, text.size()));
      if (!part.empty()) add(part);
    }
  }

  void add(std::string_view part) {
    const std::string word = fold_case(part);
    if (word == "left" || word == "right" || word == "middle") {
      button = word;
    } else if (word == "down" || word == "up") {
      half_click = word == "down" ? "mousepress" : "mouserelease";
    } else {
      add_to_list(numbers, part);
      ++count;
    }
  }

  [[nodiscard]] bool is_point() const { return are_plain && count == 2 && half_click.empty(); }

  // Shows the command with these operands, and changes only the operands.
  [[nodiscard]] Hint rewritten(const std::string& command, const std::string& operands) const {
    return {write_it_as(command + " " + operands), Replacement{span, gap + operands}};
  }

  Span span;
  std::string gap;
  std::string button = "left";
  std::string half_click;  // Its command.
  std::string numbers;
  std::size_t count = 0;
  bool are_plain = false;
};

Hint skip_loose_click(ParseState& state, Span name, const std::string& command) {
  const LooseOperands loose(state, state.current().span);
  if (loose.is_point()) return loose.rewritten(command, loose.button + " [" + loose.numbers + "]");
  if (!loose.half_click.empty()) {
    const std::string code = loose.half_click + " " + loose.button;
    if (loose.count == 0) return rewriting({name.begin, loose.span.end}, code);
    return write_it_as("mousemove [" + (loose.are_plain && loose.count == 2 ? loose.numbers : "400, 300") + "]  " +
                       code);
  }
  if (loose.count == 0) return loose.rewritten(command, loose.button + " here");
  return write_it_as(command + " " + loose.button + " [400, 300]");
}

Hint skip_picture(ParseState& state, const std::string& command) {
  const bool is_path = state.at(TokenKind::Text);
  const Span span = parse_postfixed(state).span;
  const std::string picture(state.text(span));
  const std::string operands = "left find(" + (is_path ? "image(" + picture + ")" : picture) + ")";
  return {write_it_as(command + " " + operands), Replacement{span, operands}};
}

}  // namespace

Hint skip_loose_point(ParseState& state, Span first, const std::string& command) {
  const LooseOperands loose(state, first);
  const bool is_whole = loose.is_point() && loose.button == "left";
  return is_whole ? loose.rewritten(command, "[" + loose.numbers + "]") : write_it_as(command + " [400, 300]");
}

bool reject_foreign_click(ParseState& state, Span name, const std::string& command) {
  const Token token = state.current();
  const TokenKind next = state.following().kind;
  const std::string written = fold_case(state.text(token));
  const bool is_picture = (written == "image" && next == TokenKind::OpenParen) ||
                          (state.at(TokenKind::Text) && written.ends_with(".png\""));
  const bool is_loose = state.at(TokenKind::Integer) || state.at(TokenKind::Comma) || state.at(TokenKind::OpenParen) ||
                        state.at(TokenKind::Percent) || (state.at(TokenKind::Word) && next == TokenKind::Comma) ||
                        ((state.at(Keyword::Down) || state.at(Keyword::Up)) && !state.is_variable(token));
  if (token.starts_line || (!is_picture && !is_loose)) return false;
  const Hint hint = is_picture ? skip_picture(state, command) : skip_loose_click(state, name, command);
  state.fail(token.span, msg::expected_but_found(msg::a_button(), in_quotes(state.text(token))), hint);
  return true;
}

void reject_missing_place(ParseState& state, Span name) {
  const Token& token = state.current();
  const TokenKind next = state.following().kind;
  const bool is_statement =
      token.is_reserved_word()
          ? token.keyword != Keyword::Color && token.keyword != Keyword::True && token.keyword != Keyword::False
          : token.starts_line && (next == TokenKind::Comma || next == TokenKind::Integer || next == TokenKind::Text);
  const bool is_missing =
      token.kind == TokenKind::Word ? is_statement && !state.is_variable(token) : ends_statement({.kind = token.kind});
  if (!is_missing || state.lost()) return;
  const Span span = state.span_from(name);
  const std::string start(state.text(span));
  state.fail_expecting(msg::a_value(),
                       {msg::write_it_either_way(printable(start + " here"), printable(start + " [400, 300]")),
                        Replacement{span, start + " here"}});
}

}  // namespace sindarin
