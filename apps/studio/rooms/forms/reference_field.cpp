#include "studio/rooms/forms/reference_field.hpp"

#include "studio/kit/widgets.hpp"
#include "studio/output/messages.hpp"
#include "studio/rooms/forms/messages.hpp"

namespace sindarin::studio {

ReferenceField::ReferenceField(RoomForm& form, const wired::BoxType& type, wired::Parameter parameter,
                               const wired::Call* box)
    : form_(form),
      panel_(new QFormLayout),
      picker_(new VariablePicker(*form.room, "reference", form.make_list("reference", msg::ui_variable), false)) {
  const std::string_view name = type_of(parameter).name;
  const wired::Value* const value = box != nullptr ? box->find(name) : nullptr;
  const bool is_required = std::ranges::count(type.required, parameter) > 0 ||
                           type.takes(wired::Parameter::Operation) || type.takes(wired::Parameter::Compare);
  line_ =
      form.make_line(std::string(name), label_of(type, parameter)(), TypedLine::Takes::Reference, value, is_required);
  if (is_required) last_number_ = parameter == wired::Parameter::Value ? "0" : "1";
  if (value == nullptr) line_->setText(last_number_);
  open_picker_ = make_button("pick_reference", msg::ui_a_variable, [this] {
    if (open_picker_->isChecked()) {
      take_picked();
    } else {
      line_->setText(last_number_);
    }
    form_.refresh();
  });
  open_picker_->setCheckable(true);
  line_->setMinimumWidth(100);
  form.add_row(label_of(type, parameter), in_a_row({line_, open_picker_}, line_));

  auto* frame = new QFrame;
  frame->setFrameShape(QFrame::StyledPanel);
  frame->setLayout(panel_);
  panel_->setContentsMargins(6, 6, 6, 6);
  panel_->setRowWrapPolicy(QFormLayout::WrapLongRows);
  panel_->addRow(tr_text(msg::ui_variable()), picker_);
  form.form->addRow(frame);
  picker_->choose_written(value, box != nullptr ? box->find("source_scope") : nullptr);
  picker_->on_picked = [this] { take_picked(); };
  picker_->on_scope_changed = [this] { form_.refresh(); };
}

void ReferenceField::take_picked() {
  const QString name = to_qt(picker_->variable());
  line_->setText(numbers_in(name).empty() ? name : '"' + name + '"');
}

void ReferenceField::align(bool is_used) {
  line_->parentWidget()->setEnabled(is_used);
  if (number()) last_number_ = line_->text();
  const std::optional<wired::VariableId> named = variable();
  if (named) picker_->choose(form_.room->variables[*named].scope, form_.room->variables[*named].name);
  open_picker_->setChecked(named || (is_used && open_picker_->isChecked() && line_->is_blank()));
  form_.form->setRowVisible(panel_->parentWidget(), open_picker_->isChecked());
}

std::optional<wired::VariableId> ReferenceField::variable() const {
  if (!line_->isEnabled() || number()) return std::nullopt;
  const std::vector<wired::VariableId> named = form_.room->variables_named(line_->name());
  if (named.empty()) return std::nullopt;
  return scope() == wired::Scope::User ? named.back() : named.front();
}

std::optional<wired::Int> ReferenceField::number() const {
  const std::vector<wired::Int> numbers = numbers_in(line_->isEnabled() ? line_->text() : "");
  return numbers.size() == 1 ? std::optional(numbers.front()) : std::nullopt;
}

}  // namespace sindarin::studio
