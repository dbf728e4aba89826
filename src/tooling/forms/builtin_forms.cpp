#include <algorithm>

#include "tooling/forms/messages.hpp"
#include "tooling/forms/tables.hpp"
#include "tooling/forms/worded_builtins.hpp"

namespace sindarin::steps {
namespace {

constexpr int most_further_arguments = 8;

Shelf shelf_of(const Builtin& builtin) {
  if (builtin.result == Type::Moment ||
      std::ranges::count(builtin.parameters, Type::Moment, &BuiltinParameter::type) > 0)
    return Shelf::Dates;
  switch (builtin.group) {
    case Group::Numbers: return Shelf::Numbers;
    case Group::Text: return Shelf::Text;
    case Group::Lists: return Shelf::Lists;
    case Group::Maps: return Shelf::Maps;
    case Group::Time: return Shelf::Tasks;
    case Group::InputState: return Shelf::Keyboard;
    case Group::Screen: return Shelf::Screen;
    case Group::Windows: return Shelf::Windows;
    case Group::Outside: return Shelf::Outside;
    case Group::Rooms: return Shelf::Rooms;
    case Group::Tests: return Shelf::Tests;
  }
  return Shelf::Outside;
}

void add_argument(Form& form, Slot slot) {
  slot.prefix = form.slots.empty() ? "" : ", ";
  form.add_slot(std::move(slot));
}

Form form_of_builtin(const Builtin& builtin) {
  Form form{.use = Form::Use::Value,
            .shelf = shelf_of(builtin),
            .code = {std::string(builtin.name) + "("},
            .result = builtin.result,
            .help = builtin.help()};
  const WordedBuiltin* const worded = wording_of(builtin);
  for (const BuiltinParameter& parameter : builtin.parameters) {
    const bool has_own_role = worded != nullptr && !worded->roles.empty();
    Slot slot = slot_for(has_own_role ? worded->roles.at(form.slots.size()) : parameter.name, parameter.type);
    slot.is_optional = parameter.count != BuiltinParameter::Count::One;
    slot.is_more = parameter.count == BuiltinParameter::Count::Rest;
    slot.must_exist = form.slots.empty() && builtin.path_use == PathUse::Loads;
    if (slot.must_exist && builtin.result == Type::Image) {
      slot.kind = Slot::Kind::Picture;
      slot.label = msg::role_image;
    }
    if (slot.is_more) slot.clause = signs(" {0}");
    for (int i = 0; i < (slot.is_more ? most_further_arguments : 1); ++i) add_argument(form, slot);
  }
  form.code.back() += ")";
  form.sentence = worded != nullptr ? worded->sentence : plain_sentence(to_message(builtin.name), form.slots);
  if (form.is_picture()) form.sentence = signs("{0}");
  if (worded != nullptr && worded->gives == WordedBuiltin::Gives::Truth) form.use = Form::Use::Condition;
  if (builtin.result == Type::Nothing || builtin.effect == Effect::StartsProgram) form.use = Form::Use::Action;
  return form;
}

// The same function for other types is the same sentence, so it is one form that takes them all.
void take_in(Form& form, const Form& variant) {
  for (std::size_t i = 0; i < form.slots.size(); ++i) {
    if (!form.slots[i].takes(variant.slots[i].type)) form.slots[i].others.push_back(variant.slots[i].type);
  }
  form.keeps_decimals = form.keeps_decimals || (form.result == Type::Number && variant.result == Type::Decimal);
}

}  // namespace

Wording plain_sentence(const Message& name, const std::vector<Slot>& slots) {
  Wording sentence(name);
  for (std::size_t i = 0; i < slots.size(); ++i) {
    if (slots[i].is_optional) continue;
    const std::string blank = " {" + std::to_string(i) + "}";
    sentence.english += (i == 0 ? ": " : ", ") + slots[i].label.english + blank;
    sentence.spanish += (i == 0 ? ": " : ", ") + slots[i].label.spanish + blank;
  }
  return sentence;
}

void add_builtin_forms(std::vector<Form>& forms, std::span<const Builtin> builtins) {
  const std::size_t first = forms.size();
  for (const Builtin& builtin : builtins) {
    if (builtin.is_component()) continue;
    Form form = form_of_builtin(builtin);
    if (builtin.is_variant && form.slots.size() == forms.back().slots.size()) {
      take_in(forms.back(), form);
      continue;
    }
    // Two that read the same would be two like rows in a palette.
    form.is_offered =
        !builtin.is_variant &&
        std::none_of(forms.begin() + static_cast<std::ptrdiff_t>(first), forms.end(), [&](const Form& other) {
          return other.sentence.english == form.sentence.english &&
                 std::ranges::equal(other.slots, form.slots, {}, &Slot::role, &Slot::role);
        });
    forms.push_back(std::move(form));
  }
}

Form form_of_function(const FunctionFacts& function, const Source& source) {
  const tree::Function::Header& header = *function.node->header;
  const std::string name(source.text(header.name.span));
  const bool is_step = function.result == Type::Nothing;
  Form form{.use = Form::Use::Action, .shelf = Shelf::Own, .code = {name + "("}, .result = function.result};
  for (const auto& [type, parameter] : header.parameters) {
    Slot slot = slot_for("value", function.parameters[form.slots.size()]);
    slot.label = signs(source.text(parameter.span));
    add_argument(form, std::move(slot));
  }
  form.code.back() += ")";
  const std::string marked = "*" + name + "*";
  form.sentence = plain_sentence(is_step ? msg::does_own_function(marked) : to_message(marked), form.slots);
  return form;
}

}  // namespace sindarin::steps
