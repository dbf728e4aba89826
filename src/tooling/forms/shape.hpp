// A script's tree with its spelling left out, so that `PushKey 'a'` and `key 'a'` are one shape.
#pragma once

#include <string>
#include <vector>

#include "language/check/analysis.hpp"

namespace sindarin::steps {

// How tightly a value holds together, loosest first.
enum class Tightness : std::uint8_t { Or, And, Not, Comparison, Sum, Product, Prefix, Whole };

struct Shape {
  std::string head;  // "call find". Empty for what is too long or too deep for a sentence.
  std::vector<Shape> parts;
  Span span;  // Without the brackets round it.
  Tightness tightness = Tightness::Whole;
  Tightness needed = Tightness::Or;  // To stand in its place without brackets.
  Type type = Type::Unknown;
  const tree::Expression* expression = nullptr;  // Null for a clause, and for the first terms of a sum.

  [[nodiscard]] bool is_broken() const;
};

inline bool has_braces(const tree::Block& block) {
  return block.span.end > block.span.begin;
}
// A statement has one, and one more for each `else` and `catch`.
std::size_t count_clauses(const tree::Statement& statement);
// Null if that clause has no block.
const tree::Block* body_of(const tree::Statement& statement, std::size_t clause);
// The analysis may be empty.
Shape shape_of(const tree::Statement& statement, std::size_t clause, const Source& source, const Analysis& analysis);
Shape shape_of(const tree::Expression& value, const Source& source, const Analysis& analysis);

inline constexpr std::size_t longest_list = 12;

}  // namespace sindarin::steps
