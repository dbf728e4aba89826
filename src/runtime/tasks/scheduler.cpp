#include "runtime/tasks/scheduler.hpp"

#include <algorithm>
#include <ranges>

#include "runtime/tasks/messages.hpp"

namespace sindarin {
namespace {

// The "long stretch of computing" after which other tasks get a turn.
constexpr Work longest_turn{.passes = 10'000, .steps = 2'000'000};

}  // namespace

Scheduler::Scheduler(Services& services, Machine main, MakeTriggers make_triggers)
    : services_(services), triggers_(make_triggers(services, tasks_)), current_(&tasks_.add_passing(0, nullptr)) {
  services.named_tasks = this;
  current_->machine.emplace(std::move(main));
  current_->state = State::Sleeping;
  tasks_.wake_at(*current_, services.timeline.now());
  if (const Debugger* debugger = services.settings.debugger) services.attachment.shun(debugger->own_window());
  Onlooker* const onlooker = services.settings.onlooker;
  if (onlooker != nullptr) whereabouts_.emplace(*onlooker, services.timeline);
  services_.hands.set_last_check([this, onlooker](bool is_click) {
    heed_cancellation();
    if (onlooker != nullptr && !services_.attachment.is_attached()) onlooker->before_loose_input(is_click);
  });
  services_.timeline.on_alarm([this] { mind_limits_of_others(); });
  services_.attachment.set_listener({.left = [this] { on_user_left(); },
                                     .returned = [this](Duration away) { on_user_returned(away); },
                                     .changed = [this] { on_window_changed(); }});
}

void Scheduler::drop_tasks() {
  for (Task& task : tasks_) {
    task.state = State::Idle;
    task.wake = Duration::max();
    task.blocks.clear();
    task.keeps_user_waiting = false;
    task.job.reset();
    agenda_.file(task);
  }
}

void Scheduler::run_stop_handlers(bool may_send_input) {
  input_is_barred_ = !may_send_input;
  is_stopping_ = true;
  is_in_command_ = false;
  drop_tasks();
  for (const std::size_t routine : tasks_.take_last_routines()) {
    Task& task = tasks_.add(routine, nullptr);
    set_going(task);
    agenda_.file(task);
    const auto ready_time = [&] { return agenda_.ready_time(task, services_.timeline.now()); };
    while (task.state != State::Idle) {
      const Duration next_change = services_.eyes.notice_changes();
      wake_watchers();
      services_.timeline.idle_until(std::min(ready_time(), next_change));
      if (ready_time() <= services_.timeline.now()) give_turn(task);
    }
  }
}

void Scheduler::run() {
  while (services_.settings.test ? tasks_.top_level().is_running() : !tasks_.is_run_over()) {
    if (services_.attachment.take_closing()) {
      const auto busy = std::ranges::find_if(tasks_, [](const Task& task) { return task.state != State::Idle; });
      if (busy != tasks_.end()) {
        give_turn(*busy, true);
      } else {
        services_.attachment.fail_as_closed();
      }
      continue;
    }
    const Duration next_news = take_news();
    if (const Agenda::Turn next = next_turn(); next.time > services_.timeline.now()) {
      const Duration due = std::min(next.time, next_news);
      // Otherwise it waits for the user alone.
      const bool has_work = due < forever || services_.eyes.is_watching();
      services_.vigil.note_work(has_work && !services_.attachment.is_suspended());
      services_.timeline.idle_until(due);
    } else {
      services_.vigil.note_work(true);
      give_turn(*next.task);
    }
  }
}

Agenda::Turn Scheduler::next_turn() {
  const Duration now = services_.timeline.now();
  if (!services_.attachment.is_suspended()) return agenda_.next(now);
  Agenda::Turn next;
  const auto consider = [&](Task& task) {
    if (!can_be_suspended(task) && agenda_.ready_time(task, now) < next.time)
      next = {.time = agenda_.ready_time(task, now), .task = &task};
  };
  consider(tasks_.top_level());
  if (services_.presenter.has_dialog()) std::ranges::for_each(tasks_, consider);
  return next;
}

void Scheduler::keep_to_window() {
  try {
    if (services_.attachment.update() && !services_.attachment.has_dialog()) services_.hands.hold_again();
  } catch (const FatalFailure&) {
    throw;
  } catch (const Failure& failure) {
    // No statement is at fault, so none could catch it.
    services_.warn(msg::not_held_again(failure.message()));
    services_.hands.forget_what_was_let_go();
  }
}

void Scheduler::wake_watchers() {
  for (const WatcherId watcher : services_.eyes.take_touched_watchers()) {
    tasks_[watcher].has_sight_changed = true;
    agenda_.note_change(tasks_[watcher]);
  }
}

Duration Scheduler::take_news() {
  Duration again = services_.presenter.keep_up();
  keep_to_window();
  again = std::min(again, services_.attachment.next_update());
  for (Trigger* const trigger : armed_) again = std::min(again, trigger->take_news());
  if (services_.attachment.is_suspended()) return std::min(again, between_turns_());
  // On a real screen a look can outlast the next change. So all who were woken have theirs before any has another,
  // which also lets them share a grab.
  if (services_.desktop.stage != nullptr || !agenda_.has_woken_lookers()) {
    again = std::min(again, services_.eyes.notice_changes());
    wake_watchers();
  }
  return std::min(again, between_turns_());
}

void Scheduler::on_user_left() {
  services_.hands.let_go();
  services_.vigil.note_work(false);
  if (is_in_turn_ && can_be_suspended(*current_)) services_.timeline.set_task(&current_->pacer, Duration::max());
}

// A suspended script's time stands still: no pause, timer or time-out runs out while the user is away.
void Scheduler::on_user_returned(Duration away) {
  services_.vigil.note_work(true);
  tasks_.add_time_away(away);
  for (Task& task : tasks_) {
    if (!can_be_suspended(task)) continue;
    const Duration lost = std::min(away, services_.timeline.now() - task.last_asking);
    if (task.wake != Duration::max()) task.wake += lost;
    for (Block& block : task.blocks) block.deadline += lost;
    agenda_.reschedule(task);
  }
  if (!is_in_turn_) return;
  services_.timeline.set_task(&current_->pacer, current_->time_limit());
  services_.timeline.set_alarm(services_.timeline.now());
}

void Scheduler::on_window_changed() {
  services_.hands.forget_what_was_let_go();
  services_.vigil.note_work(true);
}

const Task::Block* Scheduler::expired_block(const Task& task) const {
  const auto has_run_out = [now = services_.timeline.now()](const Block& block) {
    return block.kind == Block::Kind::Within && block.deadline <= now;
  };
  const auto block = std::ranges::find_if(task.blocks, has_run_out);
  return block != task.blocks.end() ? &*block : nullptr;
}

void Scheduler::release_for_expired_blocks() {
  if (const Block* block = expired_block(*current_)) services_.hands.release_since(block->first_press);
}

// A `within` lets go on time even while another task is in a long command. Its unwinding can wait for its turn.
void Scheduler::mind_limits_of_others() {
  Duration next = Duration::max();
  for (const void* owner : services_.hands.owners()) {
    const Task& task = *static_cast<const Task*>(owner);
    if (&task == current_ || services_.attachment.is_suspended()) continue;
    const Duration now = services_.timeline.now();
    for (const Block& block : task.blocks) {
      if (block.kind != Block::Kind::Within) continue;
      if (block.deadline < now) services_.hands.release_of(owner, block.first_press);
      // A moment late, so that tasks which are due together keep their order.
      if (block.deadline >= now) next = std::min(next, block.deadline + Duration(1));
    }
  }
  services_.timeline.set_alarm(next);
}

void Scheduler::end_look(Task& task) const {
  services_.eyes.forget(task.number);
  task.has_sight_changed = false;
}

void Scheduler::begin_look(Task& task) {
  end_look(task);
  task.unsteady_looks_seen = agenda_.unsteady_looks();
}

void Scheduler::give_turn(Task& task, bool tells_of_closing) {
  // Another task may have read the screen while this one paused.
  if (!std::exchange(task.has_run_out_of_turn, false) && task.state != State::Looking)
    services_.eyes.forget_before(std::min(task.wake, services_.timeline.now()));
  if (task.state == State::WaitingForJob) services_.timeline.end_moment();
  if (task.is_asking()) task.last_asking = services_.timeline.now();
  if (task.state == State::Idle) set_going(task);
  current_ = &task;
  services_.hands.set_owner(&task);
  task.has_acted = task.state != State::Looking || tells_of_closing;
  if (task.state == State::Looking) begin_look(task);
  is_in_turn_ = true;
  mind_limits_of_others();
  while (take_turn(task, std::exchange(tells_of_closing, false))) {
  }
  is_in_turn_ = false;
  services_.timeline.set_alarm(Duration::max());
  if (task.state != State::Sleeping && task.state != State::WaitingForInput) services_.hands.give_back_modifiers();
  services_.timeline.set_task(nullptr, Duration::max());
  if (whereabouts_ && !is_stopping_) services_.eyes.look_round(false);
  if (task.has_acted) agenda_.note_news(services_.timeline.now());
  agenda_.file(task);
  if (task.has_acted || !task.is_steady) review_conditions();
}

bool Scheduler::take_turn(Task& task, bool tells_of_closing) try {
  services_.timeline.set_task(&task.pacer, task.time_limit());
  if (tells_of_closing) services_.attachment.fail_as_closed();
  run_task(task);
  return false;
} catch (const TimeUp&) {
  unwind(task, expired_block(task)->guard);
  return true;
} catch (const Cancelled&) {
  is_in_command_ = false;
  services_.hands.end_typing();
  cut_short(task);
  return false;
} catch (const FatalFailure&) {
  throw;
} catch (const Failure& failure) {
  const std::optional<std::size_t> guard = task.machine->innermost_try();
  if (!guard && !survive(task, failure)) throw;
  if (guard) unwind(task, *guard, failure.message().in(services_.settings.language));
  return guard.has_value();
}

void Scheduler::run_task(Task& task) try {
  services_.timeline.check();
  const State was = std::exchange(task.state, State::Sleeping);
  if (was == State::WaitingForInput && !obey(task, task.pending)) return;
  if (was == State::WaitingForJob && !collect_job(task)) return;
  // Its question is over, and the keys are not back yet.
  if (services_.attachment.is_suspended() && can_be_suspended(task)) {
    suspend(task, State::Sleeping, services_.timeline.now());
    return;
  }

  for (Work turn; is_alone() || (turn.passes <= longest_turn.passes && turn.steps <= longest_turn.steps);) {
    const Suspension request = task.machine->resume();
    if (whereabouts_) follow(task, request);
    if (request.reason == Suspension::Reason::Finished) {
      finish(task);
      return;
    }
    const bool is_slice = request.reason == Suspension::Reason::SliceOver;
    const Work work{.passes = request.work.passes, .steps = request.work.steps + (is_slice ? 0 : steps_per_command)};
    turn = {.passes = turn.passes + work.passes, .steps = turn.steps + work.steps};
    services_.desktop.clock.note_work(work);
    services_.timeline.check();
    if (!is_slice && !obey(task, request)) return;
    if (!is_stopping_ && (services_.attachment.is_pause_due() || services_.presenter.has_failed())) break;
  }
  task.has_run_out_of_turn = true;
  suspend(task, State::Sleeping, services_.timeline.now());
} catch (const NowhereFailure& failure) {
  const CodePlace place = task.machine->place();
  throw services_.misses.explained(failure, *place.source, place.span, services_.eyes);
}

bool Scheduler::suspend(Task& task, State state, Duration wake) {
  task.state = state;
  task.wake = wake;
  return false;
}

}  // namespace sindarin
