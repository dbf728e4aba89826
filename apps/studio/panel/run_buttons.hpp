#pragma once

#include <QDeadlineTimer>
#include <QPushButton>
#include <functional>

namespace sindarin::studio {

// What the user can do with the run just now.
struct RunChoices {
  bool can_start = false;
  bool is_paused = false;  // Then to start is to resume.
  bool can_pause = false;
  bool can_stop = false;
};

struct RunOrders {
  std::function<void()> start;
  std::function<void()> pause;
  std::function<void()> stop;
};

// Start, Pause and Stop. Only the first ever sets the macro going, and it is disabled while that sends, so an
// auto-clicker that is left with the pointer on it presses nothing.
class RunButtons final : public QWidget {
 public:
  explicit RunButtons(RunOrders orders);

  void offer(const RunChoices& choices);

 private:
  bool eventFilter(QObject* watched, QEvent* event) override;
  void stop();
  void show_choices();

  RunOrders orders_;
  RunChoices choices_;
  QPushButton* start_;
  QPushButton* pause_;
  QPushButton* stop_;
  QDeadlineTimer same_stop_;
};

}  // namespace sindarin::studio
