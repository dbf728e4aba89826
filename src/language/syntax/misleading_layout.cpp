#include "language/syntax/misleading_layout.hpp"

#include "language/syntax/flow.hpp"
#include "language/syntax/indentation.hpp"
#include "language/syntax/walk.hpp"

namespace sindarin {

std::optional<Span> semicolon_before(const Source& source, const tree::Statement& statement) {
  const std::uint32_t start = source.file_of(statement.span).start;
  const std::string_view before = source.text({start, statement.span.begin});
  const std::size_t last = before.find_last_not_of(" \t");
  if (last == std::string_view::npos || before[last] != ';') return std::nullopt;
  const Span sign{start + static_cast<std::uint32_t>(last), start + static_cast<std::uint32_t>(last) + 1};
  return is_first_on_its_line(source, sign) ? std::optional(sign) : std::nullopt;
}

const tree::Statement* lone_body_of(const tree::Statement& statement) {
  if (tree::as<tree::Include>(statement) != nullptr) return nullptr;
  const tree::Block* last = nullptr;
  tree::for_each_part(
      statement, [](const tree::Expression&) {},
      [&last](const tree::Block& body) {
        if (body.span.end != 0 || !body.statements.empty()) last = &body;
      });
  return last != nullptr && last->span.end == 0 ? &last->statements.front() : nullptr;
}

const tree::Statement* first_that_seems_inside(const Source& source, std::span<const tree::Statement> statements) {
  const Span header = statements.front().span;
  const tree::Statement* const body = lone_body_of(statements.front());
  // After an `exit` or a `break`, nothing can have been meant to follow.
  if (body == nullptr || !is_first_on_its_line(source, header) || !can_end(*body)) return nullptr;
  const bool is_body_below = is_first_on_its_line(source, body->span);
  if (is_body_below && !is_indented_more(source, body->span, header)) return nullptr;
  for (const tree::Statement& next : statements.subspan(1)) {
    // Beside a body on its header's line, a statement has no indent of its own.
    if (is_body_below || is_first_on_its_line(source, next.span) || semicolon_before(source, next))
      return is_indented_more(source, next.span, header) ? &next : nullptr;
  }
  return nullptr;
}

}  // namespace sindarin
