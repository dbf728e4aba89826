#pragma once

#include <QPointer>
#include <deque>

#include "desktop/view.hpp"
#include "studio/face/question_dialog.hpp"

namespace sindarin::studio {

// Shows one question at a time. Each is answered only once the keys are back with the window that had them, since the
// macro may type at once.
class Questions final : public QObject {
 public:
  Questions(QString macro, DesktopView& desktop, std::function<void(const face::Answer&)> reply)
      : macro_(std::move(macro)), desktop_(desktop), reply_(std::move(reply)) {}

  void add(const face::Ask& ask);
  void withdraw(std::uint64_t number);
  void withdraw_all();
  [[nodiscard]] bool empty() const { return waiting_.empty(); }

 private:
  void show_first();
  void answer_when_back(const face::Answer& answer, int looks);

  QString macro_;
  DesktopView& desktop_;
  std::function<void(const face::Answer&)> reply_;
  std::deque<face::Ask> waiting_;  // The first is on show.
  QPointer<QuestionDialog> dialog_;
  std::optional<WindowId> earlier_;
};

}  // namespace sindarin::studio
