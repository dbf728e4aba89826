#include "studio/rooms/forms/room_form.hpp"

#include <QScrollArea>

#include "base/text/text.hpp"
#include "studio/kit/widgets.hpp"
#include "studio/rooms/forms/messages.hpp"

namespace sindarin::studio {

RoomForm::RoomForm(const Setting& setting, const Message& title, const Message& help, Splice splice)
    : RoomPage(title),
      room(setting.room),
      floor(setting.floor),
      form(new QFormLayout),
      splice_(std::move(splice)),
      verdict_(new WrappedLabel("verdict")) {
  for (const Diagnostic& error : room->errors.diagnostics(room->source)) old_errors_.insert(error.message.english);
  auto* explanation = new WrappedLabel("form_help", Hue::Grey);
  column->addWidget(explanation);
  explanation->show_text(tr_text(help));
  auto* fields = new QWidget;
  fields->setLayout(form);
  form->setContentsMargins(0, 4, 2, 0);
  form->setRowWrapPolicy(QFormLayout::WrapLongRows);
  form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
  auto* frame = new QScrollArea;
  frame->setWidget(fields);
  frame->setWidgetResizable(true);
  frame->setFrameShape(QFrame::NoFrame);
  frame->setFocusPolicy(Qt::NoFocus);
  column->addWidget(frame, 1);
  column->addWidget(verdict_);
}

void RoomForm::begin() {
  add_buttons();
  refresh();
  const QWidget* const fields = form->parentWidget();
  QWidget* first = accept;
  for (int row = form->rowCount() - 1; row >= 0; --row) {
    const QLayoutItem* const item = form->itemAt(row, QFormLayout::FieldRole);
    QWidget* const field = item != nullptr ? item->widget() : nullptr;
    if (field != nullptr && field->isEnabled() && field->isVisibleTo(fields) &&
        (field->focusPolicy() != Qt::NoFocus || field->focusProxy() != nullptr))
      first = field;
  }
  setFocusProxy(first);
  // A line selects its text when the focus comes to it by Tab, but not if it had the focus already.
  first->clearFocus();
  window()->setAttribute(Qt::WA_KeyboardFocusChange);  // Only then is a list or a box to tick drawn as having it.
  first->setFocus(Qt::TabFocusReason);
}

void RoomForm::refresh() {
  align_fields();
  say({}, Hue::Grey);
  accept->setEnabled(is_filled_in() && is_sound());
}

void RoomForm::say(const QString& remark, Hue hue) {
  verdict_->set_hue(hue);
  verdict_->show_text(QString(remark).replace("\n\n", " "));
}

bool RoomForm::is_filled_in() {
  Message missing = missing_choice();
  for (const auto& [field, name, is_required] : lines_) {
    if (!field->isEnabled() || !field->written().empty()) continue;
    if (!field->is_blank()) {
      say(tr_text(msg::ui_field_wants(name, field->wanted())), Hue::Red);
      return false;
    }
    if (is_required && missing.empty()) missing = msg::ui_field_is_blank(name);
  }
  say(tr_text(missing), Hue::Grey);
  return missing.empty();
}

bool RoomForm::is_sound() {
  const wired::Room changed(room->source.name(), room_text());
  std::multiset<std::string> excused = old_errors_;
  for (const Diagnostic& error : changed.errors.diagnostics(changed.source)) {
    if (error.severity != Severity::Error || !excused.extract(error.message.english).empty()) continue;
    say(tr_text(Failure(error.message)), Hue::Red);
    return false;
  }
  review(changed);
  return true;
}

TypedLine* RoomForm::make_line(const std::string& id, const Message& name, TypedLine::Takes takes,
                               const wired::Value* value, bool is_required) {
  auto* line = new TypedLine(takes, *room, value);
  line->setObjectName(to_qt(id));
  line->setAccessibleName(tr_text(name));
  connect(line, &QLineEdit::textEdited, this, [this] { refresh(); });
  lines_.push_back({line, name, is_required});
  return line;
}

QComboBox* RoomForm::make_list(const std::string& id, Phrase<0> name) {
  auto* list = make_named<QComboBox>(id.c_str(), name);
  list->setMaxVisibleItems(27);
  list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  list->setMinimumWidth(215);
  list->setFocusPolicy(Qt::StrongFocus);
  list->installEventFilter(this);
  connect(list, &QComboBox::activated, this, [this] { refresh(); }, Qt::QueuedConnection);
  return list;
}

QCheckBox* RoomForm::make_flag(const std::string& id, Phrase<0> name, const wired::Value* value, bool usual) {
  auto* flag = make_named<QCheckBox>(id.c_str(), name);
  flag->setText(tr_text(name()));
  flag->setChecked(value != nullptr ? fold_case(value->text) == "true" : usual);
  connect(flag, &QCheckBox::clicked, this, [this] { refresh(); });
  return flag;
}

QComboBox* RoomForm::with_suggestions(TypedLine* line, QStringList suggestions) {
  const QString text = line->text();
  suggestions.removeDuplicates();
  auto* list = new QComboBox;
  list->setObjectName(line->objectName() + "_suggestions");
  list->setAccessibleName(line->accessibleName());
  list->setLineEdit(line);
  list->setCompleter(nullptr);  // It would finish a new name as an old one.
  list->setInsertPolicy(QComboBox::NoInsert);
  list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  list->setMaxVisibleItems(20);
  list->setFocusPolicy(Qt::StrongFocus);
  list->installEventFilter(this);
  list->addItems(suggestions);
  list->setCurrentIndex(-1);
  line->setText(text);
  connect(list, &QComboBox::activated, this, [this] { refresh(); });
  return list;
}

void RoomForm::add_row(Phrase<0> caption, QWidget* field) const {
  form->addRow(tr_text(caption()), field);
}

// The wheel scrolls the form, and does not change whatever list passes under the pointer.
bool RoomForm::eventFilter(QObject* /*watched*/, QEvent* event) {
  if (event->type() != QEvent::Wheel) return false;
  event->ignore();
  return true;
}

QWidget* in_a_row(std::initializer_list<QWidget*> widgets, QWidget* stretched) {
  auto* holder = new QWidget;
  auto* row = new QHBoxLayout(holder);
  row->setContentsMargins({});
  for (QWidget* widget : widgets) row->addWidget(widget, widget == stretched ? 1 : 0);
  holder->setFocusProxy(*widgets.begin());
  return holder;
}

}  // namespace sindarin::studio
