#include "studio/rooms/box_dialog.hpp"

#include "base/text/text.hpp"
#include "base/values/literal.hpp"
#include "studio/output/messages.hpp"
#include "studio/rooms/messages.hpp"
#include "wired/format/messages.hpp"

namespace sindarin::studio {
namespace {

using wired::Operation;
using wired::Scope;
using Takes = wired::ParameterType::Takes;

constexpr std::string_view show_advanced = "…";

QWidget* in_a_row(std::initializer_list<QWidget*> widgets, QWidget* stretched) {
  auto* holder = new QWidget;
  auto* row = new QHBoxLayout(holder);
  row->setContentsMargins({});
  for (QWidget* widget : widgets) row->addWidget(widget, widget == stretched ? 1 : 0);
  holder->setFocusProxy(stretched);
  return holder;
}

}  // namespace

BoxDialog::BoxDialog(QWidget* parent, const wired::Room& edited, const wired::Item& stack, const wired::BoxType& type,
                     const wired::Call* box)
    : RoomDialog(parent, edited, type.label(),
                 [&edited, &stack, &type, box](const std::string& part) {
                   return box != nullptr ? with_replaced(edited, box->span, part)
                                         : with_box(edited, stack, type.kind, part);
                 }),
      type_(type),
      box_(box) {
  for (const wired::Call& other : stack.boxes) {
    if (const wired::BoxType* known = wired::find_box(other.name)) stack_has_.set(static_cast<std::size_t>(known->id));
  }
  for (const Parameter parameter : type.parameters) add_field(parameter);
  BoxDialog::refresh();
}

std::string BoxDialog::written(Parameter parameter) const {
  const wired::Value* const value = box_ != nullptr ? box_->find(type_of(parameter).name) : nullptr;
  if (value == nullptr) return "";
  return value->kind == wired::Value::Kind::Text ? value->text : std::string(room.source.text(value->span));
}

void BoxDialog::add_field(Parameter parameter) {
  const auto [name, takes, label, is_on_by_default] = type_of(parameter);
  const std::string id(name);
  // These go with the variable or the reference that they are about.
  if (parameter == Parameter::Scope || parameter == Parameter::SourceScope || parameter == Parameter::Source ||
      parameter == Parameter::SameHolder)
    return;
  switch (takes) {
    case Takes::Variable: add_row(label, target_ = make_picker("variable", parameter, Parameter::Scope)); break;
    case Takes::Reference: add_reference(); break;
    case Takes::FurniList:
      if (!furni_) furni_.emplace(room, *form, *columns, [this] { refresh(); });
      furni_->add_list(parameter, box_ != nullptr ? box_->find(name) : nullptr);
      break;
    case Takes::Flag:
      form->addRow(QString(), flags_[parameter] = new QCheckBox(tr_text(label())));
      flags_[parameter]->setObjectName(id);
      flags_[parameter]->setChecked(fold_case(written(parameter)) == "true");
      break;
    case Takes::Choice: {
      add_row(label, lists_[parameter] = make_list(id.c_str(), label));
      std::vector<wired::Choice> choices(choices_of(parameter).begin(), choices_of(parameter).end());
      if (type_.id == wired::BoxId::WithVar) choices.insert(choices.begin(), {"", msg::ui_any_value});
      fill_list(lists_[parameter], choices, written(parameter));
      if (parameter == Parameter::Operation) fill_operations(written(parameter), is_advanced(*operation()));
      if (parameter == Parameter::Target)
        fill_holders(lists_[parameter], target_scope(), written(parameter).empty() ? "triggering" : written(parameter));
      break;
    }
    default:
      add_row(label, lines_[parameter] = make_line(id.c_str(), label, written(parameter)));
      if (takes == Takes::Duration || takes == Takes::Area)
        lines_[parameter]->setPlaceholderText(takes == Takes::Area ? "[0, 0, 3, 3]" : "500 msec, 2 sec…");
  }
}

VariablePicker* BoxDialog::make_picker(const char* id, Parameter variable, Parameter scope) {
  const bool is_target = scope == Parameter::Scope;
  auto* picker = new VariablePicker(room, id, make_list(id, type_of(Parameter::Variable).label),
                                    is_target && type_.kind == wired::BoxKind::Effect);
  const std::vector<wired::VariableId> named = room.variables_named(written(variable));
  const Scope usual = named.empty() ? Scope::User : room.variables[named.front()].scope;
  const std::optional<std::size_t> given = find_choice(choices_of(Parameter::Scope), written(scope));
  picker->choose(given ? static_cast<Scope>(*given) : usual, written(variable));
  if (!is_target) picker->on_picked = [this] { lines_[Parameter::Value]->setText(to_qt(source_->variable())); };
  picker->on_scope_changed = [this] { refresh(); };
  return picker;
}

void BoxDialog::add_reference() {
  const Phrase<0> label = type_of(Parameter::Value).label;
  QLineEdit* const line = lines_[Parameter::Value] =
      make_line("value", label, box_ != nullptr ? written(Parameter::Value) : "0");
  open_picker_ = make_button("pick_reference", msg::ui_a_variable, [this] {
    lines_[Parameter::Value]->setText(open_picker_->isChecked() ? to_qt(source_->variable()) : "0");
    refresh();
  });
  open_picker_->setCheckable(true);
  open_picker_->setAutoDefault(false);
  add_row(label, in_a_row({line, open_picker_}, line));

  auto* frame = new QFrame;
  frame->setFrameShape(QFrame::StyledPanel);
  auto* panel = new QFormLayout(source_panel_ = frame);
  panel->addRow(tr_text(msg::ui_variable()),
                source_ = make_picker("reference", Parameter::Value, Parameter::SourceScope));
  if (type_.takes(Parameter::Source)) {
    QComboBox* const source = lists_[Parameter::Source] = make_list("source", msg::parameter_source);
    fill_holders(source, source_->scope(),
                 written(Parameter::Source).empty() ? "triggering" : written(Parameter::Source));
    panel->addRow(tr_text(msg::parameter_source()), source);
    QCheckBox* const same = flags_[Parameter::SameHolder] = new QCheckBox(tr_text(msg::parameter_same_holder()));
    same->setObjectName("same_holder");
    same->setChecked(fold_case(written(Parameter::SameHolder)) == "true");
    connect(same, &QCheckBox::clicked, this, [this] { refresh(); });
    panel->addRow(same);
  }
  form->addRow(source_panel_);
  if (!type_.takes(Parameter::Operation)) return;

  sample_ = make_named<QSpinBox>("sample", msg::ui_try_it);
  sample_->setRange(-999'999, 999'999);
  sample_->setValue(7);
  example_ = make_plain_label("example");
  connect(sample_, &QSpinBox::valueChanged, this, [this] { show_example(); });
  add_row(msg::ui_try_it, in_a_row({sample_, example_}, example_));
}

void BoxDialog::fill_operations(const std::string& wanted, bool shows_advanced) const {
  using enum Operation;
  std::vector<wired::Choice> choices;
  for (const Operation common : {Assign, Add, Subtract, Multiply, Divide, Modulo, Power})
    choices.push_back(choice_for(Parameter::Operation, common));
  const std::span<const wired::Choice> advanced = wired::all_operations().subspan(choices.size());
  if (shows_advanced) {
    choices.insert(choices.end(), advanced.begin(), advanced.end());
  } else {
    choices.push_back({show_advanced, msg::ui_show_advanced});
  }
  fill_list(lists_.at(Parameter::Operation), choices, wanted);
}

void BoxDialog::fill_holders(QComboBox* list, Scope scope, const std::string& wanted) const {
  std::vector<wired::Choice> choices = holder_choices(scope, stack_has_);
  const std::string kept = wanted.empty() ? chosen(list) : wanted;
  if (choices.empty()) choices = {{"", scope == Scope::Global ? msg::ui_global_variables : msg::ui_context_variables}};
  fill_list(list, choices, find_choice(choices, kept) ? kept : "triggering");
  list->setEnabled(has_holders(scope));
}

std::optional<Operation> BoxDialog::operation() const {
  if (!lists_.contains(Parameter::Operation)) return std::nullopt;
  return static_cast<Operation>(
      find_choice(wired::all_operations(), chosen(lists_.at(Parameter::Operation))).value_or(0));
}

std::optional<wired::VariableId> BoxDialog::reference() const {
  if (!lines_.contains(Parameter::Value) || !lines_.at(Parameter::Value)->isEnabled()) return std::nullopt;
  const std::vector<wired::VariableId> named = room.variables_named(typed(lines_.at(Parameter::Value)));
  if (named.empty()) return std::nullopt;
  return source_->scope() == Scope::User ? named.back() : named.front();
}

bool BoxDialog::needs_list(Parameter list) const {
  if (!type_.takes(Parameter::Target)) return true;
  const std::string who = list == Parameter::Furni ? "picked" : "secondary";
  return value_of(Parameter::Target) == who || (type_.takes(Parameter::Source) && value_of(Parameter::Source) == who);
}

void BoxDialog::show_example() const {
  constexpr wired::Int stand_in = 3;
  bool is_number = false;
  const wired::Int typed_number = lines_.at(Parameter::Value)->text().toLongLong(&is_number);
  const wired::Int n = is_number ? typed_number : stand_in;
  Random random(std::nullopt);
  const std::optional<wired::Int> result = apply(*operation(), sample_->value(), n, random);
  const QString step =
      lists_.at(Parameter::Operation)->currentText() + (takes_reference(*operation()) ? " " + QString::number(n) : "");
  example_->setText(step + "  →  " + (result ? QString::number(*result) : tr_text(msg::ui_stays_as_it_was())));
}

void BoxDialog::refresh() {
  if (operation() && chosen(lists_[Parameter::Operation]) == show_advanced) {
    fill_operations("set_minimum", true);
    lists_[Parameter::Operation]->showPopup();
  }
  if (lists_.contains(Parameter::Target)) fill_holders(lists_[Parameter::Target], target_scope());
  if (lines_.contains(Parameter::Value)) {
    const bool is_used = operation()
                             ? takes_reference(*operation())
                             : !lists_.contains(Parameter::Compare) || !chosen(lists_[Parameter::Compare]).empty();
    lines_[Parameter::Value]->parentWidget()->setEnabled(is_used);
    const std::optional<wired::VariableId> named = reference();
    if (named) source_->choose(room.variables[*named].scope, room.variables[*named].name);
    open_picker_->setChecked(named ||
                             (is_used && open_picker_->isChecked() && typed(lines_[Parameter::Value]).empty()));
    form->setRowVisible(source_panel_, open_picker_->isChecked());
  }
  if (lists_.contains(Parameter::Source)) {
    QCheckBox* const same = flags_[Parameter::SameHolder];
    same->setEnabled(reference() && source_->scope() == target_scope() && has_holders(target_scope()));
    if (!same->isEnabled()) same->setChecked(false);
    fill_holders(lists_[Parameter::Source], source_->scope());
    if (same->isChecked()) lists_[Parameter::Source]->setEnabled(false);
  }
  if (furni_) furni_->show_lists([this](Parameter list) { return needs_list(list); });
  if (example_ != nullptr) show_example();
  RoomDialog::refresh();
}

// Empty for what is left out: what does not apply, and a default that was not written before.
std::string BoxDialog::value_of(Parameter parameter) const {
  const auto scope_if_needed = [this](const std::string& name, Scope scope) {
    return std::string(room.variables_named(name).size() > 1 ? choice_for(Parameter::Scope, scope).name : "");
  };
  if (parameter == Parameter::Variable) return target_->variable();
  if (parameter == Parameter::Scope) return scope_if_needed(target_->variable(), target_->scope());
  if (parameter == Parameter::SourceScope)
    return reference() ? scope_if_needed(typed(lines_.at(Parameter::Value)), source_->scope()) : "";
  if (flags_.contains(parameter)) return flags_.at(parameter)->isChecked() ? "true" : "";
  if (type_of(parameter).takes == Takes::FurniList) return needs_list(parameter) ? furni_->text_of(parameter) : "";
  if (parameter == Parameter::Text) return literal_of(lines_.at(parameter)->text().toStdString());
  if (lines_.contains(parameter)) return lines_.at(parameter)->isEnabled() ? typed(lines_.at(parameter)) : "";
  const std::string choice = chosen(lists_.at(parameter));
  const bool is_default = choice == "triggering" || choice == "all";
  const bool applies = lists_.at(parameter)->isEnabled() && (parameter != Parameter::Source || reference());
  return applies && (!is_default || !written(parameter).empty()) ? choice : "";
}

std::string BoxDialog::part_text() const {
  wired::Arguments arguments;
  for (const Parameter parameter : type_.parameters) {
    if (std::string value = value_of(parameter); !value.empty())
      arguments.emplace_back(type_of(parameter).name, std::move(value));
  }
  return type_.full_name() + "(" + wired::joined(arguments) + ")";
}

}  // namespace sindarin::studio
