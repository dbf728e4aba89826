#include "runtime/tasks/debugger.hpp"

namespace sindarin {

void Debugger::set_breakpoints(Breakpoints breakpoints) {
  breakpoints_ = std::move(breakpoints);
  lines_by_file_.clear();
}

void Debugger::go(Move move) {
  if (!std::exchange(is_halted_, false)) task_ = nullptr;
  move_ = move;
}

void Debugger::on_task_end(const void* task) {
  last_visits_.erase(task);
  if (task == task_) task_ = nullptr;
}

bool Debugger::has_breakpoint(const Source::File& file, std::size_t line) {
  const auto [lines, is_new] = lines_by_file_.try_emplace(&file);
  for (auto entry = breakpoints_.begin(); is_new && entry != breakpoints_.end(); ++entry) {
    std::error_code ignored;
    if (entry->first == file.name || std::filesystem::equivalent(entry->first, file.name, ignored))
      lines->second = entry->second;
  }
  return lines->second.contains(line);
}

bool Debugger::halts_at(const void* task, const Machine& machine) {
  take_orders();
  const auto [source, span] = machine.place();
  const Visit visit{
      .file = &source->file_of(span), .line = source->line_of(span), .offset = span.begin, .depth = machine.depth()};
  const Visit last = std::exchange(last_visits_[task], visit);
  // Of several statements on a line, a breakpoint is for the first.
  const bool goes_on_in_line =
      last.file == visit.file && last.line == visit.line && last.offset < visit.offset && last.depth == visit.depth;
  const bool is_deep_enough =
      move_ == Move::StepIn || (move_ == Move::StepOver ? visit.depth <= depth_ : visit.depth < depth_);
  const bool ends_step = is_stepping() && (task_ == nullptr || (task == task_ && is_deep_enough));
  if (!ends_step && (goes_on_in_line || !has_breakpoint(*visit.file, visit.line))) return false;
  is_halted_ = true;
  task_ = task;
  depth_ = visit.depth;
  return true;
}

}  // namespace sindarin
