#include "runtime/tasks/run_overseer.hpp"

namespace sindarin {

void RunOverseer::check() {
  try {
    timeline_.check();
  } catch (...) {
    let_go_if_overdue();
    throw;
  }
}

void RunOverseer::check_for_end() {
  let_go_if_overdue();
  timeline_.check_for_stop();
}

void RunOverseer::pass_time() {
  const Oversight undisturbed(Heed::Not);
  try {
    timeline_.do_chore_due_by(timeline_.now());
  } catch (const Failure&) {
    return;  // What could not be stored is kept, and fails again at the next try.
  }
}

void RunOverseer::let_go_if_overdue() {
  desktop_.stop.note_progress();
  if (desktop_.stage != nullptr || !hands_.holds_anything()) return;
  const Oversight undisturbed(Heed::Not);
  try {
    if (timeline_.is_run_over()) {
      hands_.release_all();
      return;
    }
    if (timeline_.is_task_overdue()) scheduler_.release_for_expired_blocks();
    timeline_.ring_if_due(timeline_.now());
  } catch (const Failure&) {
    if (!failure_) failure_ = std::current_exception();
  }
}

bool RunOverseer::is_in_haste() const {
  if (desktop_.stage != nullptr) return desktop_.stop.requested();
  return is_winding_up_ || timeline_.is_run_over() || timeline_.is_task_overdue() || timeline_.is_alarm_due();
}

void RunOverseer::report_failure() {
  if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
}

}  // namespace sindarin
