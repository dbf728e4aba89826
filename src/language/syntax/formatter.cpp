#include "language/syntax/formatter.hpp"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

#include "base/limits.hpp"
#include "base/text/text.hpp"
#include "language/syntax/indentation.hpp"
#include "language/syntax/lexer.hpp"
#include "language/syntax/messages.hpp"
#include "language/syntax/misleading_layout.hpp"
#include "language/syntax/walk.hpp"

namespace sindarin {
namespace {

// What the tree says about the tokens, by their offsets.
class Plan {
 public:
  enum class Kind : std::uint8_t {
    Statement,   // Starts a line.
    LoneBody,    // A body without braces: stays on its header's line if it was there.
    BlockStart,  // A body's opening mark: on its header's line.
    BlockEnd,
    Continuation,  // `else` or `catch`.
  };
  struct Mark {
    Kind kind;
    int depth;
  };

  Plan(const Source& source, const std::vector<Token>& tokens) : source_(source), tokens_(tokens) {}

  void add_statements(const tree::Block& block, int depth) {
    std::vector<Span> headers;  // That the statement at hand only seems to be inside.
    std::uint32_t first_inside = 0;
    for (std::span rest(block.statements); !rest.empty(); rest = rest.subspan(1)) {
      const tree::Statement& statement = rest.front();
      while (!headers.empty() && statement.span.begin >= first_inside &&
             !is_indented_more(source_, statement.span, headers.back()))
        headers.pop_back();
      const Mark mark{Kind::Statement, depth + static_cast<int>(headers.size())};
      if (const std::optional<Span> sign = semicolon_before(source_, statement)) marks_.emplace(sign->begin, mark);
      add(statement, mark);
      const tree::Statement* const inside =
          mark.depth < limits::nesting ? first_that_seems_inside(source_, rest) : nullptr;
      if (inside == nullptr) continue;
      first_inside = inside->span.begin;
      for (const tree::Statement* header = &statement;
           lone_body_of(*header) != nullptr && is_first_on_its_line(source_, header->span);
           header = lone_body_of(*header))
        headers.push_back(header->span);
    }
  }

  [[nodiscard]] const Mark* mark_at(Span span) const {
    const auto found = marks_.find(span.begin);
    return found == marks_.end() ? nullptr : &found->second;
  }
  [[nodiscard]] bool is_tight_before(Span span) const { return tight_.contains(span.begin); }

 private:
  [[nodiscard]] const Token* token_from(std::uint32_t offset) const {
    return &*std::ranges::lower_bound(tokens_, offset, {}, [](const Token& token) { return token.span.begin; });
  }
  void tighten(std::uint32_t offset) { tight_.insert(token_from(offset)->span.begin); }

  void add(const tree::Statement& statement, Mark mark) {
    marks_.insert_or_assign(statement.span.begin, mark);
    if (tree::as<tree::Include>(statement) != nullptr) return;
    const Token* second = token_from(statement.span.begin) + 1;
    const auto* run = tree::as<tree::RunCommand>(statement);
    const bool has_arguments =
        run != nullptr && !run->operands.empty() && run->command->operands[0] == Operand::NumberVariable;
    if (has_arguments || (tree::as<tree::Exit>(statement) != nullptr && second->kind == TokenKind::OpenParen))
      tighten(second->span.begin);
    if (const auto* declaration = tree::as<tree::Declaration>(statement)) add_type(*declaration->type);
    if (const auto* function = tree::as<tree::Function>(statement)) add(*function->header);

    // A lone body that shares its header's line is no deeper than the header.
    const int depth =
        mark.kind == Kind::LoneBody && !token_from(statement.span.begin)->starts_line ? mark.depth - 1 : mark.depth;
    tree::for_each_part(
        statement, [this](const tree::Expression& part) { add(part); },
        [&](const tree::Block& body) { add_body(body, depth, statement.span); });
  }

  void add(const tree::Function::Header& header) {
    tighten(header.name.span.end);
    if (header.result) add_type(*header.result);
    for (const auto& [type, name] : header.parameters) add_type(type);
  }

  void add_type(const tree::Expression& type) {
    for (const Token* token = token_from(type.span.begin) + 1; token->span.end <= type.span.end; ++token)
      tight_.insert(token->span.begin);
  }

