#include "studio/face/question_dialog.hpp"

#include <QDialogButtonBox>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QVBoxLayout>
#include <QWindow>

#include "studio/face/messages.hpp"
#include "studio/kit/texts.hpp"
#include "studio/kit/theme.hpp"

namespace sindarin::studio {
namespace {

// Nobody has read a question by then.
constexpr int time_to_notice_ms = 400;

QLabel* plain_label(const QString& text) {
  auto* label = new QLabel;
  label->setTextFormat(Qt::PlainText);
  label->setText(text);
  return label;
}

QWidget* make_heading(const QString& macro) {
  QLabel* const heading = plain_label(tr_text(msg::face_macro_asks(macro.toStdString())));
  QPalette palette = heading->palette();
  palette.setColor(QPalette::WindowText, ink(Hue::Grey));
  heading->setPalette(palette);
  heading->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  return heading;
}

// A long one scrolls, so the buttons stay on the screen.
QWidget* make_wording(const QString& text, int width) {
  QLabel* const label = plain_label(text);
  QFont large = label->font();
  if (large.pointSizeF() > 0) large.setPointSizeF(large.pointSizeF() * 1.2);
  label->setFont(large);
  label->setWordWrap(true);
  label->setAlignment(Qt::AlignTop | Qt::AlignLeft);
  auto* area = new QScrollArea;
  area->setFrameShape(QFrame::NoFrame);
  area->setFocusPolicy(Qt::NoFocus);
  area->setWidgetResizable(true);
  area->setWidget(label);
  const int line = label->fontMetrics().lineSpacing();
  const bool is_too_wide = label->minimumSizeHint().width() > width;
  area->setFixedSize(width, std::min(label->heightForWidth(width) + (is_too_wide ? 2 * line : 0), 12 * line));
  return area;
}

}  // namespace

QuestionDialog::QuestionDialog(const QString& macro, const Question& question)
    : QDialog(nullptr, Qt::Dialog | Qt::WindowStaysOnTopHint) {
  // Not the macro's name, which is often its game's, and would be found by `attach`.
  setWindowTitle("Sindarin");
  const int unit = fontMetrics().height();
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(unit, unit, unit, unit);
  column->setSpacing(unit * 2 / 3);
  column->setSizeConstraint(QLayout::SetFixedSize);
  column->addWidget(make_heading(macro));
  column->addWidget(make_wording(to_qt(question.text), 26 * unit));

  QWidget* field = nullptr;
  if (question.kind == Question::Kind::Text) field = line_ = new QLineEdit;
  if (question.kind == Question::Kind::Choice) {
    field = list_ = new QListWidget;
    for (const std::string& option : question.options) list_->addItem(to_qt(option));
    list_->setCurrentRow(0);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setFixedHeight((std::min(list_->count(), 10) * list_->sizeHintForRow(0)) + (2 * list_->frameWidth()) + 2);
    connect(list_, &QListWidget::itemDoubleClicked, this, &QDialog::accept);
  }
  if (field != nullptr) {
    field->setAccessibleName(to_qt(question.text));
    column->addWidget(field);
  }

  const bool is_yes_or_no = field == nullptr;
  auto* buttons = new QDialogButtonBox;
  QPushButton* const accept =
      buttons->addButton(tr_text(is_yes_or_no ? msg::face_yes() : msg::face_accept()), QDialogButtonBox::AcceptRole);
  buttons->addButton(tr_text(is_yes_or_no ? msg::face_no() : msg::face_cancel()), QDialogButtonBox::RejectRole);
  connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
  connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
  column->addWidget(buttons);
  accept->setDefault(true);
  (is_yes_or_no ? accept : field)->setFocus();
}

face::Answer QuestionDialog::answer() const {
  return {.is_given = result() == Accepted,
          .text = line_ != nullptr ? line_->text().toStdString() : "",
          .option = static_cast<std::size_t>(list_ != nullptr ? std::max(list_->currentRow(), 0) : 0)};
}

void QuestionDialog::showEvent(QShowEvent* event) {
  QDialog::showEvent(event);
  windowHandle()->installEventFilter(this);
}

bool QuestionDialog::is_early() const {
  return !on_screen_.isValid() || on_screen_.elapsed() < time_to_notice_ms;
}

// Qt does not always know a repeat. On X11 one is a release and a press at the same time, and on Windows the first that
// a window gets looks like a new press.
bool QuestionDialog::is_stray(const QKeyEvent& press) {
  const int key = press.key();
  if (press.isAutoRepeat()) return !may_repeat_.contains(key);
  if (last_release_ == std::pair(key, press.timestamp()) && !taken_.contains(key)) return true;
  // Text can be seen and mended, so it need not wait.
  const bool is_enter = key == Qt::Key_Return || key == Qt::Key_Enter;
  if (is_early() && (line_ == nullptr || (is_enter && taken_.empty()))) return true;
  taken_.insert(key);
  if (!is_early()) may_repeat_.insert(key);
  return false;
}

bool QuestionDialog::eventFilter(QObject* watched, QEvent* event) {
  if (watched != windowHandle()) return QDialog::eventFilter(watched, event);
  if (event->type() == QEvent::Expose && windowHandle()->isExposed() && !on_screen_.isValid()) {
    on_screen_.start();
    on_shown();
  }
  if (event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick) return is_early();
  if (event->type() == QEvent::KeyRelease) {
    const auto* release = static_cast<const QKeyEvent*>(event);
    last_release_ = {release->key(), release->timestamp()};
  }
  return event->type() == QEvent::KeyPress && is_stray(*static_cast<const QKeyEvent*>(event));
}

}  // namespace sindarin::studio
