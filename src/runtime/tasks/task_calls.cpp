// The part of the scheduler that runs a task's commands and built-ins, and lets it wait for its turn to send input.
#include <algorithm>
#include <utility>

#include "runtime/builtins/host.hpp"
#include "runtime/tasks/messages.hpp"
#include "runtime/tasks/scheduler.hpp"

namespace sindarin {
namespace {

using namespace std::chrono_literals;

constexpr Duration longest_poll_pause = 20ms;

}  // namespace

bool Scheduler::obey(Task& task, const Suspension& request) {
  if (request.reason == Suspension::Reason::Builtin) return call_builtin(task, request);
  const bool is_command = request.reason == Suspension::Reason::Command;
  const bool frames_text =
      task.replaces_text && (request.request == Request::BeginHandler || request.request == Request::EndHandler);
  const bool needs_input = !is_alone() && (is_command ? request.command->sends == Sends::Input
                                                      : request.request == Request::EnterExclusive || frames_text);
  if (needs_input) agenda_.file(task);
  // Those that have waited go first, or a loop of `exclusive` blocks would keep them out for ever.
  const bool has_waited = &request == &task.pending;
  if (needs_input && (!agenda_.may_send_input(task) || (!has_waited && agenda_.next_in_line().task != nullptr))) {
    task.pending = request;
    return suspend(task, State::WaitingForInput, services_.timeline.now());
  }
  return is_command ? run_command(task, request) : serve(task, request);
}

bool Scheduler::run_command(Task& task, const Suspension& request) {
  const CommandId id = request.command->id;
  const bool is_input = request.command->sends == Sends::Input;
  if (is_input && input_is_barred_) {
    if (!std::exchange(has_warned_of_bar_, true)) services_.warn(msg::no_input_after_stop());
    return true;
  }
  review_conditions();
  set_up_reads(task);
  command_first_press_ = services_.hands.press_count();
  is_in_command_ = true;
  if (is_input || id == CommandId::Wait) services_.timeline.end_moment();
  if (is_input) services_.hands.set_aside(task.own_modifiers);
  const Duration pause =
      commands_.run(id, Operands(request.registers), *task.machine, task.is_in_condition(), task.progress);
  is_in_command_ = false;
  if (task.state == State::Idle) return false;  // It has cancelled itself.
  if (task.progress.is_unfinished) {
    task.pending = request;
    return suspend(task, State::WaitingForInput, services_.timeline.deadline_after(pause));
  }
  task.progress = {};
  if (id == CommandId::Wait) services_.hands.give_back_modifiers();
  if (pause == Duration::zero() && (is_alone() || (!is_input && id != CommandId::Wait))) return true;
  return suspend(task, State::Sleeping,
                 pause == Duration::zero() ? services_.timeline.now() : services_.timeline.deadline_after(pause));
}

void Scheduler::set_up_reads(Task& task) const {
  services_.eyes.read_for(task.is_in_condition() ? std::optional(task.number) : std::nullopt);
  if (Sights* const sights = services_.settings.sights) {
    const CodePlace place = task.machine->place();
    sights->set_reader(place.source, place.span, task.number, task.is_in_condition());
  }
}

std::unique_ptr<AwaitedJob> Scheduler::run_builtin(Task& task, const Suspension& request) {
  if (request.builtin->builtin->effect != Effect::None) services_.timeline.end_moment();
  Host host{.services = services_, .place = task.machine->place(), .reads_are_free = task.is_in_condition()};
  request.builtin->builtin->run({.registers = request.registers,
                                 .call = *request.builtin,
                                 .workspace = services_.world.workspace,
                                 .host = &host});
  return std::move(host.job);
}

void Scheduler::review_conditions() {
  if (is_stopping_) return;
  for (TaskList::Condition& condition : tasks_.conditions()) {
    Task* const outer = std::exchange(current_, &condition.task);
    std::optional<Machine>& machine = condition.task.machine;
    if (!machine) machine.emplace(*tasks_.top_level().machine, condition.task.routine);
    Suspension answer;
    try {
      const Oversight whole(Heed::OnlyTheEnd);
      while ((answer = machine->resume()).reason != Suspension::Reason::Request) {
        if (answer.reason == Suspension::Reason::Builtin) run_builtin(condition.task, answer);
      }
    } catch (const Failure& failure) {
      // It is no fault of the task whose turn it is, so that one must not catch it.
      throw FatalFailure(failure.message(), failure.hint());
    }
    current_ = outer;
    const bool holds = Operands(answer.registers).number() != 0;
    if (std::exchange(condition.holds, holds) != holds) condition.on_change(holds);
  }
}

bool Scheduler::call_builtin(Task& task, const Suspension& request) {
  set_up_reads(task);
  task.job = run_builtin(task, request);
  if (!task.job) return true;
  task.pending = request;
  task.poll_pause = 200us;
  return collect_job(task);
}

bool Scheduler::collect_job(Task& task) const {
  if (!task.job->deliver(task.pending.registers, task.pending.builtin->result)) {
    task.poll_pause = std::min(task.poll_pause * 5 / 4, longest_poll_pause);
    return suspend(task, State::WaitingForJob, services_.timeline.now() + task.poll_pause);
  }
  task.job.reset();
  return true;
}

}  // namespace sindarin
