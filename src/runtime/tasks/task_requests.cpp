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

Hotkey to_hotkey(const Chord& keys) {
  if (keys.keys().empty()) throw Failure(msg::bad_hotkey());
  const Key trigger = keys.keys().back();
  Chord modifiers = keys - Chord(trigger);
  if (!std::ranges::all_of(modifiers.keys(), is_modifier)) throw Failure(msg::bad_hotkey());
  return {.modifiers = std::move(modifiers), .trigger = trigger};
}

// Besides those that it names, the layout may ask for Shift or AltGr to give a sign or a digit.
Chord modifiers_held_for(const Hotkey& hotkey) {
  const bool is_letter = hotkey.trigger >= Key{U'a'} && hotkey.trigger <= Key{U'z'};
  if (!is_character(hotkey.trigger) || is_letter || hotkey.trigger == Key::Space) return hotkey.modifiers;
  return hotkey.modifiers + Chord(Key::Shift) + Chord(Key::AltGr);
}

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
  const bool needs_input =
      !is_alone() && (sends_input(request.command) || request.command == CommandId::EnterExclusive);
  if (needs_input) agenda_.file(task);
  // Those that have waited go first, or a loop of `exclusive` blocks would keep them out for ever.
  const bool has_waited = &request == &task.pending;
  if (needs_input && (!agenda_.may_send_input(task) || (!has_waited && agenda_.next_in_line().task != nullptr))) {
    task.pending = request;
    return suspend(task, State::WaitingForInput, context_.timeline.now());
  }
  Operands operands(request.registers);
  switch (request.command) {
    case CommandId::Exit: exit(task, operands.number()); return true;
    case CommandId::Fail: throw Failure(to_message(operands.text()));
    case CommandId::AssertFailed: fail_assertion(operands);
    case CommandId::OnKey:
    case CommandId::OnEvery:
    case CommandId::OnSignal:
    case CommandId::When:
    case CommandId::OnStop: add_handler(request.command, operands); return true;
    case CommandId::EnterExclusive:
    case CommandId::EnterWithin:
    case CommandId::EnterWait:
      if (request.command == CommandId::EnterWait) begin_look(task);
      task.blocks.push_back({.kind = request.command,
                             .guard = task.machine->guard_count() - 1,
                             .deadline = context_.timeline.now() + operands.duration(),
                             .first_press = context_.hands.press_count()});
      context_.timeline.set_task(&task.pacer, task.time_limit());
      return true;
    case CommandId::Step: step(task); return true;
    case CommandId::LeaveBlock: close_block(task); return true;
    case CommandId::LookAgain: return look_again(task, operands.number() != 0);
    default: return run_command(task, request);
  }
}

bool Scheduler::run_command(Task& task, const Suspension& request) {
  const bool is_input = sends_input(request.command);
  if (is_input && input_is_barred_) {
    if (!std::exchange(has_warned_of_bar_, true)) context_.warn(msg::no_input_after_stop());
    return true;
  }
  set_up_reads(task);
  command_first_press_ = context_.hands.press_count();
  is_in_command_ = true;
  if (is_input) context_.hands.set_aside(task.own_modifiers);
  const Duration pause =
      context_.commands.run(request.command, Operands(request.registers), task.is_in_condition(), task.progress);
  is_in_command_ = false;
  if (task.progress.is_unfinished) {
    task.pending = request;
    return suspend(task, State::WaitingForInput, context_.timeline.deadline_after(pause));
  }
  task.progress = {};
  if (request.command == CommandId::Wait) context_.hands.give_back_modifiers();
  if (pause == Duration::zero() && (is_alone() || (!is_input && request.command != CommandId::Wait))) return true;
  return suspend(task, State::Sleeping,
                 pause == Duration::zero() ? context_.timeline.now() : context_.timeline.deadline_after(pause));
}

void Scheduler::set_up_reads(Task& task) const {
  context_.eyes.read_for(task.is_in_condition() ? &task.watch : nullptr);
}

