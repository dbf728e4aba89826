#include "language/vm/builtin.hpp"

#include <algorithm>

namespace sindarin {

native::PrintedRest native::print_rest(const BuiltinFrame& frame, std::size_t first) {
  PrintedRest rest;
  for (const Register operand : std::span(frame.call.operands).subspan(first)) {
    frame.registers.from(operand).print(rest.texts.emplace_back(), operand.type);
    checked_name(rest.texts.back());
  }
  return rest;
}

std::vector<Builtin> pure_builtins() {
  std::vector<Builtin> builtins;
  declare_number_builtins({builtins, Group::Numbers});
  declare_text_builtins({builtins, Group::Text});
  declare_list_builtins({builtins, Group::Lists});
  return builtins;
}

std::string form_of(const Builtin& builtin) {
  std::string form = std::string(builtin.name) + "(";
  std::string_view names = builtin.parameter_names;
  for (const Type type : builtin.parameters) {
    const std::string_view name = names.substr(0, names.find(", "));
    names.remove_prefix(std::min(name.size() + 2, names.size()));
    form.append(type < Type::Unknown ? type_name(type) + " " : "").append(name).append(names.empty() ? "" : ", ");
  }
  if (builtin.result == Type::Nothing) return form + ")";
  return form + ") → " + (builtin.result == Type::AnyList ? "list" : type_name(builtin.result));
}

}  // namespace sindarin
