#include "tooling/assist/signature.hpp"

#include <algorithm>

#include "base/text/text.hpp"
#include "runtime/builtins/all_builtins.hpp"
#include "tooling/assist/names.hpp"
#include "tooling/assist/room_words.hpp"
#include "tooling/reference.hpp"

namespace sindarin::assist {
namespace {

// The parameters are the pieces between `begin` and `end`.
Signature signature_from(std::string text, std::size_t begin, std::size_t end, std::string_view separator) {
  Signature signature{.text = std::move(text)};
  while (begin < end) {
    const std::size_t stop = std::min(signature.text.find(separator, begin), end);
    signature.parameters.push_back({static_cast<std::uint32_t>(begin), static_cast<std::uint32_t>(stop)});
    begin = stop + separator.size();
  }
  return signature;
}

Signature bracketed_signature(const std::string& text) {
  return signature_from(text, text.find('(') + 1, text.rfind(')'), ", ");
}

std::string_view parameter_text(const Signature& signature, std::size_t position) {
  const auto [begin, end] = signature.parameters[position];
  return std::string_view(signature.text).substr(begin, end - begin);
}

void point_at_position(Signature& signature, std::size_t position) {
  const std::size_t count = signature.parameters.size();
  if (position < count) {
    signature.current = position;
  } else if (count > 0 && parameter_text(signature, count - 1).ends_with("...")) {
    signature.current = count - 1;
  }
}

void point_at_label(Signature& signature, const std::string& label) {
  for (std::size_t i = 0; i < signature.parameters.size(); ++i) {
    const std::string_view parameter = parameter_text(signature, i);
    if (fold_case(parameter.substr(parameter.rfind(' ') + 1)) == label) signature.current = i;
  }
}

Signature signature_of_own(const Word& own, const OpenCall& call) {
  std::string text = own.declaration;
  if (own.kind == Word::Kind::Record) {
    std::string fields;
    for (const ComponentFacts& field : components_of(own.type, {}))
      add_to_list(fields, with_type(field.type, field.name));
    text = own.spelling + "(" + fields + ")";
  }
  Signature signature = bracketed_signature(text);
  if (call.words.empty()) point_at_position(signature, call.position);
  point_at_label(signature, call.label);
  return signature;
}

std::vector<Signature> signatures_of_builtin(const OpenCall& call) {
  std::vector<Signature> signatures;
  const std::string name = fold_case(call.name);
  for (const Builtin& builtin : all_builtins()) {
    for (const Form& form : builtin.name == name ? forms_of(builtin) : std::vector<Form>()) {
      Signature& signature = signatures.emplace_back(bracketed_signature(to_text(form)));
      signature.help = builtin.help();
      point_at_position(signature, call.position);
    }
  }
  return signatures;
}

std::vector<Signature> signatures_of_command(const OpenCall& call) {
  std::vector<Signature> signatures;
  for (const Topic& topic : topics_named(call.name)) {
    for (std::size_t start = 0; topic.kind == Topic::Kind::Command && start < topic.form.size();) {
      const std::string form = topic.form.substr(start, topic.form.find('\n', start) - start);
      start += form.size() + 1;
      const std::size_t operands = std::min(form.find(' '), form.size()) + 1;
      Signature& signature = signatures.emplace_back(
          form.ends_with(')') ? bracketed_signature(form) : signature_from(form, operands, form.size(), " "));
      signature.help = topic.text;
      point_at_position(signature, call.position);
    }
  }
  return signatures;
}

std::vector<Signature> signatures_in_room(const OpenCall& call) {
  const Message* const help = help_of_box(call.name);
  if (help == nullptr && room_parameters_of(call.name).empty()) return {};
  Signature signature = bracketed_signature(room_form_of(call.name));
  if (help != nullptr) signature.help = *help;
  point_at_label(signature, call.label);
  return {signature};
}

std::vector<Signature> signatures_of(const CheckedText& text, const OpenCall& call) {
  if (text.room() != nullptr) return signatures_in_room(call);
  if (call.command != nullptr) return signatures_of_command(call);
  if (const Word* own = own_callee(text, call.name)) return {signature_of_own(*own, call)};
  const std::vector<Signature> builtins = signatures_of_builtin(call);
  return builtins.empty() ? signatures_of_command(call) : builtins;
}

// By the words such as `by` and `here` that it has where they are written, and then by whether it has room.
int fitness_of(const Signature& signature, const OpenCall& call) {
  int fitness = signature.current ? 1 : 0;
  for (std::size_t i = 0; call.command != nullptr && i < std::min(call.words.size(), signature.parameters.size());
       ++i) {
    if (parameter_text(signature, i) == call.words[i]) fitness += 2;
  }
  return fitness;
}

}  // namespace

Signatures signatures_at(const CheckedText& text, std::uint32_t offset) {
  if (text.source() == nullptr || offset > text.source()->main_file().text.size()) return {};
  const Cursor cursor = cursor_at(text, offset);
  const std::optional<OpenCall> call = open_call_at(text, cursor, cursor.column);
  if (!call) return {};
  Signatures found{.forms = signatures_of(text, *call)};
  const auto best =
      std::ranges::max_element(found.forms, {}, [&](const Signature& each) { return fitness_of(each, *call); });
  found.best = static_cast<std::size_t>(best - found.forms.begin());
  return found;
}

}  // namespace sindarin::assist
