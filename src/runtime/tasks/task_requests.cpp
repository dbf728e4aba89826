// The part of the scheduler that serves the requests of statements and operators.
#include <algorithm>
#include <ranges>

#include "base/text/text.hpp"
#include "runtime/tasks/messages.hpp"
#include "runtime/tasks/scheduler.hpp"

namespace sindarin {
namespace {

using namespace std::chrono_literals;

constexpr Duration look_pause = 10ms;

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
    case Request::BeginHandler: task.trigger->begin(task, operands); break;
    case Request::EndHandler: task.trigger->end(task); break;
    case Request::Answer: throw std::logic_error("a condition has been given a turn");
    case Request::EnterExclusive: open_block(task, Block::Kind::Exclusive, operands.duration()); break;
    case Request::EnterWithin: open_block(task, Block::Kind::Within, operands.duration()); break;
    case Request::EnterWait: open_block(task, Block::Kind::Wait, operands.duration()); break;
    case Request::LookAgain: return look_again(task, operands.number() != 0);
    case Request::LeaveBlock: close_block(task); break;
    case Request::Step: step(task); break;
  }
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

void Scheduler::follow(const Task& task, const Suspension& request) {
  Sights* const sights = services_.settings.sights;
  if (whereabouts_->note(task, request) && sights != nullptr) sights->note_firing(task.number);
}

void Scheduler::add_handler(Operands operands) {
  const auto id = static_cast<TriggerId>(operands.number());
  const auto routine = static_cast<std::size_t>(operands.number());
  Trigger& trigger = *triggers_.at(id);
  trigger.arm(id, routine, operands);
  if (std::ranges::count(armed_, &trigger) == 0) armed_.push_back(&trigger);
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
  if (block.kind == Block::Kind::Wait) {
    end_look(task);
    if (services_.settings.sights != nullptr) services_.settings.sights->note_end_of_wait(task.number);
  }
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
