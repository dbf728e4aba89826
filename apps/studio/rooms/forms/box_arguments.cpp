#include "base/text/text.hpp"
#include "studio/rooms/forms/box_form.hpp"

namespace sindarin::studio {

const wired::Value* BoxForm::given(Parameter parameter) const {
  return box_ != nullptr ? box_->find(type_of(parameter).name) : nullptr;
}

std::string BoxForm::given_word(Parameter parameter) const {
  return given(parameter) != nullptr ? given(parameter)->text : "";
}

bool BoxForm::is_required(Parameter parameter) const {
  return std::ranges::count(type_.required, parameter) > 0;
}

wired::Scope BoxForm::scope_of(Parameter holders) const {
  if (holders == Parameter::Source) return reference_->scope();
  switch (holders == Parameter::Target ? type_.target : type_.place) {
    case wired::Party::OfVariable: return variable_->scope();
    case wired::Party::Furni: return wired::Scope::Furni;
    case wired::Party::Either:
      return chosen(lists_.at(Parameter::Around)) == "furni" ? wired::Scope::Furni : wired::Scope::User;
    default: return wired::Scope::User;
  }
}

std::string BoxForm::unsaid_choice(Parameter parameter, bool is_list_written) const {
  switch (parameter) {
    case Parameter::Target:
    case Parameter::Place:
      if (scope_of(parameter) != wired::Scope::Furni || variable_ != nullptr || !is_list_written) return "triggering";
      return type_.list_for(parameter) == Parameter::Furni ? "picked" : "secondary";
    case Parameter::Source: return "triggering";
    case Parameter::Around: return is_list_written ? "furni" : "user";
    case Parameter::Match:
    case Parameter::Change:
    case Parameter::Aspect: return std::string(choices_of(parameter).front().name);
    default: return "";
  }
}

bool BoxForm::needs_list(Parameter list) const {
  if (!type_.takes(Parameter::Target) && !type_.takes(Parameter::Place)) return true;
  const std::string who = list == Parameter::Furni ? "picked" : "secondary";
  return std::ranges::any_of(
      std::array{Parameter::Target, Parameter::Source, Parameter::Place}, [&](Parameter holders) {
        return lists_.contains(holders) && lists_.at(holders)->isEnabled() && chosen(lists_.at(holders)) == who;
      });
}

std::string BoxForm::value_of_list(Parameter parameter) const {
  const QComboBox* const list = lists_.at(parameter);
  const std::string choice = chosen(list);
  if (!list->isEnabled() || choice.empty()) return "";
  const bool is_list_written =
      needs_list(type_.list_for(parameter == Parameter::Around ? Parameter::Place : parameter));
  // With no variable, a box must name its furni or say which it means.
  const bool is_of_furni = (parameter == Parameter::Target && type_.target == wired::Party::Furni) ||
                           (parameter == Parameter::Place && type_.place == wired::Party::Furni);
  const bool must_be_said = is_of_furni && !is_list_written;
  if (given(parameter) == nullptr && !must_be_said && choice == unsaid_choice(parameter, is_list_written)) return "";
  return wired::written_name(choice);
}

std::string BoxForm::value_of_flag(Parameter parameter) const {
  const bool is_on = flags_.at(parameter)->isChecked();
  const char* const word = is_on ? "true" : "false";
  const bool is_usual = is_on == type_of(parameter).is_on_by_default;
  return is_usual && fold_case(given_word(parameter)) != word ? "" : word;
}

std::string BoxForm::value_of(Parameter parameter) const {
  const auto scope_if_needed = [&](const std::string& name, wired::Scope scope) {
    const bool is_needed = room->variables_named(name).size() > 1 || given(parameter) != nullptr;
    return std::string(is_needed ? choice_for(Parameter::Scope, scope).name : "");
  };
  if (parameter == Parameter::Variable) return written_variable(variable_->variable());
  if (parameter == Parameter::Scope) return scope_if_needed(variable_->variable(), variable_->scope());
  if (parameter == Parameter::SourceScope) {
    const std::optional<wired::VariableId> named = reference_->variable();
    return named ? scope_if_needed(room->variables[*named].name, reference_->scope()) : "";
  }
  if (parameter == type_.reference()) return reference_->written();
  if (flags_.contains(parameter)) return value_of_flag(parameter);
  if (lines_.contains(parameter)) return lines_.at(parameter)->written();
  if (lists_.contains(parameter)) return value_of_list(parameter);
  const bool may_be_left_out =
      !is_required(parameter) && !type_.takes(Parameter::Target) && !type_.takes(Parameter::Place);
  return needs_list(parameter) && (!may_be_left_out || !picker_.is_empty(parameter)) ? picker_.text_of(parameter) : "";
}

std::string BoxForm::part_text() const {
  wired::Arguments arguments;
  for (const Parameter parameter : type_.parameters) {
    if (std::string value = value_of(parameter); !value.empty())
      arguments.emplace_back(type_of(parameter).name, std::move(value));
  }
  return type_.full_name() + "(" + wired::joined(arguments) + ")";
}

}  // namespace sindarin::studio
