#pragma once

#include <string>
#include <vector>

#include "base/values/duration.hpp"
#include "base/values/geometry.hpp"
#include "language/syntax/scopes.hpp"
#include "wired/format/boxes.hpp"
#include "wired/format/room_tree.hpp"

namespace sindarin::wired {

using VariableId = std::uint32_t;

// The first variables of every room.
enum BuiltIn : VariableId {  // NOLINT(performance-enum-size): they stand wherever a VariableId does.
  FurniId,
  FurniState,
  FurniX,
  FurniY,
  UserIndex,
  UserX,
  UserY,
  UserCount,
  FurniCount,
  Time,
  OldValue,
  NewValue,
  FirstDeclared,
};

struct Variable {
  std::string name;
  Scope scope = Scope::Global;
  bool is_writable = true;
  bool is_permanent = false;
  Int first_value = 0;  // Of a global.
};

struct Furni {
  std::string name;
  Point tile;
  std::vector<std::pair<VariableId, Int>> values;
};

// A piece of a message: text, and then perhaps a variable's value.
struct MessagePart {
  std::string text;
  std::optional<VariableId> variable;
};

// Each box uses the fields that its type has parameters for.
struct Box {
  const BoxType* type = nullptr;
  Span span;
  VariableId variable = 0;
  Operation operation = Operation::Assign;
  std::optional<Comparison> comparison;
  Int number = 0;
  std::optional<VariableId> reference;  // In place of the number.
  Who target = Who::Triggering;
  Who source = Who::Triggering;
  bool same_holder = false;
  bool overrides = false;
  bool matches_any = false;
  std::vector<std::uint32_t> furni;
  std::vector<std::uint32_t> secondary;
  std::string text;  // An antenna's name, or what a user must say, in lower case.
  std::vector<MessagePart> message;
  Region area;
  Duration time{};  // Its delay or its period.

  [[nodiscard]] BoxId id() const { return type->id; }
};

// A stack's effects that have one delay, in the order in which they run.
struct Group {
  Duration delay{};
  std::vector<Box> effects;
};

struct Stack {
  std::string name;
  Span span;  // Of its name.
  BoxSet has;
  std::vector<Box> triggers;
  std::vector<Box> selectors;
  std::vector<Box> conditions;
  std::vector<Group> groups;  // By delay.
  // If it can set itself off with no delay: which loop it is in, and its place among that loop's stacks.
  std::optional<std::size_t> loop;
  std::size_t place_in_loop = 0;

  [[nodiscard]] bool has_box(BoxId id) const { return has[static_cast<std::size_t>(id)]; }
};

// A room file, read and checked. It can be run only if it has no errors.
struct Room {
  Room(std::string name, std::string text);

  [[nodiscard]] std::vector<Diagnostic> diagnostics() const;
  // Those that go by that name: two for "@position.x", and otherwise one at most.
  [[nodiscard]] std::vector<VariableId> variables_named(std::string_view name) const;
  [[nodiscard]] Message hint_for_variable(std::string_view name) const;
  [[nodiscard]] Message hint_for_furni(std::string_view name) const;

  Source source;
  FaultList errors{Severity::Error};
  FaultList warnings{Severity::Warning};
  std::vector<Item> items;
  bool has_syntax_errors = false;

  std::vector<Variable> variables;
  std::vector<Furni> furni;
  std::vector<Stack> stacks;
  std::vector<std::size_t> loop_sizes;
  Scopes variable_names;
  Scopes furni_names;
};

// By its extension, in any case.
bool is_room_path(std::string_view path);

// The passes after parsing, in their order. Internal to wired/.
void check_room(Room& room);
void find_loops(Room& room);
void look_for_traps(Room& room);

}  // namespace sindarin::wired
