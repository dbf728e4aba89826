#include "runtime/tasks/scheduler.hpp"

#include <algorithm>
#include <ranges>

#include "runtime/rooms/room_host.hpp"
#include "runtime/tasks/messages.hpp"

namespace sindarin {
namespace {

// What a command weighs beside plain instructions, on a simulated clock.
constexpr std::int64_t steps_per_command = 400;
// The "long stretch of computing" after which other tasks get a turn.
constexpr Work longest_turn{.passes = 10'000, .steps = 2'000'000};

}  // namespace

Scheduler::Scheduler(Context context, Machine main) : context_(std::move(context)), current_(&add_task(0)) {
  current_->machine.emplace(std::move(main));
  current_->state = State::Sleeping;
  wake_now(*current_);
  if (context_.debugger != nullptr) context_.attachment.shun(context_.debugger->own_window());
  context_.timeline.on_alarm([this] { mind_limits_of_others(); });
  context_.rooms.on_signal = [this](std::string_view antenna) { hear_signal(antenna); };
  context_.attachment.set_listener({.left = [this] { on_user_left(); },
                                    .returned = [this](Duration away) { on_user_returned(away); },
                                    .changed = [this] { context_.hands.forget_what_was_let_go(); }});
}

Task& Scheduler::add_task(std::size_t routine) {
  Task& task = tasks_.emplace_back();
  task.routine = routine;
  // Handlers go before the top-level code: after `wait 5`, a one-second timer has fired five times.
  task.rank = tasks_.size() == 1 ? SIZE_MAX - 1 : tasks_.size();
  task.watch.on_change = [this, &task] { agenda_.note_change(task); };
  return task;
}

void Scheduler::wake_now(Task& task) {
  task.wake = context_.timeline.now();
  agenda_.file(task);
}

void Scheduler::drop_tasks() {
  by_hotkey_.clear();
  by_antenna_.clear();
  for (Task& task : tasks_) {
    task.state = State::Idle;
    task.wake = Duration::max();
    task.blocks.clear();
    task.job.reset();
    agenda_.file(task);
  }
}

void Scheduler::run_stop_handlers(bool may_send_input) {
  input_is_barred_ = !may_send_input;
  is_stopping_ = true;
  is_in_command_ = false;
  drop_tasks();
  for (const std::size_t routine : std::exchange(stop_routines_, {})) {
    Task& task = add_task(routine);
    start(task);
    agenda_.file(task);
    const auto ready_time = [&] { return agenda_.ready_time(task, context_.timeline.now()); };
    while (task.state != State::Idle) {
      const Duration next_change = context_.eyes.notice_changes();
      context_.timeline.idle_until(std::min(ready_time(), next_change));
      if (ready_time() <= context_.timeline.now()) give_turn(task);
    }
  }
}

void Scheduler::run() {
  while (tasks_.front().state != State::Idle || (!context_.is_test && tasks_.size() > 1)) {
    if (context_.attachment.take_closing()) {
      const auto busy = std::ranges::find_if(tasks_, [](const Task& task) { return task.state != State::Idle; });
      if (busy != tasks_.end()) {
        give_turn(*busy, true);
      } else {
        context_.attachment.fail_as_closed();
      }
      continue;
    }
    const Duration next_news = std::min({take_news(), context_.rooms.catch_up(), deliver_late_output()});
    if (const Agenda::Turn next = next_turn(); next.time > context_.timeline.now()) {
      context_.timeline.idle_until(std::min(next.time, next_news));
    } else {
      give_turn(*next.task);
    }
  }
}

Agenda::Turn Scheduler::next_turn() {
  const Duration now = context_.timeline.now();
  if (!context_.attachment.is_suspended()) return agenda_.next(now);
  Task& main = tasks_.front();
  return can_be_suspended(main) ? Agenda::Turn{} : Agenda::Turn{.time = agenda_.ready_time(main, now), .task = &main};
}

Duration Scheduler::deliver_late_output() {
  Duration again = Duration::max();
  for (TextSink* output : context_.outputs) {
    if (!output->catch_up()) again = context_.timeline.now() + std::chrono::milliseconds(5);
  }
  return again;
}

Duration Scheduler::take_news() {
  Attachment& attachment = context_.attachment;
  try {
    if (attachment.update()) context_.hands.hold_again();
  } catch (const FatalFailure&) {
    throw;
  } catch (const Failure& failure) {
    // No statement is at fault, so none could catch it.
    context_.warn(msg::not_held_again(failure.message()));
    context_.hands.forget_what_was_let_go();
  }
  if (attachment.is_suspended()) return attachment.next_update();
  take_hotkeys();
  return std::min(attachment.next_update(), context_.eyes.notice_changes());
}

void Scheduler::on_user_left() {
  context_.hands.let_go();
  if (is_in_turn_ && can_be_suspended(*current_)) context_.timeline.set_task(&current_->pacer, Duration::max());
}

// A suspended script's time stands still: no pause, timer or time-out runs out while the user is away.
void Scheduler::on_user_returned(Duration away) {
  for (Task& task : tasks_) {
    if (!can_be_suspended(task)) continue;
    if (task.wake != Duration::max()) task.wake += away;
    task.next_tick += away;
    for (Block& block : task.blocks) block.deadline += away;
    agenda_.reschedule(task);
  }
  if (!is_in_turn_) return;
  context_.timeline.set_task(&current_->pacer, current_->time_limit());
  context_.timeline.set_alarm(context_.timeline.now());
}

// Several signals of one moment each run the handler; one that comes while it runs does not.
void Scheduler::hear_signal(std::string_view antenna) {
  for (auto [entry, end] = by_antenna_.equal_range(antenna); entry != end; ++entry) {
    Task& task = *entry->second;
    if (task.state != State::Idle) continue;
    if (task.signals_waiting++ == 0) wake_now(task);
  }
}

// One that starts a handler at a time, so that each of two quick presses finds a short handler done.
void Scheduler::take_hotkeys() {
  while (!by_hotkey_.empty() && unstarted_hotkey_ == nullptr) {
    const std::optional<std::size_t> hotkey = context_.desktop.user.take_hotkey();
    if (!hotkey) return;
    if (by_hotkey_[*hotkey]->state != State::Idle) continue;
    unstarted_hotkey_ = by_hotkey_[*hotkey];
    wake_now(*unstarted_hotkey_);
  }
}

const Task::Block* Scheduler::expired_block(const Task& task) const {
  const auto has_run_out = [now = context_.timeline.now()](const Block& block) {
    return block.kind == CommandId::EnterWithin && block.deadline <= now;
  };
  const auto block = std::ranges::find_if(task.blocks, has_run_out);
  return block != task.blocks.end() ? &*block : nullptr;
}

void Scheduler::release_for_expired_blocks() {
  if (const Block* block = expired_block(*current_)) context_.hands.release_since(block->first_press);
}

// A `within` lets go on time even while another task is in a long command. Its unwinding can wait for its turn.
void Scheduler::mind_limits_of_others() {
  Duration next = Duration::max();
  for (const void* owner : context_.hands.owners()) {
    const Task& task = *static_cast<const Task*>(owner);
    if (&task == current_ || context_.attachment.is_suspended()) continue;
    const Duration now = context_.timeline.now();
    for (const Block& block : task.blocks) {
      if (block.kind != CommandId::EnterWithin) continue;
      if (block.deadline < now) context_.hands.release_of(owner, block.first_press);
      // A moment late, so that tasks which are due together keep their order.
      if (block.deadline >= now) next = std::min(next, block.deadline + Duration(1));
    }
  }
  context_.timeline.set_alarm(next);
}

void Scheduler::begin_look(Task& task) {
  context_.eyes.forget(task.watch);
  task.unsteady_looks_seen = agenda_.unsteady_looks();
}

void Scheduler::start(Task& task) const {
  task.machine.emplace(*tasks_.front().machine, task.routine);
  task.state = State::Sleeping;
  task.wake = context_.timeline.now();
  task.pacer = {};
}

void Scheduler::give_turn(Task& task, bool tells_of_closing) {
  if (task.state == State::Idle) start(task);
  if (&task == unstarted_hotkey_) unstarted_hotkey_ = nullptr;
  current_ = &task;
  context_.hands.set_owner(&task);
  task.has_acted = task.state != State::Looking || tells_of_closing;
  if (task.state == State::Looking) begin_look(task);
  is_in_turn_ = true;
  mind_limits_of_others();
  for (bool goes_on = true; goes_on;) {
    try {
      context_.timeline.set_task(&task.pacer, task.time_limit());
      if (std::exchange(tells_of_closing, false)) context_.attachment.fail_as_closed();
      run_task(task);
      goes_on = false;
    } catch (const TimeUp&) {
      unwind(task, expired_block(task)->guard);
    } catch (const FatalFailure&) {
      throw;
    } catch (const Failure& failure) {
      const std::optional<std::size_t> guard = task.machine->innermost_try();
      if (!guard) throw;
      unwind(task, *guard, failure.message().in(context_.language));
    }
  }
  is_in_turn_ = false;
  context_.timeline.set_alarm(Duration::max());
  if (task.state != State::Sleeping && task.state != State::WaitingForInput) context_.hands.give_back_modifiers();
  context_.timeline.set_task(nullptr, Duration::max());
  if (task.has_acted) agenda_.note_news(context_.timeline.now());
  agenda_.file(task);
}

void Scheduler::run_task(Task& task) {
  context_.timeline.check();
  const State was = std::exchange(task.state, State::Sleeping);
  if (was == State::WaitingForInput && !obey(task, task.pending)) return;
  if (was == State::WaitingForJob && !collect_job(task)) return;

  for (Work turn; is_alone() || (turn.passes <= longest_turn.passes && turn.steps <= longest_turn.steps);) {
    const Suspension request = task.machine->resume();
    if (request.reason == Suspension::Reason::Finished) {
      finish(task);
      return;
    }
    const bool is_slice = request.reason == Suspension::Reason::SliceOver;
    const Work work{.passes = request.work.passes, .steps = request.work.steps + (is_slice ? 0 : steps_per_command)};
    turn = {.passes = turn.passes + work.passes, .steps = turn.steps + work.steps};
    context_.desktop.clock.note_work(work);
    context_.timeline.check();
    if (!is_slice && !obey(task, request)) return;
  }
  suspend(task, State::Sleeping, context_.timeline.now());
}

bool Scheduler::suspend(Task& task, State state, Duration wake) {
  task.state = state;
  task.wake = wake;
  return false;
}

void Scheduler::finish(Task& task) {
  context_.hands.disown(&task);
  if (context_.debugger != nullptr) context_.debugger->on_task_end(&task);
  suspend(task, State::Idle, Duration::max());
  if (task.signals_waiting > 0) {
    // Two handlers may signal each other for ever, and simulated time must get on.
    context_.desktop.clock.note_work({.passes = 1, .steps = steps_per_command});
    if (--task.signals_waiting > 0) task.wake = context_.timeline.now();
  }
  if (task.period == Duration::zero()) return;
  // The ticks that came while it ran are dropped.
  task.next_tick += task.period * (((context_.timeline.now() - task.next_tick) / task.period) + 1);
  task.wake = task.next_tick;
}

}  // namespace sindarin
