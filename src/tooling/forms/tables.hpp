// Where the forms come from. A command, a trigger or a built-in that has no sentence here still gets a form, which is
// made from its declaration.
#pragma once

#include "tooling/forms/form.hpp"

namespace sindarin::steps {

void add_trigger_forms(std::vector<Form>& forms);
void add_command_forms(std::vector<Form>& forms);
void add_statement_forms(std::vector<Form>& forms);
void add_value_forms(std::vector<Form>& forms);
void add_builtin_forms(std::vector<Form>& forms, std::span<const Builtin> builtins);
Form form_of_function(const FunctionFacts& function, const Source& source);
// What the reference says of its keyword.
Message help_of(const Form& form);

inline constexpr const char* new_block = " {\n}";
// A sentence that is the same in any language.
inline Wording signs(std::string_view text) {
  return Wording(to_message(text));
}
// "name: {0}, {1}"
Wording plain_sentence(const Message& name, const std::vector<Slot>& slots);

}  // namespace sindarin::steps
