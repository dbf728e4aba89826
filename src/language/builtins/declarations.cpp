#include "language/builtins/declarations.hpp"

#include <algorithm>
#include <stdexcept>

namespace sindarin {

native::PrintedRest native::Arguments::take_rest() {
  PrintedRest rest;
  for (const Register operand : std::span(frame_.call.operands).subspan(next_)) {
    frame_.registers.from(operand).print(rest.texts.emplace_back(), operand.type);
    checked_name(rest.texts.back());
  }
  return rest;
}

void Declarations::add_one(const BuiltinText& text, const native::Signature& signature, bool is_variant) const {
  Builtin& builtin =
      builtins_.emplace_back(Builtin{.name = text.name,
                                     .result = signature.result,
                                     .help = text.help,
                                     .example = text.example,
                                     .group = group_,
                                     .is_variant = is_variant,
                                     .look_again = signature.needs_host ? LookAgain::Often : LookAgain::Never,
                                     .needs_host = signature.needs_host,
                                     .run = signature.run});
  std::string_view names = text.parameter_names;
  for (const auto& [type, count] : signature.parameters) {
    if (!count) continue;
    const std::string_view name = names.substr(0, names.find(", "));
    names.remove_prefix(std::min(name.size() + 2, names.size()));
    builtin.parameters.push_back({.name = name, .type = type, .count = *count});
  }
  if (!names.empty() || (!builtin.parameters.empty() && builtin.parameters.back().name.empty()))
    throw std::logic_error(std::string(text.name) + " needs one name for each parameter");
}

void Declarations::add_variant(std::string_view parameter_names, const native::Signature& signature) const {
  const Builtin model = builtins_.back();
  add_one({model.name, parameter_names, model.help, model.example}, signature, true);
  builtins_.back().effect = model.effect;
  builtins_.back().look_again = model.look_again;
  builtins_.back().path_use = model.path_use;
  builtins_.back().needs = model.needs;
  builtins_.back().argument_checks = model.argument_checks;
}

}  // namespace sindarin
