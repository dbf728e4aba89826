// The part of the scheduler that does what a suspended task asks for.
#include <algorithm>
#include <ranges>

#include "base/text/text.hpp"
#include "runtime/builtins/host.hpp"
#include "runtime/tasks/messages.hpp"
#include "runtime/tasks/scheduler.hpp"

namespace sindarin {
namespace {

using namespace std::chrono_literals;

constexpr Duration look_pause = 10ms;
constexpr Duration longest_poll_pause = 20ms;

[[noreturn]] void fail_assertion(Operands operands) {
  const auto next_side = [&operands] {
    const bool is_text = operands.number() != 0;
    const std::string shown = printable(clipped(operands.text(), 600));
    return is_text ? '"' + shown + '"' : shown;
  };
  if (operands.number() == 0) throw FatalFailure(msg::assertion_failed());
  const std::string left = next_side();
  throw FatalFailure(msg::comparison_failed(left, next_side()));
}

}  // namespace

bool Scheduler::obey(Task& task, const Suspension& request) {
  if (request.reason == Suspension::Reason::Builtin) return call_builtin(task, request);
  const bool is_command = request.reason == Suspension::Reason::Command;
  const bool needs_input =
      !is_alone() && (is_command ? request.command->sends == Sends::Input : request.request == Request::EnterExclusive);
  if (needs_input) agenda_.file(task);
  // Those that have waited go first, or a loop of `exclusive` blocks would keep them out for ever.
  const bool has_waited = &request == &task.pending;
  if (needs_input && (!agenda_.may_send_input(task) || (!has_waited && agenda_.next_in_line().task != nullptr))) {
    task.pending = request;
    return suspend(task, State::WaitingForInput, services_.timeline.now());
  }
  return is_command ? run_command(task, request) : serve(task, request);
}

bool Scheduler::serve(Task& task, const Suspension& request) {
  Operands operands(request.registers);
  switch (request.request) {
    case Request::ReadColor:
      set_up_reads(task);
      operands.give(services_.eyes.color_at(operands.location()));
      break;
    case Request::Exit: exit(task, operands.number()); break;
    case Request::Fail: throw Failure(to_message(operands.text()));
    case Request::AssertFailed: fail_assertion(operands);
    case Request::AddHandler: add_handler(operands); break;
    case Request::EnterExclusive: open_block(task, Block::Kind::Exclusive, operands.duration()); break;
    case Request::EnterWithin: open_block(task, Block::Kind::Within, operands.duration()); break;
    case Request::EnterWait: open_block(task, Block::Kind::Wait, operands.duration()); break;
    case Request::LookAgain: return look_again(task, operands.number() != 0);
    case Request::LeaveBlock: close_block(task); break;
    case Request::Step: step(task); break;
  }
  return true;
}

bool Scheduler::run_command(Task& task, const Suspension& request) {
  const CommandId id = request.command->id;
  const bool is_input = request.command->sends == Sends::Input;
  if (is_input && input_is_barred_) {
    if (!std::exchange(has_warned_of_bar_, true)) services_.warn(msg::no_input_after_stop());
    return true;
  }
  set_up_reads(task);
  command_first_press_ = services_.hands.press_count();
  is_in_command_ = true;
  if (is_input) services_.hands.set_aside(task.own_modifiers);
  const Duration pause = commands_.run(id, Operands(request.registers), task.is_in_condition(), task.progress);
  is_in_command_ = false;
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
}

bool Scheduler::call_builtin(Task& task, const Suspension& request) {
  set_up_reads(task);
  Host host{.services = services_, .place = task.machine->place(), .reads_are_free = task.is_in_condition()};
  request.builtin->builtin->run({.registers = request.registers,
                                 .call = *request.builtin,
                                 .workspace = services_.world.workspace,
                                 .host = &host});
  if (!host.job) return true;
  task.job = std::move(host.job);
  task.pending = request;
  task.poll_pause = 200us;
  return collect_job(task);
}

bool Scheduler::collect_job(Task& task) const {
  const std::optional<std::string> text = task.job->poll();
  if (!text) {
    task.poll_pause = std::min(task.poll_pause * 5 / 4, longest_poll_pause);
    return suspend(task, State::WaitingForJob, services_.timeline.now() + task.poll_pause);
  }
  task.job.reset();
  task.pending.registers.from(task.pending.builtin->result).objects->set_text(*text);
  return true;
}

bool Scheduler::look_again(Task& task, bool is_steady) {
  const Block& wait = task.blocks.back();
  const Duration now = services_.timeline.now();
  task.is_steady = is_steady;
  if (!is_steady) agenda_.note_unsteady_look();
  if (now < wait.deadline)
    return suspend(task, State::Looking, is_steady ? wait.deadline : std::min(now + look_pause, wait.deadline));
  unwind(task, wait.guard);
  return true;
}

// A condition is looked at again and again, and `on stop` has only its second, so neither halts.
void Scheduler::step(Task& task) {
  constexpr std::size_t calls_shown = 100;
  Debugger* const debugger = services_.settings.debugger;
  if (debugger == nullptr || is_stopping_ || task.is_in_condition() || !debugger->halts_at(&task, *task.machine))
    return;
  services_.attachment.park();
  debugger->on_halt(task.machine->inspect(calls_shown));
  for (debugger->take_orders(); debugger->is_halted(); debugger->take_orders())
    services_.timeline.idle_until(Duration::max());
  services_.attachment.unpark();
  // A step that sends nothing leaves the debugger in front, ready for the next.
  if (!debugger->is_stepping() || services_.hands.holds_anything()) services_.attachment.fetch_if_parked();
}

void Scheduler::add_handler(Operands operands) {
  const auto id = static_cast<TriggerId>(operands.number());
  const auto routine = static_cast<std::size_t>(operands.number());
  triggers_.at(id)->arm(routine, operands);
}

void Scheduler::open_block(Task& task, Block::Kind kind, Duration limit) {
  if (kind == Block::Kind::Wait) begin_look(task);
  task.blocks.push_back({.kind = kind,
                         .guard = task.machine->guard_count() - 1,
                         .deadline = services_.timeline.now() + limit,
                         .first_press = services_.hands.press_count()});
  services_.timeline.set_task(&task.pacer, task.time_limit());
}

void Scheduler::close_block(Task& task) {
  const Block block = task.blocks.back();
  task.blocks.pop_back();
  if (block.kind == Block::Kind::Wait) end_look(task);
  task.has_acted = true;
  services_.timeline.set_task(&task.pacer, task.time_limit());
  if (block.kind == Block::Kind::Within) services_.hands.release_since(block.first_press);
}

void Scheduler::unwind(Task& task, std::size_t guard, std::string_view message) {
  // A command that was cut short leaves nothing half done.
  if (std::exchange(is_in_command_, false)) services_.hands.release_since(command_first_press_);
  while (!task.blocks.empty() && task.blocks.back().guard >= guard) close_block(task);
  task.job.reset();
  task.progress = {};
  task.state = State::Sleeping;
  task.machine->unwind(guard, message);
}

void Scheduler::exit(Task& task, std::int64_t status) {
  if (status < 0 || status > 255) throw Failure(msg::bad_exit_status(status));
  for (const Block& block : task.blocks | std::views::reverse) {
    if (!services_.settings.test || block.kind != Block::Kind::Within) continue;
    unwind(task, block.guard);
    return;
  }
  throw ExitRequest{static_cast<int>(status)};
}

}  // namespace sindarin
