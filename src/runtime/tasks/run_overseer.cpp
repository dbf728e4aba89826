#include "runtime/tasks/run_overseer.hpp"

namespace sindarin {

void RunOverseer::check() {
  try {
    services_.timeline.check();
  } catch (...) {
    let_go_if_overdue();
    throw;
  }
}

void RunOverseer::check_for_end() {
  let_go_if_overdue();
  services_.timeline.check_for_stop();
}

void RunOverseer::pass_time() {
  const Oversight undisturbed(Heed::Not);
  try {
    services_.timeline.do_chore_due_by(services_.timeline.now());
  } catch (const Failure&) {
    return;  // What could not be stored is kept, and fails again at the next try.
  }
}

void RunOverseer::let_go_if_overdue() {
  services_.desktop.stop.note_progress();
  if (services_.desktop.stage != nullptr || !services_.hands.holds_anything()) return;
  const Oversight undisturbed(Heed::Not);
  failure_.attempt([this] {
    if (services_.timeline.is_run_over()) {
      services_.hands.release_all();
      return;
    }
    if (services_.timeline.is_task_overdue()) scheduler_.release_for_expired_blocks();
    services_.timeline.ring_if_due(services_.timeline.now());
  });
}

bool RunOverseer::is_in_haste() const {
  if (services_.desktop.stage != nullptr) return services_.desktop.stop.requested();
  return is_winding_up_ || services_.timeline.is_run_over() || services_.timeline.is_task_overdue() ||
         services_.timeline.is_alarm_due();
}

}  // namespace sindarin