bool Scheduler::call_builtin(Task& task, const Suspension& request) {
  set_up_reads(task);
  Host host{.desktop = context_.desktop,
            .timeline = context_.timeline,
            .trace = context_.trace,
            .hands = context_.hands,
            .eyes = context_.eyes,
            .attachment = context_.attachment,
            .pictures = context_.pictures,
            .data_files = context_.data_files,
            .rooms = context_.rooms,
            .place = task.machine->place(),
            .reads_are_free = task.is_in_condition()};
  request.builtin->builtin->run(
      {.registers = request.registers, .call = *request.builtin, .workspace = context_.workspace, .host = &host});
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
    return suspend(task, State::WaitingForJob, context_.timeline.now() + task.poll_pause);
  }
  task.job.reset();
  task.pending.registers.from(task.pending.builtin->result).objects->set_text(*text);
  return true;
}

bool Scheduler::look_again(Task& task, bool is_steady) {
  const Block& wait = task.blocks.back();
  const Duration now = context_.timeline.now();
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
  Debugger* const debugger = context_.debugger;
  if (debugger == nullptr || is_stopping_ || task.is_in_condition() || !debugger->halts_at(&task, *task.machine))
    return;
  context_.attachment.park();
  debugger->on_halt(task.machine->inspect(calls_shown));
  for (debugger->take_orders(); debugger->is_halted(); debugger->take_orders())
    context_.timeline.idle_until(Duration::max());
  context_.attachment.unpark();
  // A step that sends nothing leaves the debugger in front, ready for the next.
  if (!debugger->is_stepping() || context_.hands.holds_anything()) context_.attachment.fetch_if_parked();
}

void Scheduler::add_handler(CommandId kind, Operands operands) {
  const auto routine = static_cast<std::size_t>(operands.number());
  if (kind == CommandId::OnStop) {
    stop_routines_.push_back(routine);
    return;
  }
  const Hotkey hotkey = kind == CommandId::OnKey ? to_hotkey(operands.keys()) : Hotkey{};
  if (kind == CommandId::OnKey) context_.desktop.user.add_hotkey(hotkey);
  Task& task = add_task(routine);
  if (kind == CommandId::OnKey) task.own_modifiers = modifiers_held_for(hotkey);
  if (kind == CommandId::OnKey) by_hotkey_.push_back(&task);
  if (kind == CommandId::OnSignal) by_antenna_.emplace(fold_case(composed(checked_name(operands.text()))), &task);
  if (kind == CommandId::When) task.wake = context_.timeline.now();
  if (kind == CommandId::OnEvery) {
    task.period = std::max<Duration>(operands.duration(), 1ms);
    task.wake = task.next_tick = context_.timeline.now() + task.period;
  }
  agenda_.file(task);
}

void Scheduler::close_block(Task& task) {
  const Block block = task.blocks.back();
  task.blocks.pop_back();
  if (block.kind == CommandId::EnterWait) context_.eyes.forget(task.watch);
  task.has_acted = true;
  context_.timeline.set_task(&task.pacer, task.time_limit());
  if (block.kind == CommandId::EnterWithin) context_.hands.release_since(block.first_press);
}

void Scheduler::unwind(Task& task, std::size_t guard, std::string_view message) {
  // A command that was cut short leaves nothing half done.
  if (std::exchange(is_in_command_, false)) context_.hands.release_since(command_first_press_);
  while (!task.blocks.empty() && task.blocks.back().guard >= guard) close_block(task);
  task.job.reset();
  task.progress = {};
  task.state = State::Sleeping;
  task.machine->unwind(guard, message);
}

void Scheduler::exit(Task& task, std::int64_t status) {
  if (status < 0 || status > 255) throw Failure(msg::bad_exit_status(status));
  for (const Block& block : task.blocks | std::views::reverse) {
    if (!context_.is_test || block.kind != CommandId::EnterWithin) continue;
    unwind(task, block.guard);
    return;
  }
  throw ExitRequest{static_cast<int>(status)};
}

}  // namespace sindarin
