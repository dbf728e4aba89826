// Layout that says one thing while the script does another. The checker warns of it, so the formatter must keep it.
#pragma once

#include <optional>
#include <span>

#include "base/diagnostics/source.hpp"
#include "language/syntax/tree.hpp"

namespace sindarin {

// The ';' that starts the statement's line, just before it. In AutoHotkey that would switch the line off.
std::optional<Span> semicolon_before(const Source& source, const tree::Statement& statement);
// Its last body, if that has no braces. Otherwise null.
const tree::Statement* lone_body_of(const tree::Statement& statement);
// The first of the others that is indented as if it were in the lone body of the first. Null if there is none.
const tree::Statement* first_that_seems_inside(const Source& source, std::span<const tree::Statement> statements);

}  // namespace sindarin
