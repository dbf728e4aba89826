// The part of the scheduler that starts and ends tasks.
#include "runtime/tasks/scheduler.hpp"

namespace sindarin {

void Scheduler::set_going(Task& task) const {
  task.machine.emplace(*tasks_.top_level().machine, task.routine);
  task.state = State::Sleeping;
  task.wake = services_.timeline.now();
  task.pacer = {};
  task.has_sent_input = false;
}

void Scheduler::finish(Task& task, bool has_failed) {
  services_.hands.disown(&task);
  if (services_.settings.debugger != nullptr) services_.settings.debugger->on_task_end(&task);
  if (whereabouts_) whereabouts_->note_end(task);
  task.has_failed = has_failed;
  task.state = State::Idle;
  task.wake = task.trigger != nullptr ? task.trigger->next_start(task) : Duration::max();
}

// Its machine stays until its next start, since it may be in the middle of cancelling itself.
void Scheduler::cut_short(Task& task) {
  task.blocks.clear();
  task.job.reset();
  task.progress = {};
  task.has_run_out_of_turn = false;
  end_look(task);
  services_.hands.release_left_by(&task);
  if (task.is_running()) finish(task);
  agenda_.file(task);
  agenda_.note_news(services_.timeline.now());
}

// No new press comes after the user has let go. But the briefest hold has its first, and a chord or a double click that
// has begun is finished.
void Scheduler::heed_cancellation() {
  Task& task = *current_;
  if (task.replaces_text && is_in_turn_ && task.trigger->is_about_to_cancel(task)) throw Cancelled{};
  if (task.replaces_text || !is_in_command_ || !std::exchange(task.has_sent_input, true) || task.trigger == nullptr)
    return;
  if (services_.hands.press_count() == command_first_press_ && task.trigger->is_about_to_cancel(task))
    throw Cancelled{};
}

bool Scheduler::survive(Task& task, const Failure& failure) {
  Trigger& on_error = *triggers_.at(TriggerId::Error);
  if (&task == &tasks_.top_level() || task.trigger == &on_error || is_stopping_ || !on_error.take_error(failure))
    return false;
  is_in_command_ = false;
  services_.hands.end_typing();
  task.state = State::Idle;
  task.wake = Duration::max();
  cut_short(task);
  finish(task, true);
  return true;
}

void Scheduler::start(std::size_t task) {
  Task*& named = named_[task];
  if (named == nullptr) named = &tasks_.add_passing(task, nullptr);
  // Two tasks may start each other for ever, and simulated time must get on.
  services_.desktop.clock.note_work({.passes = 1, .steps = steps_per_command});
  tasks_.wake_at(*named, services_.timeline.now());
}

void Scheduler::cancel(std::size_t task) {
  if (const auto named = named_.find(task); named != named_.end()) cut_short(*named->second);
}

bool Scheduler::is_running(std::size_t task) const {
  const auto named = named_.find(task);
  return named != named_.end() && named->second->is_running();
}

}  // namespace sindarin
