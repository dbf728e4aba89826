#pragma once

#include <QInputDialog>
#include <QPointer>

#include "studio/capture/users_desktop.hpp"
#include "worker/protocol.hpp"

namespace sindarin::studio {

// It shows the prompt as plain text.
QInputDialog* make_prompt(QWidget& parent, const QString& prompt);

// A macro's `ask`, as a dialog. The window that had the keys gets them back before the macro goes on.
class Question final : public QObject {
 public:
  Question(QWidget& studio, UsersDesktop& desktop) : studio_(studio), desktop_(desktop) {}

  void ask(const QString& prompt, std::function<void(const worker::Answer&)> on_answer);
  // Nobody gets an answer after this.
  void withdraw();

 private:
  bool eventFilter(QObject* watched, QEvent* event) override;
  void answer_when_back(const worker::Answer& answer, int looks);

  QWidget& studio_;
  UsersDesktop& desktop_;
  std::function<void(const worker::Answer&)> on_answer_;
  std::optional<WindowId> earlier_;
  QPointer<QInputDialog> dialog_;
};

}  // namespace sindarin::studio
