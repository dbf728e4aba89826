// The call, command or box that is still open at the cursor. It goes by the tokens, so the text may be half written.
#pragma once

#include "tooling/assist/checked_text.hpp"

namespace sindarin::assist {

struct OpenCall {
  std::string name;                  // In a room, "effect.change_var", "variable" or "furni".
  const Command* command = nullptr;  // If it is one whose operands have no brackets.
  std::size_t position = 0;          // Of the argument that the cursor is in.
  std::string label;                 // Of that argument, folded: `label: value`.
  bool is_at_start = false;          // Of that argument.
  // Folded. The labels of a call's arguments, or the first word of each of a command's operands.
  std::vector<std::string> words;
};

// At that column of the cursor's line. Earlier lines come from the checked text.
std::optional<OpenCall> open_call_at(const CheckedText& text, const Cursor& cursor, std::size_t column);

// The script's own function or record that a call of that name means, as the checker chooses. Null if there is none.
const Word* own_callee(const CheckedText& text, std::string_view name);

// The tokens of the line up to that column, without the end, and the text that their spans are in.
struct TokensBefore {
  TokensBefore(const Line& line, std::size_t column, std::string_view earlier_lines = "");

  Source source;
  std::vector<Token> tokens;
};

constexpr bool is_opening(TokenKind kind) {
  return kind == TokenKind::OpenParen || kind == TokenKind::OpenBracket || kind == TokenKind::OpenBrace ||
         kind == TokenKind::TemplateStart;
}
constexpr bool is_closing(TokenKind kind) {
  return kind == TokenKind::CloseParen || kind == TokenKind::CloseBracket || kind == TokenKind::CloseBrace ||
         kind == TokenKind::TemplateEnd;
}
// Of the bracket that the last token closes. Nothing if it is not among them.
std::optional<std::size_t> position_of_opening(std::span<const Token> tokens);

}  // namespace sindarin::assist
