#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "base/diagnostics/source.hpp"
#include "language/syntax/commands.hpp"
#include "language/types/type.hpp"

namespace sindarin {

enum class TokenKind : std::uint8_t {
  EndOfFile,
  Invalid,  // The lexer has already reported it.
  Word,
  Integer,
  Decimal,
  Text,
  Key,
  Template,  // $"a", with no braces. With them it is in pieces: $"a{ and }b{ and }c".
  TemplateStart,
  TemplateMiddle,
  TemplateEnd,
  Parameter,
  Plus,
  Minus,
  Star,
  Slash,
  Percent,
  Bang,
  Assign,
  PlusAssign,
  MinusAssign,
  StarAssign,
  SlashAssign,
  PercentAssign,
  Equal,
  NotEqual,
  Less,
  LessOrEqual,
  Greater,
  GreaterOrEqual,
  And,
  Or,
  OpenParen,
  CloseParen,
  OpenBracket,
  CloseBracket,
  OpenBrace,
  CloseBrace,
  Comma,
  Semicolon,
  At,
  Dot,
  Colon,
};

constexpr bool is_text(TokenKind kind) {
  return kind == TokenKind::Text || (kind >= TokenKind::Template && kind <= TokenKind::TemplateEnd);
}
constexpr bool is_assignment(TokenKind kind) {
  return kind >= TokenKind::Assign && kind <= TokenKind::PercentAssign;
}

enum class Keyword : std::uint8_t {
  None,

  // Reserved. The list is closed: a new reserved word would break the scripts that use it as a name.
  Number,
  String,
  Location,
  Color,
  Macrokey,
  If,
  While,
  Repeat,
  Break,
  Exit,
  Call,
  Begin,
  End,
  Else,
  And,
  Or,
  True,
  False,

  // Contextual: ordinary names wherever the grammar does not look for them.
  Function,
  Return,
  Include,
  For,
  Continue,
  Try,
  Fail,
  Persistent,
  On,
  When,
  Exclusive,
  Within,
  Test,
  Assert,
  LaterType,  // The name of any type but the five above.
  Not,
  Catch,
  Until,
  Timeout,
  Step,
  In,
  TriggerWord,  // Any that follows `on` and has no other meaning.
  Times,
  Left,
  Right,
  Middle,
  Up,
  Down,
  All,
  Objects,
  From,
  To,
  Here,
  By,
  Over,
  At,
  Label,
  Setting,
  Task,
  Remap,
  Record,
  Tapped,  // From here on, the options of a handler.
  Instantly,
  Passing,
  Blocking,
  Only,
};

constexpr bool is_type_name(Keyword keyword) {
  return (keyword >= Keyword::Number && keyword <= Keyword::Macrokey) || keyword == Keyword::LaterType;
}
constexpr bool starts_statement(Keyword keyword) {
  return keyword >= Keyword::Number && keyword <= Keyword::Begin;
}
constexpr bool can_start_statement(Keyword keyword) {
  return keyword >= Keyword::Function && keyword <= Keyword::LaterType;
}
// A script may give these names to its functions.
constexpr bool starts_statement_unless_function(Keyword keyword) {
  return keyword == Keyword::Task || keyword == Keyword::Remap || keyword == Keyword::Setting ||
         keyword == Keyword::Record;
}
constexpr bool is_reserved(Keyword keyword) {
  return keyword >= Keyword::Number && keyword <= Keyword::False;
}

struct KeywordSpelling {
  std::string_view spelling;
  Keyword keyword;
};
std::span<const KeywordSpelling> all_keywords();

struct Token {
  TokenKind kind = TokenKind::EndOfFile;
  Keyword keyword = Keyword::None;  // Of a Word.
  bool starts_line = false;         // Line ends mean nothing to the grammar; this only guides error recovery.
  Span span;
  const Command* command = nullptr;  // Of a Word.
  Type type = Type::Unknown;         // That a Word names.

  [[nodiscard]] bool is_reserved_command() const { return command != nullptr && !command->is_contextual; }
  [[nodiscard]] bool is_reserved_word() const { return is_reserved_command() || is_reserved(keyword); }
  [[nodiscard]] bool is_name() const { return kind == TokenKind::Word && !is_reserved_word(); }
};

// Whether a statement that has reached it has most likely ended.
inline bool ends_statement(const Token& token) {
  return token.starts_line || token.kind == TokenKind::EndOfFile || token.kind == TokenKind::CloseBrace ||
         token.kind == TokenKind::Semicolon;
}

// Sets the keyword, command or type that `word` spells, in any case.
void classify_word(std::string_view word, Token& token);

}  // namespace sindarin
