// The syntax tree. It is never changed once parsed: later passes keep what they learn in tables indexed by NodeId.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "base/duration.hpp"
#include "base/key.hpp"
#include "base/source.hpp"
#include "syntax/commands.hpp"
#include "syntax/token.hpp"

namespace sindarin::tree {

using NodeId = std::uint32_t;

enum class Operator : std::uint8_t {
  None,
  Or,
  And,
  Equal,
  NotEqual,
  Less,
  LessOrEqual,
  Greater,
  GreaterOrEqual,
  Add,
  Subtract,
  Multiply,
  Divide,
  Remainder,
  Negate,
  Not,
  ReadColor,
};

constexpr bool is_logical(Operator op) {
  return op == Operator::Or || op == Operator::And;
}
constexpr bool is_comparison(Operator op) {
  return op >= Operator::Equal && op <= Operator::GreaterOrEqual;
}

struct Expression;
struct Link;
struct Statement;

// Stands where a syntax error was reported.
struct Broken {};

// Also true, false and a mouse button.
struct NumberLiteral {
  std::int64_t value;
};
// A decimal, or an integer too large for a Number. Only a duration accepts it.
struct LooseNumber {};
struct TextLiteral {
  std::string value;
};
struct KeyLiteral {
  Key key;
};
// Its spelling is its span.
struct Name {};
struct Parameter {
  std::uint32_t number;  // $1 is 1.
};
struct Group {
  std::unique_ptr<Expression> inner;
};
// [x, y] or [r, g, b].
struct Tuple {
  std::vector<Expression> components;
};
struct Unary {
  Operator op;
  std::unique_ptr<Expression> operand;
};
// Operators of one precedence, applied from the left. Flat, so that no pass recurses on a long sum.
struct Chain {
  std::vector<Link> links;
};
struct TimeSpan {
  std::unique_ptr<Expression> amount;
  Duration unit;
};

struct Expression {
  std::variant<Broken, NumberLiteral, LooseNumber, TextLiteral, KeyLiteral, Name, Parameter, Group, Tuple, Unary, Chain,
               TimeSpan>
      node;
  Span span;
  NodeId id = 0;
};

// The first link of a chain has no operator.
struct Link {
  Operator op = Operator::None;
  Span op_span;
  Expression operand;
};

// Every body is a block, with or without braces.
struct Block {
  std::vector<Statement> statements;
};
struct Declarator {
  Expression name;
  std::unique_ptr<Expression> value;  // May be absent.
};
struct Declaration {
  Keyword type;
  std::vector<Declarator> declarators;
};
struct Assignment {
  std::unique_ptr<Expression> target;
  std::unique_ptr<Expression> value;
};
struct Branch {
  Expression condition;
  Block body;
};
// A whole `if ... else if ... else` chain.
struct If {
  std::vector<Branch> branches;
  Block otherwise;
};
struct While {
  std::unique_ptr<Expression> condition;
  Block body;
};
struct Repeat {
  std::unique_ptr<Expression> count;
  Block body;
};
struct Break {};
struct Exit {};
struct CallScript {
  std::unique_ptr<Expression> path;
  std::vector<Expression> arguments;
};
// Has as many operands as the command declares.
struct RunCommand {
  const Command* command;
  std::vector<Expression> operands;
};

struct Statement {
  std::variant<Broken, Block, Declaration, Assignment, If, While, Repeat, Break, Exit, CallScript, RunCommand> node;
  Span span;
};

struct Tree {
  Block top;
  NodeId node_count = 0;
};

template <typename Node>
const Node* as(const Expression& expression) {
  return std::get_if<Node>(&expression.node);
}

inline const Expression& without_brackets(const Expression& expression) {
  const auto* group = as<Group>(expression);
  return group != nullptr ? without_brackets(*group->inner) : expression;
}

// The LooseNumber, perhaps under a minus sign, that is the whole amount; otherwise null.
inline const Expression* loose_amount(const TimeSpan& time) {
  const Expression& amount = without_brackets(*time.amount);
  const auto* unary = as<Unary>(amount);
  const Expression& digits = unary != nullptr && unary->op == Operator::Negate ? *unary->operand : amount;
  return as<LooseNumber>(digits) != nullptr ? &amount : nullptr;
}

}  // namespace sindarin::tree
