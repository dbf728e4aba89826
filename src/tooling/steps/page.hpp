#pragma once

#include <span>

#include "language/syntax/lexer.hpp"
#include "language/syntax/tree.hpp"

namespace sindarin::steps {

// Each line of a step that is switched off starts with this comment sign.
inline constexpr std::string_view off_mark = "//~";

// Where a script's words and comments lie on its lines.
class Page {
 public:
  Page() = default;
  // `read` is the text itself, or the same with blanks in place of the marks at those offsets.
  Page(std::string_view text, const Source& read, std::vector<std::uint32_t> marks);
  // From now on, the commas between the fields of its records count as semicolons.
  void mark_separators(const tree::Block& top);

  [[nodiscard]] std::string_view text() const { return text_; }
  [[nodiscard]] std::string_view text(Span span) const { return text_.substr(span.begin, span.end - span.begin); }
  [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(text_.size()); }
  // With the end of the file.
  [[nodiscard]] std::span<const Token> tokens() const { return scan_.tokens; }
  [[nodiscard]] std::span<const Span> comments() const { return scan_.comments; }
  // These three give those that start inside it.
  [[nodiscard]] std::span<const Token> tokens_in(Span span) const;
  [[nodiscard]] std::span<const Span> comments_in(Span span) const;
  [[nodiscard]] std::span<const std::uint32_t> marks_in(Span span) const;

  // The first from there on that is no semicolon.
  [[nodiscard]] const Token& word_from(std::uint32_t offset) const;
  [[nodiscard]] std::uint32_t line_start(std::uint32_t offset) const;
  [[nodiscard]] std::uint32_t after_spaces(std::uint32_t offset) const;
  [[nodiscard]] bool begins_line(std::uint32_t offset) const { return after_spaces(line_start(offset)) == offset; }
  [[nodiscard]] bool ends_line(std::uint32_t offset) const;
  [[nodiscard]] bool is_one_line(Span span) const { return text(span).find('\n') == std::string_view::npos; }
  [[nodiscard]] bool is_marked(std::uint32_t offset) const { return !marks_in({line_start(offset), offset}).empty(); }
  // The mark of its line, if nothing else is before it; otherwise the offset itself.
  [[nodiscard]] std::uint32_t from_mark(std::uint32_t offset) const;
  // Past the semicolons and comments that follow on the same line.
  [[nodiscard]] std::uint32_t trail_end(std::uint32_t offset) const;

 private:
  std::string_view text_;
  Scan scan_;
  std::vector<std::uint32_t> marks_;
};

// Whole lines, with one indent in place of the other on all but the first. What is inside a comment stays as it is.
std::string reindented(std::string_view lines, std::string_view from, std::string_view to);

}  // namespace sindarin::steps
