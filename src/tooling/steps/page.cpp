#include "tooling/steps/page.hpp"

#include <algorithm>
#include <utility>

namespace sindarin::steps {
namespace {

template <typename Item, typename Start>
std::span<const Item> starting_in(const std::vector<Item>& items, Span span, Start start) {
  return {std::ranges::lower_bound(items, span.begin, {}, start),
          std::ranges::lower_bound(items, std::max(span.begin, span.end), {}, start)};
}

}  // namespace

Page::Page(std::string_view text, const Source& read, std::vector<std::uint32_t> marks)
    : text_(text), scan_(scan(read)), marks_(std::move(marks)) {}

void Page::mark_separators(const tree::Block& top) {
  const auto mark_in = [this](Span gap) {
    for (const Token& token : tokens_in(gap)) {
      if (token.kind == TokenKind::Comma)
        scan_.tokens[static_cast<std::size_t>(&token - scan_.tokens.data())].kind = TokenKind::Semicolon;
    }
  };
  for (const tree::Statement& statement : top.statements) {
    const auto* record = tree::as<tree::Record>(statement);
    if (record == nullptr) continue;
    std::uint32_t done = record->name->span.end;
    for (const tree::Statement& fields : record->body.statements)
      mark_in({std::exchange(done, fields.span.end), fields.span.begin});
    mark_in({done, statement.span.end});
  }
}

std::span<const Token> Page::tokens_in(Span span) const {
  return starting_in(scan_.tokens, span, [](const Token& token) { return token.span.begin; });
}

std::span<const Span> Page::comments_in(Span span) const {
  return starting_in(scan_.comments, span, &Span::begin);
}

std::span<const std::uint32_t> Page::marks_in(Span span) const {
  return starting_in(marks_, span, std::identity());
}

const Token& Page::word_from(std::uint32_t offset) const {
  const std::span<const Token> rest = tokens_in({offset, UINT32_MAX});
  const auto word = std::ranges::find_if(rest, [](const Token& token) { return token.kind != TokenKind::Semicolon; });
  return word != rest.end() ? *word : scan_.tokens.back();
}

std::uint32_t Page::line_start(std::uint32_t offset) const {
  return offset == 0 ? 0 : static_cast<std::uint32_t>(text_.rfind('\n', offset - 1) + 1);
}

std::uint32_t Page::after_spaces(std::uint32_t offset) const {
  return static_cast<std::uint32_t>(std::min(text_.find_first_not_of(" \t", offset), text_.size()));
}

bool Page::ends_line(std::uint32_t offset) const {
  const std::uint32_t next = after_spaces(offset);
  return next == size() || text_[next] == '\n';
}

std::uint32_t Page::from_mark(std::uint32_t offset) const {
  const std::span<const std::uint32_t> mark = marks_in({line_start(offset), offset});
  const bool is_first =
      !mark.empty() && after_spaces(mark.front() + static_cast<std::uint32_t>(off_mark.size())) == offset;
  return is_first ? mark.front() : offset;
}

std::uint32_t Page::trail_end(std::uint32_t offset) const {
  while (true) {
    const std::uint32_t next = after_spaces(offset);
    if (const std::span<const Span> comment = comments_in({next, next + 1}); !comment.empty()) {
      offset = comment.front().end;
    } else if (const std::span<const Token> sign = tokens_in({next, next + 1});
               !sign.empty() && sign.front().kind == TokenKind::Semicolon) {
      offset = next + 1;
    } else {
      return offset;
    }
  }
}

std::string reindented(std::string_view lines, std::string_view from, std::string_view to) {
  if (from == to || lines.find('\n') == std::string_view::npos) return std::string(lines);
  const std::vector<Span> comments = scan(Source("", std::string(lines))).comments;
  std::string result;
  auto comment = comments.begin();
  for (std::size_t start = 0; start < lines.size();) {
    const std::size_t end = std::min(lines.find('\n', start), lines.size() - 1) + 1;
    std::string_view line = lines.substr(start, end - start);
    while (comment != comments.end() && comment->end <= start) ++comment;
    const bool is_in_comment = comment != comments.end() && comment->begin < start;
    if (start > 0 && !is_in_comment && line != "\n") {
      line.remove_prefix(std::min({from.size(), line.find_first_not_of(" \t"), line.size()}));
      result += to;
    }
    result += line;
    start = end;
  }
  return result;
}

}  // namespace sindarin::steps
