#pragma once

#include <QDialog>
#include <QElapsedTimer>
#include <QLineEdit>
#include <QListWidget>
#include <set>

#include "tooling/face/protocol.hpp"

namespace sindarin::studio {

// It comes up in the middle of a game, so it takes no key or click that was meant for that.
class QuestionDialog final : public QDialog {
 public:
  QuestionDialog(const QString& macro, const Question& question);

  // Once it has finished.
  [[nodiscard]] face::Answer answer() const;
  // When it is first on the screen.
  std::function<void()> on_shown = [] {};

 private:
  bool eventFilter(QObject* watched, QEvent* event) override;
  void showEvent(QShowEvent* event) override;
  [[nodiscard]] bool is_early() const;
  [[nodiscard]] bool is_stray(const QKeyEvent& press);

  QLineEdit* line_ = nullptr;
  QListWidget* list_ = nullptr;
  QElapsedTimer on_screen_;
  std::pair<int, quint64> last_release_;
  std::set<int> taken_;
  std::set<int> may_repeat_;
};

}  // namespace sindarin::studio
