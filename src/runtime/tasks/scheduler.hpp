// A run's cooperative tasks: the top-level code and each handler. scheduler.cpp gives them their turns, and
// task_requests.cpp does what a task asks for in its turn.
#pragma once

#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "runtime/sight/pictures.hpp"
#include "runtime/storage/data_files.hpp"
#include "runtime/tasks/agenda.hpp"
#include "runtime/tasks/debugger.hpp"

namespace sindarin {

class RoomHost;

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
    Eyes& eyes;
    Attachment& attachment;
    Pictures& pictures;
    DataFiles& data_files;
    RoomHost& rooms;
    Trace& trace;
    Commands& commands;
    Workspace& workspace;
    Language language;  // Of what `catch` receives.
    bool is_test;
    Debugger* debugger;  // May be null.
    std::function<void(Message)> warn;
    std::vector<TextSink*> outputs;
  };

  Scheduler(Context context, Machine main);
  Scheduler(const Scheduler&) = delete;
  Scheduler& operator=(const Scheduler&) = delete;

  // Until nothing is left to run. An uncaught error, an `exit` and an interruption come out as exceptions.
  void run();
  [[nodiscard]] bool has_stop_handlers() const { return !stop_routines_.empty(); }
  // Drops every other task.
  void run_stop_handlers(bool may_send_input);
  // Gives up all that they were waiting for, such as programs.
  void drop_tasks();
  // Ahead of the unwinding, for a task that is in the middle of long work.
  void release_for_expired_blocks();
  // The one that ran last.
  [[nodiscard]] const Machine& current_machine() const { return *current_->machine; }

 private:
  using State = Task::State;
  using Block = Task::Block;

  [[nodiscard]] Agenda::Turn next_turn();
  // The outermost; null if there is none.
  [[nodiscard]] const Block* expired_block(const Task& task) const;
  // A test's own block plays the user, and `on stop` has only its second.
  [[nodiscard]] bool can_be_suspended(const Task& task) const {
    return !is_stopping_ && (!context_.is_test || &task != &tasks_.front());
  }
  // Whether nothing but a stop can need a turn while one task runs.
  [[nodiscard]] bool is_alone() const { return tasks_.size() == 1 && !context_.attachment.is_attached(); }
  Task& add_task(std::size_t routine);
  void start(Task& task) const;
  void wake_now(Task& task);
  void mind_limits_of_others();
  void begin_look(Task& task);
  void take_hotkeys();
  void hear_signal(std::string_view antenna);
  // Gives the time by which it must be called again.
  Duration take_news();
  Duration deliver_late_output();
  void on_user_left();
  void on_user_returned(Duration away);

  void give_turn(Task& task, bool tells_of_closing = false);
  void run_task(Task& task);
  // These are false when the task must give way.
  bool obey(Task& task, const Suspension& request);
  bool run_command(Task& task, const Suspension& request);
  bool call_builtin(Task& task, const Suspension& request);
  bool collect_job(Task& task) const;
  bool look_again(Task& task, bool is_steady);
  void set_up_reads(Task& task) const;
  static bool suspend(Task& task, State state, Duration wake);
  void finish(Task& task);

  void step(Task& task);
  void add_handler(CommandId kind, Operands operands);
  void close_block(Task& task);
  void unwind(Task& task, std::size_t guard, std::string_view message = {});
  void exit(Task& task, std::int64_t status);

  Context context_;
  std::deque<Task> tasks_;  // The first is the top-level code.
  Agenda agenda_{context_.hands};
  Task* current_;
  std::vector<Task*> by_hotkey_;
  std::multimap<std::string, Task*, std::less<>> by_antenna_;
  std::vector<std::size_t> stop_routines_;
  Task* unstarted_hotkey_ = nullptr;
  std::uint64_t command_first_press_ = 0;
  bool is_in_command_ = false;
  bool is_in_turn_ = false;
  bool is_stopping_ = false;
  bool input_is_barred_ = false;
  bool has_warned_of_bar_ = false;
};

}  // namespace sindarin
