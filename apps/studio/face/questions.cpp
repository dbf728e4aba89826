#include "studio/face/questions.hpp"

#include <QTimer>
#include <algorithm>

#include "studio/face/catching_up.hpp"

namespace sindarin::studio {
namespace {

// A window may be beyond our reach, and then the user goes to it.
void if_possible(const std::function<void()>& action) try { action(); } catch (const Failure&) {
  return;
}

}  // namespace

void Questions::add(const face::Ask& ask) {
  waiting_.push_back(ask);
  if (waiting_.size() == 1) show_first();
}

void Questions::withdraw(std::uint64_t number) {
  const auto asked = std::ranges::find(waiting_, number, &face::Ask::number);
  if (asked == waiting_.end()) return;
  if (asked != waiting_.begin()) {
    waiting_.erase(asked);
    reply_({.number = number});
  } else if (!dialog_.isNull() && dialog_->isVisible()) {
    dialog_->reject();
  }
}

void Questions::withdraw_all() {
  if (waiting_.empty()) return;
  waiting_.resize(1);
  withdraw(waiting_.front().number);
}

void Questions::show_first() {
  earlier_.reset();
  if_possible([this] {
    if (const std::optional<WindowInfo> active = desktop_.windows().active()) earlier_ = active->id;
  });
  dialog_ = new QuestionDialog(macro_, waiting_.front().question);
  // It can be given the keys only once the window manager knows it.
  dialog_->on_shown = [this] { if_possible([this] { desktop_.windows().activate(dialog_->winId()); }); };
  connect(dialog_, &QDialog::finished, this, [this] {
    face::Answer answer = dialog_->answer();
    answer.number = waiting_.front().number;
    dialog_->deleteLater();
    QTimer::singleShot(0, this, [this, answer] { answer_when_back(answer, 0); });
  });
  dialog_->show();
}

// A window that is slow to come back is given ten seconds.
void Questions::answer_when_back(const face::Answer& answer, int looks) {
  constexpr int looks_a_second = 50;
  let_desktop_catch_up();
  bool must_wait = false;
  if (const std::optional<WindowId> window = earlier_; window && looks < 10 * looks_a_second) {
    if_possible([&] {
      if (desktop_.windows().has_focus(*window) ||
          std::ranges::count(desktop_.windows().list(), *window, &WindowInfo::id) == 0)
        return;
      if (looks % looks_a_second == 0) desktop_.windows().activate(*window);
      must_wait = true;
    });
  }
  if (must_wait) {
    QTimer::singleShot(1000 / looks_a_second, this, [=, this] { answer_when_back(answer, looks + 1); });
    return;
  }
  reply_(answer);
  waiting_.pop_front();
  if (!waiting_.empty()) show_first();
}

}  // namespace sindarin::studio
