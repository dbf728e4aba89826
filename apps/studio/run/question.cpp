#include "studio/run/question.hpp"

#include <QGuiApplication>
#include <QTimer>
#include <QWindow>
#include <algorithm>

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
    if (const auto active = desktop_.windows().active()) earlier_ = active->id;
  });
  dialog_ = make_prompt(studio_, prompt);
  dialog_->setAttribute(Qt::WA_DeleteOnClose);
  // A window manager may put a new window under the game that has the focus.
  dialog_->setWindowFlag(Qt::WindowStaysOnTopHint);
  connect(dialog_, &QDialog::finished, this, [this](int result) {
    const worker::Answer answer{.is_given = result == QDialog::Accepted, .text = dialog_->textValue().toStdString()};
    QTimer::singleShot(0, this, [this, answer] { answer_when_back(answer, 0); });
  });
  dialog_->show();
  dialog_->windowHandle()->installEventFilter(this);
}

// The dialog can be given the keys only once the window manager knows it.
bool Question::eventFilter(QObject* watched, QEvent* event) {
  auto* const window = static_cast<QWindow*>(watched);
  if (event->type() != QEvent::Expose || !window->isExposed()) return false;
  window->removeEventFilter(this);
  bring_to_front(*dialog_, desktop_);
  return false;
}

void Question::withdraw() {
  on_answer_ = nullptr;
  if (!dialog_.isNull()) dialog_->close();
}

// The macro may type the answer at once, so a window that is slow to come back is given ten seconds.
void Question::answer_when_back(const worker::Answer& answer, int looks) {
  constexpr int looks_a_second = 33;
  if (!on_answer_) return;
  bool must_wait = false;
  if (const std::optional<WindowId> window = earlier_; window && looks < 10 * looks_a_second) {
    QGuiApplication::sync();
    try_or_show(&studio_, [&] {
      Windows& windows = desktop_.windows();
      if (windows.has_focus(*window) || std::ranges::count(windows.list(), *window, &WindowInfo::id) == 0) return;
      if (looks % looks_a_second == 0) windows.activate(*window);
      must_wait = true;
    });
  }
  if (must_wait) {
    QTimer::singleShot(1000 / looks_a_second, this, [=, this] { answer_when_back(answer, looks + 1); });
  } else if (on_answer_) {
    on_answer_(answer);
  }
}

}  // namespace sindarin::studio
