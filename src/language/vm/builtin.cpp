#include "language/vm/builtin.hpp"

#include <algorithm>

#include "base/text/text.hpp"
#include "language/types/record.hpp"

namespace sindarin {

std::vector<ComponentFacts> components_of(Type whole, std::span<const Builtin> builtins) {
  std::vector<ComponentFacts> all;
  for (const std::string_view name : whole->components) all.push_back({.name = name, .type = Type::Number});
  if (is_record(whole)) {
    for (const RecordField& field : whole->record->fields) all.push_back({.name = field.name, .type = field.type});
    return all;
  }
  for (const Builtin& builtin : builtins) {
    if (builtin.is_component() && builtin.parameters.front().type == whole)
      all.push_back({.name = builtin.name.substr(1), .type = builtin.result, .reader = &builtin});
  }
  return all;
}

bool Form::takes(std::size_t arguments) const {
  const bool takes_rest = !parameters.empty() && parameters.back().count == BuiltinParameter::Count::Rest;
  return takes_rest ? arguments + 1 >= parameters.size() : arguments == parameters.size();
}

std::vector<Form> forms_of(const Builtin& builtin) {
  constexpr auto optional = BuiltinParameter::Count::Optional;
  std::vector<Form> forms;
  for (auto given = 0; given <= std::ranges::count(builtin.parameters, optional, &BuiltinParameter::count); ++given) {
    Form& form = forms.emplace_back(Form{.builtin = &builtin});
    for (auto left = given; const BuiltinParameter& parameter : builtin.parameters) {
      if (parameter.count != optional || left-- > 0) form.parameters.push_back(parameter);
    }
  }
  return forms;
}

std::string to_text(const Form& form) {
  std::string parameters;
  for (const auto& [name, type, count] : form.parameters) {
    std::string parameter = has_values(type) ? type_name(type) + " " : "";
    add_to_list(parameters, parameter.append(name).append(count == BuiltinParameter::Count::Rest ? "..." : ""));
  }
  std::string text = std::string(form.builtin->name) + "(" + parameters + ")";
  const Type result = form.builtin->result;
  if (result == Type::Nothing) return text;
  if (has_values(result)) return text + " → " + type_name(result);
  if (result == Type::AnyItem) return text + " → value";
  return text + " → " + std::string(result == Type::AnyKeys ? "list" : form.parameters.front().name);
}

}  // namespace sindarin
