#pragma once

#include <QVBoxLayout>

#include "studio/kit/card.hpp"
#include "studio/run/macro_run.hpp"

namespace sindarin::studio {

// A row for each run, with what it is doing and its own Pause and Stop. They are "run_1", "run_2" and so on.
class RunRows final : public QWidget {
 public:
  // It is asked before a macro is set going again.
  explicit RunRows(std::function<bool()> may_resume);

  void show_runs(const std::vector<MacroRun*>& runs);
  // Under the rows, until the next run starts or the last has ended. Empty for nothing.
  void say(Message message);

 private:
  class Row;

  void add_row();
  void show_message();

  std::function<bool()> may_resume_;
  QVBoxLayout* column_ = new QVBoxLayout(this);
  Card* card_ = new Card("run_notice");
  Message message_;
  std::vector<Row*> rows_;  // Those that are not needed are hidden.
};

}  // namespace sindarin::studio
