#include "studio/rooms/forms/box_form.hpp"

#include "studio/kit/texts.hpp"
#include "studio/rooms/forms/box_looks.hpp"
#include "studio/rooms/forms/messages.hpp"
#include "studio/rooms/forms/suggestions.hpp"
#include "wired/format/messages.hpp"

namespace sindarin::studio {

BoxForm::BoxForm(const Setting& setting, const wired::Item& stack, const wired::BoxType& type, const wired::Call* box)
    : RoomForm(setting, title_of(type), type.help(),
               [edited = setting.room, &stack, &type, box](const std::string& part) {
                 return box != nullptr ? with_replaced(*edited, box->span, part)
                                       : with_box(*edited, stack, type.kind, part);
               }),
      type_(type),
      box_(box) {
  for (const wired::Call& other : stack.boxes) {
    if (const wired::BoxType* known = wired::find_box(other.name)) stack_has_.set(static_cast<std::size_t>(known->id));
  }
  for (const Parameter parameter : type.parameters) add_field(parameter);
}

void BoxForm::add_field(Parameter parameter) {
  using Takes = TypedLine::Takes;
  const wired::ParameterType& declared = type_of(parameter);
  const Phrase<0> label = label_of(type_, parameter);
  // A variable's picker has its scope.
  if (parameter == Parameter::Scope || parameter == Parameter::SourceScope) return;
  switch (declared.takes) {
    case Takes::Variable: add_variable(parameter); break;
    case Takes::Reference: add_reference(parameter); break;
    case Takes::FurniList: picker_.add_list(parameter, label, given(parameter)); break;
    case Takes::Flag:
      flags_[parameter] = make_flag(std::string(declared.name), label, given(parameter), declared.is_on_by_default);
      (parameter == Parameter::SameHolder ? reference_->panel() : *form).addRow(flags_[parameter]);
      break;
    case Takes::Choice:
    case Takes::StackName: add_list(parameter); break;
    default: add_line(parameter);
  }
}

void BoxForm::add_variable(Parameter parameter) {
  const std::string id(type_of(parameter).name);
  const Phrase<0> label = label_of(type_, parameter);
  QComboBox* const list = make_list(id, label);
  if (parameter == Parameter::Variable) {
    variable_ = new VariablePicker(*room, id, list, type_.kind == wired::BoxKind::Effect);
    variable_->choose_written(given(parameter), given(Parameter::Scope));
    variable_->on_scope_changed = [this] { refresh(); };
    add_row(label, variable_);
    return;
  }
  // With no scope to choose, it is one that lasts for the firing.
  std::vector<wired::Choice> choices = {{"", msg::ui_not_named}};
  for (const wired::Variable& variable : room->variables) {
    if (variable.scope == wired::Scope::Context && variable.is_writable) choices.push_back({.name = variable.name});
  }
  fill_list(list, choices, given_word(parameter));
  add_row(label, lists_[parameter] = list);
}

void BoxForm::add_reference(Parameter parameter) {
  reference_.emplace(*this, type_, parameter, box_);
  if (type_.takes(Parameter::Operation)) form->addRow(example_ = new OperationExample);
}

void BoxForm::add_list(Parameter parameter) {
  const Phrase<0> label = label_of(type_, parameter);
  QComboBox* const list = lists_[parameter] = make_list(std::string(type_of(parameter).name), label);
  (parameter == Parameter::Source ? reference_->panel() : *form).addRow(tr_text(label()), list);
  const bool is_list_written =
      box_ != nullptr ? given(type_.list_for(parameter == Parameter::Around ? Parameter::Place : parameter)) != nullptr
                      : parameter != Parameter::Around;
  const std::string wanted =
      given(parameter) != nullptr ? given_word(parameter) : unsaid_choice(parameter, is_list_written);
  if (parameter == Parameter::Operation) {
    fill_operations(list, wanted);
  } else if (parameter == Parameter::Target || parameter == Parameter::Source || parameter == Parameter::Place) {
    fill_holders(parameter, wanted);
  } else if (type_of(parameter).takes == TypedLine::Takes::StackName) {
    std::vector<wired::Choice> stacks;
    for (const wired::Stack& stack : room->stacks) stacks.push_back({.name = stack.name});
    fill_list(list, stacks, wanted);
  } else {
    std::vector<wired::Choice> choices(choices_of(parameter).begin(), choices_of(parameter).end());
    if (!is_required(parameter) && unsaid_choice(parameter, false).empty())
      choices.insert(choices.begin(), {"", parameter == Parameter::Compare ? msg::ui_any_value : msg::ui_not_named});
    fill_list(list, choices, wanted);
  }
}

void BoxForm::add_line(Parameter parameter) {
  using Takes = TypedLine::Takes;
  const Takes takes = type_of(parameter).takes;
  const Phrase<0> label = label_of(type_, parameter);
  TypedLine* const line = lines_[parameter] =
      make_line(std::string(type_of(parameter).name), label(), takes, given(parameter), is_required(parameter));
  if (takes == Takes::Area || takes == Takes::Tile) {
    picker_.add_place(parameter, label, line);
  } else if (takes == Takes::Name) {
    add_row(label, with_suggestions(line, suggestions_for(*room, parameter)));
  } else {
    add_row(label, line);
  }
  if (takes != Takes::Text) return;
  line->setMinimumWidth(300);
  if (type_.kind != wired::BoxKind::Effect) return;
  auto* blanks = new WrappedLabel("blanks", Hue::Grey);
  form->addRow(blanks);
  blanks->show_text(tr_text(msg::ui_blanks_help()));
}

void BoxForm::fill_holders(Parameter parameter, const std::string& wanted) const {
  QComboBox* const list = lists_.at(parameter);
  const wired::Scope scope = scope_of(parameter);
  std::vector<wired::Choice> choices = holder_choices(scope, stack_has_);
  std::erase_if(choices, [this](const wired::Choice& choice) {
    return (choice.name == "picked" && !type_.takes(Parameter::Furni)) ||
           (choice.name == "secondary" && !type_.takes(Parameter::Secondary));
  });
  const std::string kept = wanted.empty() ? chosen(list) : wanted;
  if (choices.empty())
    choices = {{"", scope == wired::Scope::Global ? msg::ui_global_variables : msg::ui_context_variables}};
  fill_list(list, choices, find_choice(choices, kept) ? kept : "triggering");
  list->setEnabled(has_holders(scope));
}

void BoxForm::align_fields() {
  const bool has_operation = lists_.contains(Parameter::Operation);
  const wired::Operation operation =
      has_operation ? operation_in(lists_[Parameter::Operation]) : wired::Operation::Assign;
  if (reference_) {
    const bool compares_nothing = lists_.contains(Parameter::Compare) && chosen(lists_[Parameter::Compare]).empty();
    reference_->align(takes_reference(operation) && !compares_nothing);
  }
  for (const Parameter holders : {Parameter::Target, Parameter::Source, Parameter::Place}) {
    if (lists_.contains(holders)) fill_holders(holders);
  }
  if (lists_.contains(Parameter::Source)) {
    const wired::Scope scope = scope_of(Parameter::Target);
    QCheckBox* const same = flags_[Parameter::SameHolder];
    same->setEnabled(reference_->variable() && reference_->scope() == scope && has_holders(scope));
    if (!same->isEnabled()) same->setChecked(false);
    if (same->isChecked() || !reference_->variable()) lists_[Parameter::Source]->setEnabled(false);
  }
  if (lines_.contains(Parameter::Tile)) {
    for (const Parameter instead : {Parameter::Around, Parameter::Place})
      lists_.at(instead)->setEnabled(lines_[Parameter::Tile]->is_blank());
  }
  picker_.show_picks([this](Parameter parameter) { return lines_.contains(parameter) || needs_list(parameter); });
  if (example_ != nullptr) {
    const std::optional<wired::VariableId> named = reference_->variable();
    example_->show_example(operation, reference_->number(), named ? to_qt(room->variables[*named].name) : QString());
  }
}

Message BoxForm::missing_choice() const {
  if (variable_ != nullptr && variable_->variable().empty()) return msg::ui_no_variable_there();
  const bool lacks_area = is_required(Parameter::Area) && lines_.at(Parameter::Area)->is_blank();
  return lacks_area ? picker_.advice() : Message{};
}

// A warning about this very box is worth more than advice, unless it only says that nothing is picked yet.
void BoxForm::review(const wired::Room& changed) {
  say(tr_text(picker_.advice()), Hue::Blue);
  const std::string part = part_text();
  if (part.find(": {}") != std::string::npos) return;
  const std::string& before = room->source.main_file().text;
  const std::string& after = changed.source.main_file().text;
  const auto change = static_cast<std::size_t>(std::ranges::mismatch(after, before).in1 - after.begin());
  const std::size_t start =
      after.find(part, box_ != nullptr ? box_->span.begin : change - std::min(change, part.size() - 1));
  if (start == std::string::npos) return;
  const std::size_t line =
      changed.source.line_of({static_cast<std::uint32_t>(start), static_cast<std::uint32_t>(start)});
  for (const Diagnostic& warning : changed.warnings.diagnostics(changed.source)) {
    if (warning.place.line == line) say(tr_text(Failure(warning.message)), Hue::Amber);
  }
}

}  // namespace sindarin::studio
