#include "studio/run/question.hpp"

#include <QGuiApplication>
#include <QTimer>
#include <QWindow>

#include "studio/capture/focus.hpp"
#include "studio/kit/widgets.hpp"

namespace sindarin::studio {

QInputDialog* make_prompt(QWidget& parent, const QString& prompt) {
  auto* dialog = new QInputDialog(&parent);
  dialog->setWindowTitle("Sindarin Studio");
  dialog->setLabelText(prompt);
  for (QLabel* label : dialog->findChildren<QLabel*>()) {
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setBuddy(nullptr);  // Or "&" would be a shortcut.
    label->setMinimumWidth(380);
  }
  return dialog;
}

void Question::ask(const QString& prompt, std::function<void(const worker::Answer&)> on_answer) {
  on_answer_ = std::move(on_answer);
  earlier_.reset();
  try_or_show(&studio_, [this] {
    if (const auto active = platform_.windows().active()) earlier_ = active->id;
  });
  dialog_ = make_prompt(studio_, prompt);
  dialog_->setAttribute(Qt::WA_DeleteOnClose);
  // A window manager may put a new window under the game that has the focus.
  dialog_->setWindowFlag(Qt::WindowStaysOnTopHint);
  connect(dialog_, &QDialog::finished, this, [this](int result) {
    const worker::Answer answer{.is_given = result == QDialog::Accepted, .text = dialog_->textValue().toStdString()};
    QTimer::singleShot(0, this, [this, answer] { answer_when_back(answer, 30); });
  });
  dialog_->show();
  dialog_->windowHandle()->installEventFilter(this);
}

// The dialog can be given the keys only once the window manager knows it.
bool Question::eventFilter(QObject* watched, QEvent* event) {
  auto* const window = static_cast<QWindow*>(watched);
  if (event->type() != QEvent::Expose || !window->isExposed()) return false;
  window->removeEventFilter(this);
  bring_to_front(*dialog_, platform_);
  return false;
}

void Question::withdraw() {
  on_answer_ = nullptr;
  if (!dialog_.isNull()) dialog_->close();
}

void Question::answer_when_back(const worker::Answer& answer, int tries_left) {
  if (!on_answer_) return;
  bool is_back = true;
  if (const std::optional<WindowId> window = earlier_; window && tries_left > 0) {
    QGuiApplication::sync();
    try_or_show(&studio_, [&] {
      is_back = platform_.windows().has_focus(*window);
      if (!is_back) platform_.windows().activate(*window);
    });
  }
  if (!is_back) {
    QTimer::singleShot(30, this, [=, this] { answer_when_back(answer, tries_left - 1); });
  } else if (on_answer_) {
    on_answer_(answer);
  }
}

}  // namespace sindarin::studio
