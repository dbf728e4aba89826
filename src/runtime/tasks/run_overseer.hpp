#pragma once

#include <exception>

#include "base/long_work.hpp"
#include "runtime/tasks/scheduler.hpp"

namespace sindarin {

// Answers long work's looks for a stop. It has the keys released before it throws, since giving up a large result
// takes time of its own. A simulated desktop has no real keys and no real time, so there it only throws.
class RunOverseer final : public Overseer {
 public:
  RunOverseer(const Desktop& desktop, Timeline& timeline, Hands& hands, Scheduler& scheduler)
      : desktop_(desktop), timeline_(timeline), hands_(hands), scheduler_(scheduler) {}

  void check() override;
  void check_for_end() override;
  void let_go_if_overdue() override;
  void pass_time() override;
  [[nodiscard]] bool is_in_haste() const override;

  // From now on no reader of output is waited for.
  void begin_winding_up() { is_winding_up_ = true; }
  // Throws what went wrong in letting go, if anything did.
  void report_failure();

 private:
  const Desktop& desktop_;
  Timeline& timeline_;
  Hands& hands_;
  Scheduler& scheduler_;
  bool is_winding_up_ = false;
  std::exception_ptr failure_;
};

}  // namespace sindarin
