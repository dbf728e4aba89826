#pragma once

#include "base/long_work.hpp"
#include "runtime/tasks/scheduler.hpp"

namespace sindarin {

// Answers long work's looks for a stop. It has the keys released before it throws, since giving up a large result
// takes time of its own. A simulated desktop has no real keys and no real time, so there it only throws.
class RunOverseer final : public Overseer {
 public:
  RunOverseer(Services& services, Scheduler& scheduler) : services_(services), scheduler_(scheduler) {}

  void check() override;
  void check_for_end() override;
  void let_go_if_overdue() override;
  void pass_time() override;
  [[nodiscard]] bool is_in_haste() const override;

  // From now on no reader of output is waited for.
  void begin_winding_up() { is_winding_up_ = true; }
  // Throws what went wrong in letting go, if anything did.
  void report_failure() { failure_.rethrow(); }

 private:
  Services& services_;
  Scheduler& scheduler_;
  bool is_winding_up_ = false;
  FirstFailure failure_;
};

}  // namespace sindarin
