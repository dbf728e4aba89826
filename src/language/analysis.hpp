// What the checker learns about a tree, for the compiler.
#pragma once

#include <cstdint>
#include <string>
#include <unordered_map>
#include <vector>

#include "base/diagnostic.hpp"
#include "language/type.hpp"
#include "syntax/tree.hpp"

namespace sindarin {

struct NodeFacts {
  Type type = Type::Unknown;
  // Of a name. `target` is an index into built_in_constants(), or else the name in the variable's declarator.
  bool is_constant = false;
  std::uint32_t target = 0;
};

struct LiteralCall {
  std::string path;
  Span span;
};

struct Trap {
  Span span;
  Failure failure;
};

struct Analysis {
  std::vector<NodeFacts> nodes;
  // Faults that depend on what a caller passed. Each is raised when its expression has been evaluated, which is how
  // parameters are "checked when used" although no register carries a type.
  std::unordered_map<tree::NodeId, Trap> traps;
  std::vector<LiteralCall> literal_calls;
  std::uint32_t highest_parameter = 0;

  [[nodiscard]] const NodeFacts& of(const tree::Expression& expression) const { return nodes[expression.id]; }
};

}  // namespace sindarin
