// What the checker learns about a tree, for the compiler, the warnings and editors.
#pragma once

#include <algorithm>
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
  Constant,  // These five: an index into their table.
  Function,
  Builtin,
  Task,
  Record,  // In a type, or as it is built.
  Field,   // Its position in its record.
};

struct NodeFacts {
  Type type = Type::Unknown;
  Referent referent = Referent::None;
  // Whether working it out can run other code of the script, which may change top-level variables.
  bool runs_code = false;
  bool is_setting = false;       // Only where it is declared.
  bool becomes_decimal = false;  // A Number, where a Decimal is needed.
  std::uint32_t target = 0;      // Of a component, its position.

  // As whatever takes it gets it.
  [[nodiscard]] Type given_type() const { return becomes_decimal ? Type::Decimal : type; }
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

struct RecordFacts {
  const tree::Record* node;
  Type type = Type::Unknown;  // It stays so if the declaration has a fault.
  std::vector<const tree::Declarator*> fields;
  std::size_t first_computed = 0;  // Where its own begin among the computed fields of all records.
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
  std::vector<RecordFacts> records;
  std::vector<const tree::Declarator*> computed_fields;
  std::vector<PersistentName> persistents;
  std::vector<Setting> settings;
  // Faults that depend on what a caller passed. Each is raised when its expression has been evaluated, which is how
  // parameters are "checked when used" although no register carries a type.
  std::unordered_map<tree::NodeId, Trap> traps;
  std::vector<LiteralCall> literal_calls;
  std::uint32_t highest_parameter = 0;

  [[nodiscard]] const NodeFacts& of(const tree::Expression& expression) const { return nodes[expression.id]; }
  // Null if the script does not declare it, as may be with the type of a parameter.
  [[nodiscard]] const RecordFacts* record_of(Type type) const {
    const auto found = std::ranges::find(records, type, &RecordFacts::type);
    return found == records.end() || type == Type::Unknown ? nullptr : &*found;
  }
  [[nodiscard]] bool is_setting(const tree::Expression& name) const {
    return of(name).is_variable() && nodes[of(name).target].is_setting;
  }
};

}  // namespace sindarin
