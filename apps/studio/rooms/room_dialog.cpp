#include "studio/rooms/room_dialog.hpp"

#include <QPushButton>

#include <QScreen>

#include "studio/kit/theme.hpp"
#include "studio/output/messages.hpp"

namespace sindarin::studio {

RoomDialog::RoomDialog(QWidget* parent, const wired::Room& edited, const Message& title, Splice splice)
    : QDialog(parent),
      room(edited),
      form(new QFormLayout),
      columns(new QHBoxLayout),
      splice_(std::move(splice)),
      verdict_(make_named<QLabel>("verdict", msg::ui_problem)),
      buttons_(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel)) {
  setWindowTitle(tr_text(title));
  for (const Diagnostic& error : room.errors.diagnostics(room.source)) old_errors_.insert(error.message.english);
  verdict_->setTextFormat(Qt::PlainText);
  verdict_->setWordWrap(true);
  verdict_->setMinimumSize(360, 2 * fontMetrics().height());
  QPalette colors = palette();
  colors.setColor(QPalette::WindowText, ink(Hue::Red));
  verdict_->setPalette(colors);
  buttons_->button(QDialogButtonBox::Ok)->setObjectName("accept");
  columns->addLayout(form);
  auto* whole = new QVBoxLayout(this);
  whole->setSizeConstraint(QLayout::SetFixedSize);
  whole->addLayout(columns);
  whole->addWidget(verdict_);
  whole->addWidget(buttons_);
  connect(buttons_, &QDialogButtonBox::accepted, this, &QDialog::accept);
  connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

// A form that grows must not push its buttons off the screen.
void RoomDialog::resizeEvent(QResizeEvent* event) {
  QDialog::resizeEvent(event);
  const QRect space = screen()->availableGeometry();
  const QPoint excess = frameGeometry().bottomRight() - space.bottomRight();
  if (isVisible() && (excess.x() > 0 || excess.y() > 0))
    move(std::max(space.x(), x() - std::max(excess.x(), 0)), std::max(space.y(), y() - std::max(excess.y(), 0)));
}

void RoomDialog::refresh() {
  const wired::Room changed(room.source.name(), room_text());
  std::multiset<std::string> excused = old_errors_;
  QString fault;
  for (const Diagnostic& error : changed.errors.diagnostics(changed.source)) {
    if (fault.isEmpty() && error.severity == Severity::Error && excused.extract(error.message.english).empty())
      fault = tr_text(Failure(error.message));
  }
  verdict_->setText(fault);
  buttons_->button(QDialogButtonBox::Ok)->setEnabled(fault.isEmpty());
}

QLineEdit* RoomDialog::make_line(const char* id, Phrase<0> name, const std::string& text) {
  auto* line = make_named<QLineEdit>(id, name);
  line->setText(to_qt(text));
  connect(line, &QLineEdit::textEdited, this, [this] { refresh(); });
  return line;
}

QComboBox* RoomDialog::make_list(const char* id, Phrase<0> name) {
  auto* list = make_named<QComboBox>(id, name);
  list->setMaxVisibleItems(27);
  list->setMinimumWidth(250);
  connect(list, &QComboBox::activated, this, [this] { refresh(); }, Qt::QueuedConnection);
  return list;
}

}  // namespace sindarin::studio
