#include "wired/check/room.hpp"

#include "base/diagnostics/nearest_word.hpp"
#include "base/text/text.hpp"

namespace sindarin::wired {

bool is_room_path(std::string_view path) {
  constexpr std::string_view extension = ".wired";
  return path.size() > extension.size() && fold_case(path.substr(path.size() - extension.size())) == extension;
}

Room::Room(std::string name, std::string text)
    : source(std::move(name), std::move(text)), items(parse_room(source, errors)), has_syntax_errors(!errors.empty()) {
  check_room(*this);
  if (!errors.empty()) return;
  find_loops(*this);
  look_for_traps(*this);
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

Message Room::hint_for_furni(std::string_view name) const {
  NearestWord nearest(name);
  for (const Furni& each : furni) nearest.consider(each.name);
  return nearest.hint();
}

}  // namespace sindarin::wired
