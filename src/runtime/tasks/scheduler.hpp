// A run's cooperative tasks: the top-level code, each handler and each named task. scheduler.cpp gives them their
// turns, and task_lives.cpp starts and ends them. In its turn, a task calls commands and built-ins (task_calls.cpp) and
// makes requests (task_requests.cpp).
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>

#include "language/syntax/triggers.hpp"
#include "runtime/tasks/debugger.hpp"
#include "runtime/tasks/task_list.hpp"
#include "runtime/tasks/trigger.hpp"
#include "runtime/tasks/whereabouts.hpp"

namespace sindarin {

// Thrown by `exit`.
struct ExitRequest {
  int status;
};

class Scheduler final : public NamedTasks {
 public:
  using MakeTriggers = Triggers (*)(Services&, TaskList&);

  Scheduler(Services& services, Machine main, MakeTriggers make_triggers);
  Scheduler(const Scheduler&) = delete;
  Scheduler& operator=(const Scheduler&) = delete;

  // For what goes on by itself. It gives the time by which it must be called again.
  void between_turns(std::function<Duration()> keep_up) { between_turns_ = std::move(keep_up); }

  // Until nothing is left to run. An uncaught error, an `exit` and an interruption come out as exceptions.
  void run();
  [[nodiscard]] bool has_stop_handlers() const { return tasks_.has_last_routines(); }
  // Drops every other task.
  void run_stop_handlers(bool may_send_input);
  // Gives up all that they were waiting for, such as programs.
  void drop_tasks();
  // Ahead of the unwinding, for a task that is in the middle of long work.
  void release_for_expired_blocks();
  // The one that ran last.
  [[nodiscard]] const Machine& current_machine() const { return *current_->machine; }

  void start(std::size_t task) override;
  void cancel(std::size_t task) override;
  [[nodiscard]] bool is_running(std::size_t task) const override;

 private:
  using State = Task::State;
  using Block = Task::Block;
  struct Cancelled {};

  [[nodiscard]] Agenda::Turn next_turn();
  // The outermost; null if there is none.
  [[nodiscard]] const Block* expired_block(const Task& task) const;
  // A test's own block plays the user, and `on stop` has only its second. A task that asks has not been left, since the
  // user is in its dialog, so its `within` runs on.
  [[nodiscard]] bool can_be_suspended(const Task& task) const {
    return !is_stopping_ && (!services_.settings.test || &task != &tasks_.top_level()) &&
           (!task.is_asking() || services_.attachment.is_paused());
  }
  // Whether nothing but a stop can need a turn while one task runs.
  [[nodiscard]] bool is_alone() const { return !tasks_.has_handlers() && !services_.attachment.is_attached(); }
  void set_going(Task& task) const;
  void finish(Task& task, bool has_failed = false);
  void cut_short(Task& task);
  // Throws Cancelled.
  void heed_cancellation();
  // False unless an `on error` takes it.
  bool survive(Task& task, const Failure& failure);
  void review_conditions();

  void mind_limits_of_others();
  void begin_look(Task& task);
  void end_look(Task& task) const;
  void keep_to_window();
  void wake_watchers();
  // Gives the time by which it must be called again.
  Duration take_news();
  void on_user_left();
  void on_user_returned(Duration away);
  void on_window_changed();

  void give_turn(Task& task, bool tells_of_closing = false);
  // True if it has been unwound to one of its blocks, and goes on from there.
  bool take_turn(Task& task, bool tells_of_closing);
  void run_task(Task& task);
  void follow(const Task& task, const Suspension& request);
  // These are false when the task must give way.
  bool obey(Task& task, const Suspension& request);
  bool serve(Task& task, const Suspension& request);
  bool run_command(Task& task, const Suspension& request);
  bool call_builtin(Task& task, const Suspension& request);
  std::unique_ptr<AwaitedJob> run_builtin(Task& task, const Suspension& request);
  bool collect_job(Task& task) const;
  bool look_again(Task& task, bool is_steady);
  void set_up_reads(Task& task) const;
  static bool suspend(Task& task, State state, Duration wake);

  void step(Task& task);
  void add_handler(Operands operands);
  void open_block(Task& task, Block::Kind kind, Duration limit);
  void close_block(Task& task);
  void unwind(Task& task, std::size_t guard, std::string_view message = {});
  void exit(Task& task, std::int64_t status);

  Services& services_;
  Commands commands_{services_};
  Agenda agenda_{services_.hands};
  TaskList tasks_{agenda_, [this](Task& task) { cut_short(task); }};
  Triggers triggers_;
  std::vector<Trigger*> armed_;
  std::map<std::size_t, Task*> named_;  // By routine, from the first start.
  std::function<Duration()> between_turns_ = [] { return Duration::max(); };
  std::optional<Whereabouts> whereabouts_;
  Task* current_;
  std::uint64_t command_first_press_ = 0;
  bool is_in_command_ = false;
  bool is_in_turn_ = false;
  bool is_stopping_ = false;
  bool input_is_barred_ = false;
  bool has_warned_of_bar_ = false;
};

}  // namespace sindarin
