#include "tooling/steps/rows.hpp"

#include <algorithm>

namespace sindarin::steps {
namespace {

class RowMaker {
 public:
  RowMaker(const Script& script, const Page& page, std::span<const std::uint32_t> errors)
      : page_(page), errors_(script.has_syntax_errors ? errors : std::span<const std::uint32_t>()) {
    rows_.reserve(script.tree.top.statements.size() + 1);
    if (page.text().starts_with("#!")) done_ = page.comments().front().end;
    add_block(script.tree.top, no_row, {page.size(), page.size()});
  }

  std::vector<Row> take() { return std::move(rows_); }

 private:
  struct Siblings {
    RowIndex parent;
    RowIndex last = no_row;
  };

  RowIndex add(Row::Kind kind, Span head, Siblings& siblings) {
    const RowIndex index = rows_.size();
    const Row* const parent = siblings.parent == no_row ? nullptr : &rows_[siblings.parent];
    const bool is_inside_off = parent != nullptr && parent->is_off;
    const Row row{.kind = kind,
                  .is_off = is_inside_off || (kind != Row::Kind::End && page_.is_marked(head.begin)),
                  .depth = parent == nullptr ? 0 : parent->depth + 1,
                  .parent = siblings.parent,
                  .previous = siblings.last,
                  .owner = is_inside_off ? parent->owner : index,
                  .next = index + 1,
                  .head = head,
                  .whole = {page_.from_mark(head.begin), head.end},
                  .remarks = {kind == Row::Kind::Note ? head.end : head.begin, head.end}};
    rows_.push_back(row);
    if (kind != Row::Kind::Branch) siblings.last = index;
    done_ = std::max(done_, head.end);
    return index;
  }

  // The last row takes the comments up to there, and those that follow on that line.
  void take_remarks(std::uint32_t offset) {
    rows_.back().remarks.end = done_ = page_.trail_end(std::max(done_, offset));
  }

  // What lies between statements: comments, and words that the parser passed over.
  void add_loose_rows(std::uint32_t end, Siblings& siblings) {
    while (true) {
      const std::span<const Span> comments = page_.comments_in({done_, end});
      const Span word = page_.word_from(done_).span;
      if (!comments.empty() && comments.front().begin < word.begin) {
        add(Row::Kind::Note, comments.front(), siblings);
      } else if (word.begin < end) {
        rows_[add(Row::Kind::Step, {word.begin, last_word_of_line(word, end)}, siblings)].is_garbled = true;
      } else {
        return;
      }
      take_remarks(done_);
    }
  }

  [[nodiscard]] std::uint32_t last_word_of_line(Span first, std::uint32_t limit) const {
    std::uint32_t end = first.end;
    for (const Token& token : page_.tokens_in({first.end, limit})) {
      if (token.starts_line) break;
      if (token.kind != TokenKind::Semicolon) end = token.span.end;
    }
    return end;
  }

  [[nodiscard]] bool has_error_in(Span span) const {
    const auto error = std::ranges::lower_bound(errors_, span.begin);
    return error != errors_.end() && *error <= span.end;
  }

  void add_block(const tree::Block& block, RowIndex parent, Span closer) {
    Siblings siblings{.parent = parent};
    for (std::size_t i = 0; i < block.statements.size(); ++i) {
      const tree::Statement& statement = block.statements[i];
      add_loose_rows(statement.span.begin, siblings);
      add_statement(statement, i + 1 < block.statements.size() ? block.statements[i + 1].span.begin : closer.begin,
                    siblings);
    }
    add_loose_rows(closer.begin, siblings);
    closer = {std::max(closer.begin, done_), std::max(closer.end, done_)};
    add(Row::Kind::End, closer, siblings);
    take_remarks(closer.end);
  }

