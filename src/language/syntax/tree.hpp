// The syntax tree. It is never changed once parsed: later passes keep what they learn in tables indexed by NodeId.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "base/diagnostics/source.hpp"
#include "base/values/duration.hpp"
#include "base/values/hotkey.hpp"
#include "language/syntax/commands.hpp"
#include "language/syntax/token.hpp"
#include "language/syntax/triggers.hpp"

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

// Also true, false, a mouse button and a direction.
struct NumberLiteral {
  std::int64_t value;
};
// A decimal, or an integer too large for a Number. It keeps all its digits, since a duration can use them.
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
// [x, y], [r, g, b] or [x, y, width, height].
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

struct ListLiteral {
  std::vector<Expression> items;
};
struct MapLiteral {
  std::vector<Expression> parts;  // Keys and values in turn.
};
// $"a{b}c". One with no values is a TextLiteral.
struct Template {
  struct Piece {
    std::string text;
    std::unique_ptr<Expression> value;  // Absent in the last.
  };
  std::vector<Piece> pieces;
};
// Number, or Flask[String][]
struct TypeName {
  Span word;
  std::vector<Type> keys;  // Nothing for a list, and Unknown after an error.
};
// An argument, as in Flask(lasts: 4).
struct Named {
  Span name;
  std::unique_ptr<Expression> value;
};
// Of a function, or of a record that is built.
struct Call {
  Span name;
  std::vector<Expression> arguments;
};
struct Index {
  std::unique_ptr<Expression> list;
  std::unique_ptr<Expression> index;
};
struct Component {
  std::unique_ptr<Expression> whole;
  Span name;
};

struct Expression {
  std::variant<Broken, NumberLiteral, LooseNumber, TextLiteral, KeyLiteral, Name, Parameter, Group, Tuple, Unary, Chain,
               TimeSpan, ListLiteral, MapLiteral, Template, TypeName, Named, Call, Index, Component>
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
  Span span;  // Empty without braces.
};
struct Declarator {
  Expression name;
  std::unique_ptr<Expression> value;  // May be absent.
};
struct Declaration {
  // What follows the first value of a setting. Any may be absent.
  struct Setting {
    std::unique_ptr<Expression> least;
    std::unique_ptr<Expression> most;
    std::unique_ptr<Expression> label;
  };
  std::unique_ptr<Expression> type;
  bool is_persistent = false;
  std::vector<Declarator> declarators;
  std::unique_ptr<Setting> setting;  // If it is one. Then it has one declarator, with a value.
};
struct Assignment {
  std::unique_ptr<Expression> target;
  Operator op = Operator::None;  // Of += and its like.
  Span op_span;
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
struct Continue {};
struct Exit {
  std::unique_ptr<Expression> status;  // May be absent.
};
struct CallScript {
  std::unique_ptr<Expression> path;
  std::vector<Expression> arguments;
};
// Has as many operands as the command declares.
struct RunCommand {
  const Command* command;
  std::vector<Expression> operands;
};

// A call whose result, if any, is dropped.
struct CallStatement {
  std::unique_ptr<Expression> call;
};
struct ForRange {
  std::vector<Expression> parts;  // The variable, the first and last values, and perhaps the step.
  Block body;
};
struct ForEach {
  std::vector<Expression> variables;  // The item, or a map's key and perhaps its value.
  std::unique_ptr<Expression> list;   // Or a map.
  Block body;
};
struct Try {
  Block body;
  std::unique_ptr<Expression> variable;
  Block rescue;
};
struct Return {
  std::unique_ptr<Expression> value;  // May be absent.
};
struct Fail {
  std::unique_ptr<Expression> reason;
};
struct Assert {
  std::unique_ptr<Expression> condition;
};
struct WaitUntil {
  std::unique_ptr<Expression> condition;
  std::unique_ptr<Expression> timeout;  // These two may be absent.
  std::unique_ptr<Block> otherwise;
};
// `within` if it has a limit, otherwise `exclusive`.
struct Guarded {
  std::unique_ptr<Expression> limit;
  Block body;
};
struct Function {
  struct Header {
    Expression name;
    std::unique_ptr<Expression> result;                         // May be absent.
    std::vector<std::pair<Expression, Expression>> parameters;  // The type and the name of each.
  };
  std::unique_ptr<Header> header;
  Block body;
};
// Also a remap, whose body is empty.
struct Handler {
  // Any of the expressions may be absent.
  struct Options {
    Reach reach = Reach::Usual;
    bool is_instant = false;
    std::unique_ptr<Expression> stand_in;
    std::unique_ptr<Expression> tapped;
    std::unique_ptr<Expression> window;
    std::unique_ptr<Expression> condition;
  };
  const TriggerDeclaration* trigger;
  std::unique_ptr<Expression> operand;  // Absent if the trigger takes nothing.
  std::unique_ptr<Options> options;     // Absent if it can have none.
  Block body;

  // The name that the block has for the trigger's value; null if there is none.
  [[nodiscard]] const Expression* variable() const {
    return trigger->takes == TriggerDeclaration::Takes::Variable ? operand.get() : nullptr;
  }
};
struct Task {
  std::unique_ptr<Expression> name;
  Block body;
};
struct Record {
  std::unique_ptr<Expression> name;
  Block body;  // Of declarations, which are its fields.
};
struct Test {
  std::unique_ptr<Expression> name;  // A TextLiteral.
  Block body;
};
// Empty if that file was included before.
struct Include {
  Block included;
};

struct Statement {
  std::variant<Broken, Block, Declaration, Assignment, If, While, Repeat, Break, Continue, Exit, CallScript, RunCommand,
               CallStatement, ForRange, ForEach, Try, Return, Fail, Assert, WaitUntil, Guarded, Function, Handler, Task,
               Record, Test, Include>
      node;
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

template <typename Node>
const Node* as(const Statement& statement) {
  return std::get_if<Node>(&statement.node);
}

// What an included file contributes.
inline bool is_definition(const Statement& statement) {
  return as<Declaration>(statement) != nullptr || as<Function>(statement) != nullptr ||
         as<Handler>(statement) != nullptr || as<Task>(statement) != nullptr || as<Record>(statement) != nullptr ||
         as<Include>(statement) != nullptr;
}

inline const Expression& without_brackets(const Expression& expression) {
  const auto* group = as<Group>(expression);
  return group != nullptr ? without_brackets(*group->inner) : expression;
}

inline const Expression& without_name(const Expression& argument) {
  const auto* named = as<Named>(argument);
  return named != nullptr ? *named->value : argument;
}

// The LooseNumber, perhaps under a minus sign, that is the whole amount; otherwise null.
inline const Expression* loose_amount(const TimeSpan& time) {
  const Expression& amount = without_brackets(*time.amount);
  const auto* unary = as<Unary>(amount);
  const Expression& digits = unary != nullptr && unary->op == Operator::Negate ? *unary->operand : amount;
  return as<LooseNumber>(digits) != nullptr ? &amount : nullptr;
}

}  // namespace sindarin::tree
