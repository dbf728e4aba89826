#pragma once

#include <string>
#include <unordered_map>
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
  FurniVisible,
  UserIndex,
  UserX,
  UserY,
  UserScore,
  UserTeam,  // 0, or one more than the Team.
  UserFrozen,
  UserCount,
  FurniCount,
  Time,
  Timer,
  Game,
  RedScore,  // And the other teams', in their order.
  GreenScore,
  BlueScore,
  YellowScore,
  OldValue,
  NewValue,
  TileX,
  TileY,
  FirstDeclared,
};

constexpr bool is_position(VariableId variable) {
  return variable == FurniX || variable == FurniY || variable == UserX || variable == UserY;
}

struct Variable {
  std::string name;
  Scope scope = Scope::Global;
  bool is_writable = true;
  bool is_permanent = false;
  Int first_value = 0;  // Of a global, or of a built-in that everybody has.
};

struct Furni {
  std::string name;
  std::string type;  // Empty if it has none.
  Point tile;
  Int states = 2;
  bool is_solid = false;
  std::vector<std::pair<VariableId, Int>> values;
};

// Of a built-in variable, as the furni is declared.
Int declared_value(const Furni& furni, BuiltIn variable);

// A piece of a message: text, and then what is filled in after it.
struct MessagePart {
  enum class Blank : std::uint8_t { None, Variable, UserName, FurniName };

  std::string text;
  Blank blank = Blank::None;
  VariableId variable = 0;
};

// Each box uses the fields that its type has parameters for.
struct Box {
  const BoxType* type = nullptr;
  Span span;
  std::bitset<parameter_count> written;
  std::bitset<parameter_count> flags;
  VariableId variable = 0;              // Or the one that captures.
  std::optional<VariableId> reference;  // In place of the number.
  Operation operation = Operation::Assign;
  std::optional<Comparison> comparison;
  Who target = Who::Triggering;
  Who source = Who::Triggering;
  Who place = Who::Triggering;
  Scope place_scope = Scope::User;
  std::uint8_t choice = 0;  // Its one team, direction, new state, aspect or scope to count.
  bool matches_any = false;
  Int number = 0;  // Its one number, or the stack that it calls.
  std::vector<std::uint32_t> furni;
  std::vector<std::uint32_t> secondary;
  std::string text;  // An antenna, an action, a type or what a user must say, in lower case.
  std::vector<MessagePart> message;
  Region area;      // Or its tile.
  Duration time{};  // Its one time, such as its delay or its period.

  [[nodiscard]] BoxId id() const { return type->id; }
  [[nodiscard]] bool has(Parameter parameter) const { return written[static_cast<std::size_t>(parameter)]; }
  [[nodiscard]] bool is_on(Parameter flag) const { return flags[static_cast<std::size_t>(flag)]; }
  template <typename Enumeration>
  [[nodiscard]] Enumeration chosen() const {
    return static_cast<Enumeration>(choice);
  }
  [[nodiscard]] std::optional<Team> team() const {
    return has(Parameter::Team) ? std::optional(chosen<Team>()) : std::nullopt;
  }
  // That of Picked or Secondary.
  [[nodiscard]] const std::vector<std::uint32_t>& list(Who who) const { return who == Who::Picked ? furni : secondary; }
  [[nodiscard]] bool names_furni() const {
    return std::ranges::count(message, MessagePart::Blank::FurniName, &MessagePart::blank) > 0;
  }
};

// Effects that run together, in the order in which they do.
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
  std::vector<Box> addons;
  // Those for when the conditions hold, and then those for when they fail. Each half has a group for each delay, in
  // their order. If the stack runs one effect at a time, it has a group for each effect, as they are written.
  std::vector<Group> groups;
  std::uint32_t first_otherwise = 0;
  bool is_called = false;
  // If it may set itself off with no delay: which loop it is in, and its place among that loop's stacks.
  std::optional<std::uint32_t> loop;
  std::uint32_t place_in_loop = 0;

  [[nodiscard]] bool has_box(BoxId id) const { return has[static_cast<std::size_t>(id)]; }
  [[nodiscard]] bool runs_one_effect() const { return has_box(BoxId::RandomEffect) || has_box(BoxId::UnseenEffect); }
  // Null if it has none.
  [[nodiscard]] const Box* addon(BoxId id) const {
    const auto found = std::ranges::find(addons, id, &Box::id);
    return found == addons.end() ? nullptr : &*found;
  }
  template <typename Visit>
  void each_effect(const Visit& visit) const {
    for (const Group& group : groups) std::ranges::for_each(group.effects, visit);
  }
};

// A room file, read and checked. It can be run only if it has no errors.
struct Room {
  Room(std::string name, std::string text);

  [[nodiscard]] std::vector<Diagnostic> diagnostics() const;
  // Those that go by that name: two for "@position.x", and otherwise one at most.
  [[nodiscard]] std::vector<VariableId> variables_named(std::string_view name) const;
  [[nodiscard]] Message hint_for_variable(std::string_view name) const;
  [[nodiscard]] Message hint_for_furni(std::string_view name) const;
  [[nodiscard]] bool has_tile(Point tile) const { return !floor || floor->contains(tile); }
  [[nodiscard]] Message off_the_floor(Point tile) const;
  // Whether a message has a blank for the name or a variable of such a holder.
  [[nodiscard]] bool speaks_of(const Box& message, Scope scope) const;
  // Whether a message whose target has no users is shown for each of its furni instead.
  [[nodiscard]] bool is_about_each_furni(const Stack& stack, const Box& message) const;
  // Whom the box's `target:` means, or whom a selector chooses.
  [[nodiscard]] Scope scope_of(const Box& box) const;

  Source source;
  FaultList errors{Severity::Error};
  FaultList warnings{Severity::Warning};
  std::vector<Item> items;
  bool has_syntax_errors = false;

  std::optional<Region> floor;
  std::vector<Variable> variables;
  std::vector<Furni> furni;
  std::vector<Stack> stacks;
  std::vector<std::size_t> loop_sizes;
  Scopes variable_names;
  Scopes furni_names;
  std::unordered_map<std::string, std::vector<std::uint32_t>> furni_by_type;  // In lower case.
};

// By its extension, in any case.
bool is_room_path(std::string_view path);

// The passes after parsing, in their order. Internal to wired/.
void check_furnishing(Room& room);
void check_stacks(Room& room);
void check_placements(Room& room);
void find_loops(Room& room);
void look_for_traps(Room& room);
void check_audiences(Room& room);

}  // namespace sindarin::wired
