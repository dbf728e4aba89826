// What the checker learns about a tree, for the compiler, the warnings and editors.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "base/diagnostics/diagnostic.hpp"
#include "language/check/setting.hpp"
#include "language/syntax/tree.hpp"
#include "language/vm/builtin.hpp"

namespace sindarin {

// What a name or a call refers to, and so what `NodeFacts::target` is.
enum class Referent : std::uint8_t {
  None,
  Local,  // These three: the NodeId of the declared name.
  TopLevel,
  Persistent,
  Constant,  // These four: an index into their table.
  Function,
  Builtin,
  Task,
};

struct NodeFacts {
  Type type = Type::Unknown;
  Referent referent = Referent::None;
  // Whether working it out can run other code of the script, which may change top-level variables.
  bool runs_code = false;
  bool is_setting = false;   // Only where it is declared.
  std::uint32_t target = 0;  // Of a component, its position.

  [[nodiscard]] bool is_variable() const { return referent >= Referent::Local && referent <= Referent::Persistent; }
};

struct VariableFacts {
  const tree::Expression* name;   // That node's facts have its type.
  const tree::Expression* value;  // Null unless it is declared with one.
  const tree::Block* block;       // Where it is in sight. Null at the top level.
};

struct FunctionFacts {
  const tree::Function* node;
  Type result;
  std::vector<Type> parameters;
};

struct LiteralCall {
  std::string path;
  Span span;
  const Builtin* opener = nullptr;  // If it is no script, but a file for this function.
};

struct Trap {
  Span span;
  Failure failure;
};

struct Analysis {
  std::span<const Builtin> builtins;
  std::vector<NodeFacts> nodes;
  std::vector<VariableFacts> variables;
  std::vector<FunctionFacts> functions;
  std::vector<const tree::Task*> tasks;
  std::vector<PersistentName> persistents;
  std::vector<Setting> settings;
  // Faults that depend on what a caller passed. Each is raised when its expression has been evaluated, which is how
  // parameters are "checked when used" although no register carries a type.
  std::unordered_map<tree::NodeId, Trap> traps;
  std::vector<LiteralCall> literal_calls;
  std::uint32_t highest_parameter = 0;

  [[nodiscard]] const NodeFacts& of(const tree::Expression& expression) const { return nodes[expression.id]; }
  [[nodiscard]] bool is_setting(const tree::Expression& name) const {
    return of(name).is_variable() && nodes[of(name).target].is_setting;
  }
};

}  // namespace sindarin
