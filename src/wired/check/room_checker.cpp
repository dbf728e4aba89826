#include <map>
#include <set>

#include "base/diagnostics/nearest_word.hpp"
#include "base/limits.hpp"
#include "base/text/text.hpp"
#include "wired/check/argument_reader.hpp"
#include "wired/check/box_checker.hpp"
#include "wired/check/messages.hpp"
#include "wired/format/messages.hpp"

namespace sindarin::wired {
namespace {

// Gives go first, then the batch of changes by rank, then the rest.
int turn_of(const Box& effect) {
  if (effect.id() == BoxId::ChangeVar) return 1 + rank_of(effect.operation);
  return effect.id() == BoxId::GiveVar ? 0 : 100;
}

void declare_name(Room& room, Scopes& names, const Item& item, std::size_t index) {
  if (names.declare(item.name, static_cast<std::uint32_t>(index)) != nullptr)
    room.errors.add(item.name_span, msg::room_name_twice(in_quotes(item.name)));
}

void check_variable(Room& room, const Item& item) {
  const ArgumentReader read(room, item, {"scope", "keep", "value"}, {"scope"});
  const std::optional<std::size_t> scope = read.choice("scope", choices_of(Parameter::Scope));
  // A guess, after a fault, that gives the fewest further errors.
  const Variable variable{.name = item.name,
                          .scope = scope ? static_cast<Scope>(*scope) : Scope::User,
                          .is_permanent = read.choice("keep", all_keeps()) == 1U,
                          .first_value = read.integer("value").value_or(0)};
  if (scope && read.has("value") && variable.scope != Scope::Global)
    read.report("value", msg::only_globals_start(), msg::give_it_instead());
  if (variable.is_permanent && variable.scope == Scope::Context) read.report("keep", msg::context_not_permanent());
  if (room.variables.size() == FirstDeclared + limits::room_variables)
    room.errors.add(item.name_span, msg::too_many_variables());
  declare_name(room, room.variable_names, item, room.variables.size());
  room.variables.push_back(variable);
}

void check_furni(Room& room, const Item& item) {
  const ArgumentReader read(room, item, {"x", "y"}, {"x", "y"});
  declare_name(room, room.furni_names, item, room.furni.size());
  Furni& furni = room.furni.emplace_back(
      Furni{.name = item.name, .tile = {read.integer("x").value_or(0), read.integer("y").value_or(0)}});
  std::set<VariableId> seen;
  for (const auto& [name, span, value] : item.values) {
    const std::vector<VariableId> found = room.variables_named(name);
    if (found.empty()) {
      room.errors.add(span, msg::unknown_room_variable(in_quotes(name)),
                      room.errors.would_show(span) ? room.hint_for_variable(name) : Message{});
    } else if (room.variables[found.front()].scope != Scope::Furni) {
      room.errors.add(span, msg::not_in_that_scope(in_quotes(name), "furni"));
    } else if (found.front() < FirstDeclared && found.front() != FurniState) {
      room.errors.add(span, msg::not_set_here(in_quotes(name)));
    } else if (value.kind != Value::Kind::Integer) {
      room.errors.add(value.span, msg::argument_needs(name, msg::a_whole_number()));
    } else if (!seen.insert(found.front()).second) {
      room.errors.add(span, msg::argument_twice(in_quotes(name)));
    } else {
      furni.values.emplace_back(found.front(), value.number);
    }
  }
}

void report_unknown_box(Room& room, const Call& call) {
  NearestWord nearest(call.name);
  for (const BoxType& type : all_boxes()) {
    if (room.errors.would_show(call.name_span))
      nearest.consider(call.name.ends_with("." + std::string(type.name)) ? call.name : type.full_name(),
                       type.full_name());
  }
  room.errors.add(call.name_span, msg::unknown_box(in_quotes(call.name)), nearest.hint());
}

Stack check_stack(Room& room, const Item& item) {
  Stack stack{.name = item.name, .span = item.name_span};
  std::vector<const BoxType*> types;
  for (const Call& call : item.boxes) {
    const BoxType* const type = types.emplace_back(find_box(call.name));
    if (type != nullptr) {
      stack.has.set(static_cast<std::size_t>(type->id));
    } else {
      report_unknown_box(room, call);
    }
  }
  std::map<Duration, std::vector<Box>> effects;
  for (std::size_t i = 0; i < types.size(); ++i) {
    if (types[i] == nullptr) continue;
    Box box = check_box(room, stack, item.boxes[i], *types[i]);
    switch (types[i]->kind) {
      case BoxKind::Trigger: stack.triggers.push_back(std::move(box)); break;
      case BoxKind::Selector: stack.selectors.push_back(std::move(box)); break;
      case BoxKind::Condition: stack.conditions.push_back(std::move(box)); break;
      case BoxKind::Effect: effects[box.time].push_back(std::move(box)); break;
      case BoxKind::Addon: break;
    }
  }
  for (auto& [delay, boxes] : effects) {
    if (!stack.has_box(BoxId::InOrder))
      std::ranges::sort(boxes, {}, [](const Box& box) { return std::pair(turn_of(box), box.span.begin); });
    stack.groups.push_back({.delay = delay, .effects = std::move(boxes)});
  }
  return stack;
}

}  // namespace

void check_room(Room& room) {
  using enum Scope;
  room.variables = {{"@id", Furni, false},           {"@state", Furni},
                    {"@position.x", Furni},          {"@position.y", Furni},
                    {"@index", User, false},         {"@position.x", User},
                    {"@position.y", User},           {"@user_count", Global, false},
                    {"@furni_count", Global, false}, {"@time", Global, false},
                    {"@old_value", Context, false},  {"@new_value", Context, false}};
  // Each kind in its turn, so that the order in the file does not matter.
  for (const Item& item : room.items) {
    if (item.kind == Item::Kind::Variable) check_variable(room, item);
  }
  for (const Item& item : room.items) {
    if (item.kind == Item::Kind::Furni) check_furni(room, item);
  }
  Scopes stack_names;
  for (const Item& item : room.items) {
    if (item.kind != Item::Kind::Stack) continue;
    declare_name(room, stack_names, item, room.stacks.size());
    room.stacks.push_back(check_stack(room, item));
  }
}

}  // namespace sindarin::wired
