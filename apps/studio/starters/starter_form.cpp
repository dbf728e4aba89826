#include "studio/starters/starter_form.hpp"

#include "base/text/whole_number.hpp"
#include "base/values/literal.hpp"
#include "studio/kit/widgets.hpp"
#include "studio/settings/key_editor.hpp"
#include "studio/starters/messages.hpp"
#include "tooling/starters/messages.hpp"

namespace sindarin::studio {

QWidget* form_line_of(std::initializer_list<QWidget*> widgets, int stretched) {
  auto* holder = new QWidget;
  auto* row = new QHBoxLayout(holder);
  row->setContentsMargins({});
  row->setSpacing(6);
  for (QWidget* widget : widgets) row->addWidget(widget, row->count() == stretched ? 1 : 0);
  return holder;
}

StarterForm::StarterForm(CaptureTools tools) : tools_(tools), form_(new QFormLayout(this)) {
  form_->setContentsMargins(2, 2, 2, 2);
  form_->setHorizontalSpacing(12);
  form_->setVerticalSpacing(8);
  form_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
}

MacroFiles StarterForm::make_macro(starters::Basics basics) {
  basics.start_key = key_in(*start_key_);
  if (window_choice_ != nullptr) window_choice_->require_sound();
  basics.window = window_title();
  return files_for(basics);
}

void StarterForm::focus_first() {
  QWidget* first = nextInFocusChain();
  while (!isAncestorOf(first) || !first->isVisibleTo(this) || (first->focusPolicy() & Qt::TabFocus) == 0)
    first = first->nextInFocusChain();
  first->setFocus(Qt::TabFocusReason);
}

SettingEditor* StarterForm::make_field(const char* id, const FieldSpec& spec, const std::string& value) {
  SettingEditor* const field = make_editor(spec, tools_);
  field->setObjectName(id);
  field->present(value);
  field->on_done = [this, field] {
    if (field->is_touched()) on_change();
  };
  return field;
}

SettingEditor* StarterForm::make_number(const char* id, const Message& label, starters::Range range,
                                        std::int64_t value) {
  return make_field(id, {.type = Type::Number, .label = tr_text(label), .least = range.least, .most = range.most},
                    std::to_string(value));
}

SettingEditor* StarterForm::make_key(const char* id, const Message& label, const Chord& value) {
  return make_field(id, {.type = Type::Macrokey, .label = tr_text(label)}, literal_of(value));
}

std::string StarterForm::value_in(SettingEditor& field) {
  try {
    return field.value();
  } catch (const Failure& failure) {
    if (!field.isVisibleTo(this) && more_ != nullptr) more_->setChecked(true);
    field.setFocus();
    throw Failure(msg::ui_in_field(field.label().toStdString(), failure.message()), failure.hint());
  }
}

std::int64_t StarterForm::number_in(SettingEditor& field) {
  return *parse_whole<std::int64_t>(value_in(field));
}

Chord StarterForm::key_in(SettingEditor& field) {
  return chord_of(value_in(field));
}

void StarterForm::note_row(QWidget* field) {
  rows_.push_back({.field = field, .is_lesser = more_ != nullptr});
  show_rows();
}

void StarterForm::add_row(const Message& label, QWidget* field) {
  if (label.empty()) {
    form_->addRow(field);
  } else {
    form_->addRow(tr_text(label), field);
  }
  note_row(field);
}

SettingEditor* StarterForm::add_row(SettingEditor* field) {
  add_row(to_message(field->label().toStdString()), field);
  return field;
}

WrappedLabel* StarterForm::add_hint(const char* id, const Message& text) {
  auto* hint = new WrappedLabel(id, Hue::Grey);
  hint->setText(tr_text(text));
  form_->addRow(QString(), hint);
  note_row(hint);
  return hint;
}

WindowChoice* StarterForm::add_window_choice(WindowChoice::Source source) {
  window_choice_ = new WindowChoice(source, tools_);
  add_row(msg::ui_works_in(), window_choice_);
  return window_choice_;
}

void StarterForm::add_start_key(Key key) {
  start_key_ = add_row(make_key("start_key", msg::starter_start_key(), Chord(key)));
}

void StarterForm::begin_more() {
  auto* more = make_named<QToolButton>("more", msg::ui_more_choices);
  more->setText(tr_text(msg::ui_more_choices()));
  more->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
  more->setArrowType(Qt::RightArrow);
  more->setIconSize({10, 10});
  more->setAutoRaise(true);
  more->setFocusPolicy(Qt::StrongFocus);
  more->setCheckable(true);
  connect(more, &QToolButton::toggled, this, [this, more](bool is_open) {
    more->setArrowType(is_open ? Qt::DownArrow : Qt::RightArrow);
    show_rows();
  });
  form_->addRow(more);
  more_ = more;
}

void StarterForm::set_row_wanted(QWidget* field, bool is_wanted) {
  std::ranges::find(rows_, field, &Row::field)->is_wanted = is_wanted;
  show_rows();
}

void StarterForm::show_rows() {
  for (const auto& [field, is_lesser, is_wanted] : rows_)
    form_->setRowVisible(field, is_wanted && (!is_lesser || more_->isChecked()));
}

}  // namespace sindarin::studio