  void add_body(const tree::Block& body, int depth, Span owner) {
    const bool has_marks = body.span.end != 0;
    if (!has_marks && body.statements.empty()) return;
    const Span span = has_marks ? body.span : body.statements.front().span;
    if (has_marks) {
      marks_.try_emplace(span.begin, Mark{Kind::BlockStart, depth});
      marks_.emplace((token_from(span.end) - 1)->span.begin, Mark{Kind::BlockEnd, depth});
      add_statements(body, depth + 1);
    } else {
      add(body.statements.front(), {Kind::LoneBody, depth + 1});
    }
    const Token* next = token_from(span.end);
    while (next->kind == TokenKind::Semicolon) ++next;
    if (next->span.begin < owner.end) marks_.insert_or_assign(next->span.begin, Mark{Kind::Continuation, depth});
  }

  void add(const tree::Expression& expression) {
    const bool has_sign = tree::as<tree::Unary>(expression) != nullptr ||
                          tree::as<tree::NumberLiteral>(expression) != nullptr ||
                          tree::as<tree::LooseNumber>(expression) != nullptr;
    if (has_sign && source_.text(expression.span).find_first_of("-!") == 0) tighten(expression.span.begin + 1);
    if (const auto* call = tree::as<tree::Call>(expression)) tighten(call->name.end);
    if (const auto* index = tree::as<tree::Index>(expression)) tighten(index->list->span.end);
    tree::for_each_part(expression, [this](const tree::Expression& part) { add(part); });
  }

  const Source& source_;
  const std::vector<Token>& tokens_;
  std::unordered_map<std::uint32_t, Mark> marks_;
  std::unordered_set<std::uint32_t> tight_;
};

class Writer {
 public:
  explicit Writer(const Source& source) : source_(source), scan_(scan(source)), plan_(source, scan_.tokens) {}

  std::string write(const tree::Tree& tree) {
    plan_.add_statements(tree.top, 0);
    auto comment = scan_.comments.begin();
    for (const Token& token : scan_.tokens) {
      const Plan::Mark* mark = plan_.mark_at(token.span);
      const int depth = token.kind == TokenKind::EndOfFile ? 0 : depth_of(token, mark);
      int comment_depth = mark == nullptr && closes(token.kind) ? inner_depth() : depth;
      if (mark != nullptr && mark->kind == Kind::BlockEnd) ++comment_depth;
      for (; comment != scan_.comments.end() && comment->begin < token.span.begin; ++comment) {
        write_comment(*comment, comment_depth);
      }
      if (token.kind != TokenKind::EndOfFile) write_token(token, mark, depth);
    }
    return text_.empty() ? text_ : text_ + "\n";
  }

 private:
  using Kind = Plan::Kind;

  static bool closes(TokenKind kind) {
    return kind == TokenKind::CloseParen || kind == TokenKind::CloseBracket || kind == TokenKind::CloseBrace;
  }

  // The rest of a statement is one level deeper than its start, and the items of a list or a map than the line that
  // opens it.
  [[nodiscard]] int inner_depth() const {
    return (open_collections_.empty() ? statement_depth_ : open_collections_.back()) + 1;
  }

  // For when it starts a line.
  [[nodiscard]] int depth_of(const Token& token, const Plan::Mark* mark) const {
    if (mark != nullptr) return mark->depth;
    const bool goes_back = open_collections_.empty() ? closes(token.kind) : token.kind == TokenKind::CloseBrace;
    return goes_back ? inner_depth() - 1 : inner_depth();
  }

  [[nodiscard]] std::string_view gap_before(Span span) const { return source_.text({written_end_, span.begin}); }
  [[nodiscard]] std::ptrdiff_t line_ends_before(Span span) const { return std::ranges::count(gap_before(span), '\n'); }

  void start_line(int depth, bool after_blank) {
    if (!text_.empty()) text_.append(after_blank && !just_opened_block_ ? 2 : 1, '\n');
    text_.append(2 * static_cast<std::size_t>(depth), ' ');
  }

  void append(Span span) {
    text_ += source_.text(span);
    written_end_ = span.end;
  }

  void write_comment(Span span, int depth) {
    if (text_.empty() || must_end_line_ || line_ends_before(span) > 0) {
      start_line(depth, line_ends_before(span) > 1);
      just_opened_block_ = false;
    } else {
      // People line their comments up, so the gap is theirs.
      text_.append(std::max<std::size_t>(count_characters(gap_before(span)), 1), ' ');
    }
    append(span);
    must_end_line_ = !source_.text(span).starts_with("/*");
    if (must_end_line_) text_.erase(text_.find_last_not_of(" \t") + 1);
    after_comment_ = true;
  }

