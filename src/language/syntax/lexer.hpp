#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostics/diagnostic.hpp"
#include "language/syntax/slips.hpp"
#include "language/syntax/token.hpp"

namespace sindarin {

class Lexer {
 public:
  struct Fault {
    Span span;
    Message message;
    Hint hint;
  };

  Lexer(const Source::File& file, FaultList& errors);

  // Gives EndOfFile for ever once the text is used up.
  Token next();
  // A lexer that goes on from the same place, for looking ahead.
  [[nodiscard]] Lexer fork(FaultList& errors) const;
  // From now on each comment, and a first line with #!, is added to the list.
  void keep_comments(std::vector<Span>& comments) { comments_ = &comments; }
  // From now on its faults go there, for a reader that may turn out to have a better account of their line.
  void hold_faults(std::vector<Fault>& held) { held_ = &held; }

 private:
  // A pair of braces in a $"…", while the lexer is between them.
  struct Hole {
    std::size_t start = 0;
    char32_t quote = 0;  // That opened the text.
    std::size_t open_braces = 0;
  };

  [[nodiscard]] char32_t peek(int characters_ahead = 0) const;
  char32_t take();
  [[nodiscard]] bool at_line_end() const;
  [[nodiscard]] Span span_from(std::size_t start) const;

  // True if it passed a line end.
  bool skip_space_and_comments();
  void skip_line_comment();
  void skip_digits();

  TokenKind scan();
  TokenKind scan_number();
  TokenKind scan_text();
  TokenKind scan_template(char32_t quote, bool is_start);
  TokenKind abandon_holes();
  TokenKind scan_key();
  TokenKind scan_symbol();
  void report(Fault fault);
  [[nodiscard]] Unreadable piece_from(std::size_t start) const;
  TokenKind reject(std::size_t start, Message message, Hint hint = {});
  [[nodiscard]] Hint hint_from(std::size_t start, Hint (*find_hint)(const Unreadable&)) const;

  std::string_view text_;
  std::uint32_t start_;
  FaultList* errors_;
  std::vector<Span>* comments_ = nullptr;
  std::vector<Fault>* held_ = nullptr;
  std::size_t offset_ = 0;
  std::vector<Hole> holes_;
};

struct Scan {
  std::vector<Token> tokens;  // With the EndOfFile.
  std::vector<Span> comments;
};
// All of the main file, for tools that keep its comments. Faults are passed over.
Scan scan(const Source& source);

bool continues_word(char32_t character);

// What stands between the quotes of a Text or a Key token.
std::string text_of_literal(std::string_view token);
std::string_view name_of_key_literal(std::string_view token);
// The same for a piece of the template that `first` begins.
std::string text_of_template(std::string_view token, std::string_view first);

}  // namespace sindarin
