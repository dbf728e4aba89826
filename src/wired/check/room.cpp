#include "wired/check/room.hpp"

#include "base/diagnostics/nearest_word.hpp"
#include "base/text/text.hpp"
#include "wired/check/messages.hpp"

namespace sindarin::wired {

bool is_room_path(std::string_view path) {
  constexpr std::string_view extension = ".wired";
  return path.size() > extension.size() && fold_case(path.substr(path.size() - extension.size())) == extension;
}

Int declared_value(const Furni& furni, BuiltIn variable) {
  const auto found = std::ranges::find(furni.values, VariableId{variable}, &std::pair<VariableId, Int>::first);
  if (found != furni.values.end()) return found->second;
  return variable == FurniVisible ? 1 : 0;
}

Room::Room(std::string name, std::string text)
    : source(std::move(name), std::move(text)), items(parse_room(source, errors)), has_syntax_errors(!errors.empty()) {
  check_furnishing(*this);
  check_stacks(*this);
  check_placements(*this);
  if (!errors.empty()) return;
  find_loops(*this);
  look_for_traps(*this);
  check_audiences(*this);
}

std::vector<Diagnostic> Room::diagnostics() const {
  std::vector<Diagnostic> all = errors.diagnostics(source);
  std::ranges::move(warnings.diagnostics(source), std::back_inserter(all));
  return all;
}

std::vector<VariableId> Room::variables_named(std::string_view name) const {
  if (!name.starts_with('@')) {
    const Scopes::Entry* const declared = variable_names.find(name);
    return declared != nullptr ? std::vector{declared->value} : std::vector<VariableId>();
  }
  std::vector<VariableId> found;
  const std::string folded = fold_case(name);
  for (VariableId id = 0; id < FirstDeclared; ++id) {
    if (variables[id].name == folded) found.push_back(id);
  }
  return found;
}

Message Room::hint_for_variable(std::string_view name) const {
  NearestWord nearest(name);
  for (const Variable& variable : variables) nearest.consider(variable.name);
  return nearest.hint();
}

Message Room::off_the_floor(Point tile) const {
  const Region whole = floor.value_or(Region{});
  return msg::tile_off_floor(to_text(tile), to_text(Point{whole.width - 1, whole.height - 1}));
}

bool Room::speaks_of(const Box& message, Scope scope) const {
  using Blank = MessagePart::Blank;
  return std::ranges::any_of(message.message, [&](const MessagePart& part) {
    return part.blank == Blank::Variable ? variables[part.variable].scope == scope
                                         : part.blank == (scope == Scope::User ? Blank::UserName : Blank::FurniName);
  });
}

bool Room::is_about_each_furni(const Stack& stack, const Box& message) const {
  if (!speaks_of(message, Scope::Furni) || speaks_of(message, Scope::User)) return false;
  const auto chooses_users = [this](const Box& selector) { return scope_of(selector) == Scope::User; };
  return message.target == Who::Selector ? std::ranges::none_of(stack.selectors, chooses_users)
                                         : message.target == Who::Signal && message.names_furni();
}

Scope Room::scope_of(const Box& box) const {
  const Party party = box.type->kind == BoxKind::Selector ? box.type->brings : box.type->target;
  if (party == Party::OfVariable) return variables[box.variable].scope;
  if (party == Party::None) return Scope::Global;
  return party == Party::Users ? Scope::User : Scope::Furni;
}

Message Room::hint_for_furni(std::string_view name) const {
  NearestWord nearest(name);
  for (const Furni& each : furni) nearest.consider(each.name);
  return nearest.hint();
}

}  // namespace sindarin::wired