  [[nodiscard]] bool starts_line(const Token& token, const Plan::Mark* mark) const {
    const bool did = line_ends_before(token.span) > 0;
    if (text_.empty() || must_end_line_ || (after_comment_ && did)) return true;
    if (token.span.begin < whole_line_end_) return false;
    if (mark == nullptr) return did && token.kind != TokenKind::Semicolon;
    switch (mark->kind) {
      case Kind::Statement: return true;
      case Kind::BlockStart: return false;
      case Kind::BlockEnd: return !just_opened_block_;
      case Kind::LoneBody: return token.starts_line;
      case Kind::Continuation: break;
    }
    return just_closed_block_ ? previous_.kind != TokenKind::CloseBrace : did;
  }

  [[nodiscard]] bool needs_space(const Token& token, const Plan::Mark* mark) const {
    if (after_comment_) return true;
    if (mark != nullptr)
      return mark->kind != Kind::BlockEnd || token.kind != TokenKind::CloseBrace || !just_opened_block_;
    const TokenKind before = previous_.kind;
    const bool after_opening = before == TokenKind::OpenParen || before == TokenKind::OpenBracket ||
                               (before == TokenKind::OpenBrace && !just_opened_block_) || before == TokenKind::Dot;
    // In a text, two braces in a row would be one that is only text.
    if (before == TokenKind::TemplateStart || before == TokenKind::TemplateMiddle)
      return token.kind == TokenKind::OpenBrace;
    if (token.kind == TokenKind::TemplateMiddle || token.kind == TokenKind::TemplateEnd)
      return before == TokenKind::CloseBrace;
    const bool is_punctuation = token.kind == TokenKind::Comma || token.kind == TokenKind::Semicolon ||
                                token.kind == TokenKind::Dot || token.kind == TokenKind::Colon;
    return !after_opening && !is_punctuation && !closes(token.kind) && !plan_.is_tight_before(token.span);
  }

  void write_token(const Token& token, const Plan::Mark* mark, int depth) {
    if (mark != nullptr && mark->kind == Kind::BlockEnd && depth < line_depth_) whole_line_end_ = 0;
    if (starts_line(token, mark)) {
      const bool keeps_blank = mark != nullptr && mark->kind == Kind::Statement && line_ends_before(token.span) > 1;
      start_line(depth, keeps_blank);
      line_depth_ = depth;
      if (mark != nullptr) statement_depth_ = depth;
    } else if (needs_space(token, mark)) {
      text_ += ' ';
    }
    append(token.span);
    if (mark != nullptr && token.kind == TokenKind::Semicolon) whole_line_end_ = source_.line_around(token.span).end;
    // The first keeps to its statement, wherever that breaks its lines.
    if (mark == nullptr && token.kind == TokenKind::OpenBrace)
      open_collections_.push_back(open_collections_.empty() ? statement_depth_ : line_depth_);
    if (mark == nullptr && token.kind == TokenKind::CloseBrace && !open_collections_.empty())
      open_collections_.pop_back();
    const bool opens = token.kind == TokenKind::OpenBrace || token.keyword == Keyword::Begin;
    just_opened_block_ = mark != nullptr && opens;
    just_closed_block_ = mark != nullptr && mark->kind == Kind::BlockEnd;
    must_end_line_ = after_comment_ = false;
    previous_ = token;
  }

  const Source& source_;
  Scan scan_;
  Plan plan_;
  std::string text_;
  std::uint32_t written_end_ = 0;
  std::uint32_t whole_line_end_ = 0;  // A line that starts with ';' may be meant as a comment, so it is not split.
  Token previous_;
  int statement_depth_ = 0;
  int line_depth_ = 0;
  std::vector<int> open_collections_;  // The depth of each.
  bool must_end_line_ = false;
  bool after_comment_ = false;
  bool just_opened_block_ = false;
  bool just_closed_block_ = false;
};

}  // namespace

std::string format(const Source& source, const tree::Tree& tree) {
  const Source formatted(source.name(), Writer(source).write(tree));
  const auto text_in = [](const Source& file) { return [&file](const Token& token) { return file.text(token.span); }; };
  if (!std::ranges::equal(scan(source).tokens, scan(formatted).tokens, {}, text_in(source), text_in(formatted))) {
    throw Failure(msg::format_would_change());
  }
  return formatted.main_file().text;
}

}  // namespace sindarin
