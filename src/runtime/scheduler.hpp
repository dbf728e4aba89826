// A run's cooperative tasks: the top-level code and each handler.
#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "language/machine.hpp"
#include "runtime/commands.hpp"

namespace sindarin {

// Thrown by `exit`.
struct ExitRequest {
  int status;
};

class Scheduler {
 public:
  struct Context {
    const Desktop& desktop;
    Timeline& timeline;
    Hands& hands;
    Trace& trace;
    Commands& commands;
    Workspace& workspace;
    Language language;  // Of what `catch` receives.
    bool is_test;
    std::function<void(Message)> warn;
  };

  Scheduler(Context context, Machine main);

  // Until nothing is left to run. An uncaught error, an `exit` and an interruption come out as exceptions.
  void run();
  [[nodiscard]] bool has_stop_handlers() const { return !stop_routines_.empty(); }
  // Drops every other task.
  void run_stop_handlers(bool may_send_input);
  // The one that ran last.
  [[nodiscard]] const Machine& current_machine() const { return *current_->machine; }

 private:
  enum class State : std::uint8_t { Idle, Sleeping, Looking, WaitingForInput, WaitingForJob };
  // An open `within`, `exclusive` or `wait until`.
  struct Block {
    CommandId kind;
    std::size_t guard;
    Duration deadline;
    std::uint64_t first_press;
  };
  struct Task {
    std::optional<Machine> machine;
    std::size_t routine = 0;
    State state = State::Idle;
    Duration wake = Duration::max();
    Duration period{};  // Of `on every`.
    Duration next_tick{};
    Pacer pacer;
    std::vector<Block> blocks;
    Suspension pending;  // What it is waiting to do, or for.
    std::unique_ptr<Job> job;
    Duration poll_pause{};
    std::uint64_t news_seen = 0;
    bool has_acted = true;  // False while it has only looked at a condition.
  };

  [[nodiscard]] Duration ready_time(const Task& task) const;
  [[nodiscard]] static Duration time_limit(const Task& task);
  [[nodiscard]] static bool is_looking(const Task& task) {
    return !task.blocks.empty() && task.blocks.back().kind == CommandId::EnterWait;
  }
  [[nodiscard]] bool may_send_input(const Task& task) const;
  void start(Task& task) const;
  void take_hotkeys();

  void give_turn(Task& task);
  void run_task(Task& task);
  // These are false when the task must give way.
  bool obey(Task& task, const Suspension& request);
  bool run_command(Task& task, const Suspension& request);
  bool call_builtin(Task& task, const Suspension& request);
  bool collect_job(Task& task) const;
  bool look_again(Task& task);
  static bool suspend(Task& task, State state, Duration wake);
  void finish(Task& task);

  void add_handler(CommandId kind, Operands operands);
  void close_block(Task& task);
  void unwind(Task& task, std::size_t guard, std::string_view message = {});
  void exit(Task& task, std::int64_t status);

  Context context_;
  std::deque<Task> tasks_;  // The first is the top-level code.
  Task* current_;
  std::vector<Task*> by_hotkey_;
  std::vector<std::size_t> stop_routines_;
  // Goes up whenever a task has done something that a condition might see.
  std::uint64_t news_ = 0;
  Duration news_time_{};
  std::uint64_t command_first_press_ = 0;
  bool is_in_command_ = false;
  bool input_is_barred_ = false;
  bool has_warned_of_bar_ = false;
};

}  // namespace sindarin
