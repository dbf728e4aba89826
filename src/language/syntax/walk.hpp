// The parts of each node, for passes that treat most nodes alike.
#pragma once

#include <functional>

#include "language/syntax/tree.hpp"

namespace sindarin::tree {

using ExpressionVisitor = std::function<void(const Expression&)>;
using BlockVisitor = std::function<void(const Block&)>;

// In the order of the text, and one level deep. The names that a statement declares, and their types, are not among
// them.
void for_each_part(const Expression& expression, const ExpressionVisitor& visit);
void for_each_part(const Statement& statement, const ExpressionVisitor& visit_expression,
                   const BlockVisitor& visit_block);

// At any depth, outer before inner.
void for_each_statement(const Block& block, const std::function<void(const Statement&)>& visit);
// The top-level statements, with those of an included file in place of its `include`.
void for_each_top_statement(const Block& top, const std::function<void(const Statement&)>& visit);

}  // namespace sindarin::tree
