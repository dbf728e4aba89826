#include <algorithm>
#include <map>

#include "language/syntax/lexer.hpp"
#include "wired/format/room_tree.hpp"

namespace sindarin::wired {
namespace {

class RoomFormatter {
 public:
  RoomFormatter(const Source& source, const std::vector<Item>& items)
      : source_(source), text_(source.main_file().text) {
    for (const Item& item : items) {
      line_starts_[item.span.begin] = 0;
      for (const Call& box : item.boxes) line_starts_[box.span.begin] = 1;
      if (item.kind == Item::Kind::Stack) line_starts_[item.span.end - 1] = 0;
    }
  }

  std::string format() {
    const auto [tokens, comments] = scan(source_);
    auto comment = comments.begin();
    for (const Token& token : tokens) {
      for (; comment != comments.end() && comment->begin < token.span.begin; ++comment) put_comment(*comment);
      if (token.kind != TokenKind::EndOfFile) put_token(token);
    }
    return output_.empty() ? output_ : output_ + "\n";
  }

 private:
  [[nodiscard]] std::ptrdiff_t line_ends_before(Span span) const {
    return std::count(text_.begin() + end_, text_.begin() + span.begin, '\n');
  }

  void start_line(Span span, std::size_t depth, bool may_leave_blank) {
    if (!output_.empty())
      output_ += may_leave_blank && line_ends_before(span) > 1 && !output_.ends_with('{') ? "\n\n" : "\n";
    output_.append(2 * depth, ' ');
  }

  void put(Span span, bool is_comment) {
    std::string_view piece = source_.text(span);
    must_end_line_ = is_comment && !piece.starts_with("/*");
    if (must_end_line_) piece = piece.substr(0, piece.find_last_not_of(" \t") + 1);
    output_ += piece;
    end_ = span.end;
    is_after_comment_ = is_comment;
  }

  void put_comment(Span comment) {
    if (output_.empty() || line_ends_before(comment) > 0) {
      start_line(comment, open_.size(), true);
    } else {
      output_ += source_.text(comment).starts_with("//") ? "  " : " ";
    }
    put(comment, true);
  }

  [[nodiscard]] bool has_space_before(const Token& token) const {
    using enum TokenKind;
    const auto is_any = [](TokenKind kind, std::initializer_list<TokenKind> kinds) {
      return std::ranges::count(kinds, kind) > 0;
    };
    if (is_after_comment_) return true;
    if (token.kind == Word && is_any(last_, {Integer, Decimal})) return token.span.begin != end_;
    // The braces of a list of furni are tight, and those round a furni's values are not.
    const bool is_in_list = !open_.empty() && open_.back() == Colon;
    if (last_ == OpenBrace || token.kind == CloseBrace)
      return !is_in_list && (last_ != OpenBrace || token.kind != CloseBrace);
    return !is_any(last_, {OpenParen, OpenBracket, Dot, At, Minus}) &&
           !is_any(token.kind, {Comma, Colon, Semicolon, Dot, OpenParen, CloseParen, CloseBracket});
  }

  void put_token(const Token& token) {
    using enum TokenKind;
    const bool closes = token.kind == CloseParen || token.kind == CloseBrace || token.kind == CloseBracket;
    if (const auto start = line_starts_.find(token.span.begin); start != line_starts_.end()) {
      start_line(token.span, start->second, !closes);
    } else if (must_end_line_ || (line_ends_before(token.span) > 0 && !open_.empty())) {
      start_line(token.span, open_.size() - (closes ? 1 : 0), false);
    } else if (!output_.empty() && has_space_before(token)) {
      output_ += ' ';
    }
    put(token.span, false);
    if (closes) open_.pop_back();
    if (token.kind == OpenParen || token.kind == OpenBrace || token.kind == OpenBracket) open_.push_back(last_);
    last_ = token.kind;
  }

  const Source& source_;
  const std::string& text_;
  std::map<std::uint32_t, std::size_t> line_starts_;  // The depth of each token that starts a line.
  std::vector<TokenKind> open_;                       // What came before each open bracket.
  std::string output_;
  std::uint32_t end_ = 0;
  TokenKind last_ = TokenKind::EndOfFile;
  bool must_end_line_ = false;
  bool is_after_comment_ = false;
};

}  // namespace

std::string format_room(const Source& source, const std::vector<Item>& items) {
  return RoomFormatter(source, items).format();
}

}  // namespace sindarin::wired