  // Empty, at the block's end, if it has none.
  [[nodiscard]] Span closer_of(const tree::Block& block) const {
    if (!has_braces(block)) return {block.statements.back().span.end, block.statements.back().span.end};
    const std::uint32_t inside = block.statements.empty() ? block.span.begin + 1 : block.statements.back().span.end;
    const std::span<const Token> rest = page_.tokens_in({inside, block.span.end});
    const bool is_closed =
        !rest.empty() && (rest.back().kind == TokenKind::CloseBrace || rest.back().keyword == Keyword::End);
    return is_closed ? rest.back().span : Span{block.span.end, block.span.end};
  }

  // Without braces, nothing tells where a faulty block ends.
  [[nodiscard]] bool has_clear_blocks(const tree::Statement& statement) const {
    for (std::size_t clause = 0; clause < count_clauses(statement); ++clause) {
      const tree::Block* const block = body_of(statement, clause);
      if (block == nullptr && (clause > 0 || tree::as<tree::WaitUntil>(statement) == nullptr)) return false;
      if (block != nullptr && !has_braces(*block) && has_error_in(statement.span)) return false;
    }
    return body_of(statement, count_clauses(statement) - 1) != nullptr;
  }

  void add_statement(const tree::Statement& statement, std::uint32_t limit, Siblings& siblings) {
    if (!has_clear_blocks(statement)) {
      const Span head{statement.span.begin, last_word_of_line(statement.span, limit)};
      Row& row = rows_[add(Row::Kind::Step, head, siblings)];
      row.statement = &statement;
      row.is_garbled = has_error_in(head) || head.end != statement.span.end || count_clauses(statement) > 1;
      take_remarks(head.end);
      return;
    }
    const RowIndex step = rows_.size();
    for (std::size_t clause = 0; clause < count_clauses(statement); ++clause)
      add_clause(statement, clause, step, siblings);
    rows_[step].next = rows_.size();
    rows_[step].whole.end = statement.span.end;
  }

  // Only the first clause of a `wait until` has no block. It ends before its `else`.
  [[nodiscard]] std::uint32_t head_end(const tree::Statement& statement, const tree::Block* block,
                                       std::uint32_t begin) const {
    if (block == nullptr) {
      const std::uint32_t timeout_end = tree::as<tree::WaitUntil>(statement)->timeout->span.end;
      return std::max(begin, timeout_end);
    }
    const std::span<const Token> words =
        page_.tokens_in({begin, has_braces(*block) ? block->span.begin : block->statements.front().span.begin});
    return words.empty() ? begin : words.back().span.end;
  }

  void add_clause(const tree::Statement& statement, std::size_t clause, RowIndex step, Siblings& siblings) {
    const tree::Block* const block = body_of(statement, clause);
    const std::uint32_t begin = clause == 0 ? statement.span.begin : page_.word_from(done_).span.begin;
    if (clause > 0) rows_.back().remarks.end = begin;
    const Span head{begin, head_end(statement, block, begin)};
    const RowIndex index = add(clause == 0 ? Row::Kind::Step : Row::Kind::Branch, head, siblings);
    Row& row = rows_[index];
    row.statement = &statement;
    row.clause = clause;
    row.block = block;
    row.is_garbled = has_error_in(head) && head.end > head.begin;
    row.owner = rows_[step].owner;
    take_remarks(row.has_braces() ? page_.word_from(block->span.begin).span.end : head.end);
    if (block == nullptr) return;
    const Span closer = closer_of(*block);
    add_block(*block, index, closer);
    rows_[index].next = rows_.size();
    rows_[index].whole.end = closer.end;
  }

  const Page& page_;
  std::span<const std::uint32_t> errors_;
  std::vector<Row> rows_;
  std::uint32_t done_ = 0;  // All before it is in a row.
};

}  // namespace

std::vector<Row> rows_of(const Script& script, const Page& page, std::span<const std::uint32_t> errors) {
  return RowMaker(script, page, errors).take();
}

}  // namespace sindarin::steps
