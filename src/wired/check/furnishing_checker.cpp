// The floor, the variables and the furni.
#include <map>
#include <set>

#include "base/limits.hpp"
#include "base/text/text.hpp"
#include "wired/check/argument_reader.hpp"
#include "wired/check/messages.hpp"
#include "wired/format/messages.hpp"

namespace sindarin::wired {
namespace {

std::vector<Variable> built_in_variables() {
  using enum Scope;
  return {{"@id", Furni, false},
          {"@state", Furni},
          {"@position.x", Furni},
          {"@position.y", Furni},
          {"@visible", Furni, false, false, 1},
          {"@index", User, false},
          {"@position.x", User},
          {"@position.y", User},
          {"@score", User, false},
          {"@team", User, false},
          {"@frozen", User, false},
          {"@user_count", Global, false},
          {"@furni_count", Global, false},
          {"@time", Global, false},
          {"@timer", Global, false},
          {"@game", Global, false},
          {"@score.red", Global, false},
          {"@score.green", Global, false},
          {"@score.blue", Global, false},
          {"@score.yellow", Global, false},
          {"@old_value", Context, false},
          {"@new_value", Context, false},
          {"@tile.x", Context, false},
          {"@tile.y", Context, false}};
}

void check_floor(Room& room, const Item& item, bool is_first) {
  const ArgumentReader read(room, item, {"width", "height"}, {"width", "height"});
  const std::optional<Int> width = read.integer("width", 1, limits::floor_side);
  const std::optional<Int> height = read.integer("height", 1, limits::floor_side);
  if (!is_first) {
    room.errors.add(item.name_span, msg::room_name_twice(in_quotes(item.name)));
  } else if (width && height) {
    room.floor = Region{.width = *width, .height = *height};
  }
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
  // Messages and stored values put a variable's name beside these signs.
  if (item.name.starts_with('@') || item.name.find_first_of("()[]") != std::string::npos)
    room.errors.add(item.name_span, msg::signs_in_variable_name());
  declare_name(room, room.variable_names, item, room.variables.size());
  room.variables.push_back(variable);
}

void check_values(Room& room, const Item& item, Furni& furni) {
  std::set<VariableId> seen;
  for (const auto& [name, span, value] : item.values) {
    const std::vector<VariableId> found = room.variables_named(name);
    if (found.empty()) {
      room.errors.add(span, msg::unknown_room_variable(in_quotes(name)),
                      room.errors.would_show(span) ? room.hint_for_variable(name) : Message{});
    } else if (room.variables[found.front()].scope != Scope::Furni) {
      room.errors.add(span, msg::not_in_that_scope(in_quotes(name), "furni"));
    } else if (found.front() < FirstDeclared && found.front() != FurniState && found.front() != FurniVisible) {
      room.errors.add(span, msg::not_set_here(in_quotes(name)));
    } else if (value.kind != Value::Kind::Integer) {
      room.errors.add(value.span, msg::argument_needs(name, msg::a_whole_number()));
    } else if (found.front() == FurniVisible && value.number != 0 && value.number != 1) {
      room.errors.add(value.span, msg::argument_needs(name, msg::a_number_between(0, 1)));
    } else if (!seen.insert(found.front()).second) {
      room.errors.add(span, msg::argument_twice(in_quotes(name)));
    } else {
      furni.values.emplace_back(found.front(), value.number);
    }
  }
}

using SolidFurni = std::map<std::pair<Int, Int>, std::uint32_t>;  // By tile.

// Furni pile up in the order of the file, so a solid one may stand on a rug, and no rug on it.
void check_furni(Room& room, const Item& item, SolidFurni& solids) {
  const ArgumentReader read(room, item, {"x", "y", "type", "states", "solid"}, {"x", "y"});
  const auto index = static_cast<std::uint32_t>(room.furni.size());
  declare_name(room, room.furni_names, item, index);
  const std::optional<Int> x = read.integer("x");
  const std::optional<Int> y = read.integer("y");
  const Value* const type = read.has("type") ? read.word("type", msg::a_name()) : nullptr;
  Furni& furni = room.furni.emplace_back(Furni{.name = item.name,
                                               .type = type != nullptr ? composed(type->text) : "",
                                               .tile = {x.value_or(0), y.value_or(0)},
                                               .states = read.integer("states", 1).value_or(2),
                                               .is_solid = read.flag("solid")});
  if (!furni.type.empty()) room.furni_by_type[fold_case(furni.type)].push_back(index);
  check_values(room, item, furni);
  if (!x || !y) return;
  if (!room.has_tile(furni.tile)) {
    read.report(room.has_tile({*x, 0}) ? "y" : "x", room.off_the_floor(furni.tile));
  } else if (const auto under = solids.find({*x, *y}); under != solids.end()) {
    read.report("x", msg::placed_on_solid(in_quotes(furni.name), in_quotes(room.furni[under->second].name),
                                          to_text(furni.tile)));
  } else if (furni.is_solid) {
    solids.emplace(std::pair(*x, *y), index);
  }
}

bool is_stopped_by_solids(const Stack& stack, const Box& box) {
  const Box* const physics = stack.addon(BoxId::Physics);
  return box.id() == BoxId::PlaceFurni ||
         (box.id() == BoxId::FurniToFurni && (physics == nullptr || !physics->is_on(Parameter::ThroughFurni)));
}

bool displaces_furni(const Box& box) {
  return (box.id() >= BoxId::MoveFurni && box.id() <= BoxId::Flee) || box.id() == BoxId::RemoveFurni ||
         box.variable == FurniX || box.variable == FurniY;
}

std::vector<Point> fixed_places(const Room& room, const Box& box, const std::vector<bool>& may_go) {
  if (!box.area.empty()) return {box.area.corner()};
  std::vector<Point> tiles;
  for (const std::uint32_t furni : box.list(box.place)) {
    if (box.place <= Who::Secondary && !may_go[furni]) tiles.push_back(room.furni[furni].tile);
  }
  return tiles;
}

}  // namespace

// Each kind in its turn, so that the order in the file does not matter.
void check_furnishing(Room& room) {
  room.variables = built_in_variables();
  bool has_floor = false;
  for (const Item& item : room.items) {
    if (item.kind == Item::Kind::Floor) check_floor(room, item, !std::exchange(has_floor, true));
    if (item.kind == Item::Kind::Variable) check_variable(room, item);
  }
  room.furni.reserve(static_cast<std::size_t>(std::ranges::count(room.items, Item::Kind::Furni, &Item::kind)));
  SolidFurni solids;
  for (const Item& item : room.items) {
    if (item.kind == Item::Kind::Furni) check_furni(room, item, solids);
  }
}

// A solid furni is sure to be in the way only if no box can take it elsewhere.
void check_placements(Room& room) {
  std::vector<const Box*> placements;
  std::vector<bool> may_go(room.furni.size());
  bool may_any_go = false;
  for (const Stack& stack : room.stacks) {
    stack.each_effect([&](const Box& box) {
      if (is_stopped_by_solids(stack, box)) placements.push_back(&box);
      if (!displaces_furni(box)) return;
      may_any_go = may_any_go || box.target > Who::Secondary;
      for (const std::uint32_t furni : box.list(box.target)) may_go[furni] = true;
    });
  }
  if (may_any_go || placements.empty()) return;
  SolidFurni fixed;
  for (std::uint32_t i = 0; i < room.furni.size(); ++i) {
    if (room.furni[i].is_solid && !may_go[i]) fixed.emplace(std::pair(room.furni[i].tile.x, room.furni[i].tile.y), i);
  }
  for (const Box* box : placements) {
    for (const Point tile : fixed_places(room, *box, may_go)) {
      if (const auto under = fixed.find({tile.x, tile.y}); under != fixed.end())
        room.errors.add(box->span,
                        msg::placed_on_solid(msg::a_furni(), in_quotes(room.furni[under->second].name), to_text(tile)));
    }
  }
}

}  // namespace sindarin::wired
