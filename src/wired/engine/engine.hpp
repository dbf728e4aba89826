#pragma once

#include "wired/stage/stage.hpp"

namespace sindarin::wired {

// Runs a room that has no errors. It has no clock of its own, and touches no file.
//
// Each event returns once all that it set off with no delay has run. An unknown name is a Failure, and changes nothing.
class Engine {
 public:
  struct Step {
    Point tile;
    Duration due;
  };

  Engine(const Room& room, const std::vector<KeptValue>& kept, Random& random, Listener listener);

  // To be called once, before any other event.
  void start();
  void enter(const std::string& user);
  void leave(const std::string& user);
  // At once, over whatever is between.
  void walk(const std::string& user, Point tile);
  // Starts a walk that takes time.
  void go(const std::string& user, Point tile);
  // If a furni and a user have that name, it is the furni.
  void click(const std::string& user, const std::string& furni_or_user);
  void click_tile(const std::string& user, Point tile);
  void say(const std::string& user, std::string_view text);
  void act(const std::string& user, std::string_view action);
  void signal(std::string_view antenna);
  // A global takes no holder.
  [[nodiscard]] std::optional<Int> get(std::string_view variable, const std::optional<std::string>& holder);
  void set(std::string_view variable, const std::optional<std::string>& holder, Int value);
  // Nowhere, for a furni that has been removed.
  [[nodiscard]] Point position(const std::string& furni_or_user) const;
  // What a walker means to do next. Somebody may yet get in the way.
  [[nodiscard]] std::optional<Step> next_step(Holder user);

  // Times count from the room's opening. Each step, delay and period that ends by then runs at its own time.
  void advance_to(Duration time);
  [[nodiscard]] Duration now() const { return stage_.now; }
  [[nodiscard]] std::optional<Duration> next_due() const;

  [[nodiscard]] RoomState& state() { return stage_.state; }

 private:
  // A group that waits for its delay or, with no firing, a stack's periodic trigger.
  struct Appointment {
    Duration time;
    std::uint64_t order;  // Of those with one time.
    std::shared_ptr<Firing> firing;
    std::uint32_t stack = 0;
    std::uint32_t part = 0;

    friend bool operator>(const Appointment& one, const Appointment& other) {
      return std::tie(one.time, one.order) > std::tie(other.time, other.order);
    }
  };

  // events.cpp: what comes from outside.
  [[nodiscard]] Holder user_named(const std::string& name) const;
  [[nodiscard]] std::pair<Scope, Holder> furni_or_user_named(const std::string& name) const;
  [[nodiscard]] std::pair<VariableId, Holder> locate(std::string_view variable,
                                                     const std::optional<std::string>& holder) const;
  void require_tile(Point tile) const;

  // engine.cpp: firings, and time.
  void finish_event();
  void run_queue();
  void see_out(Holder user);
  void fire(Firing firing);
  void explain_firing(const Firing& firing) const;
  [[nodiscard]] bool is_within_limit(std::uint32_t stack);
  [[nodiscard]] std::pair<std::uint32_t, std::uint32_t> groups_to_run(std::uint32_t stack, bool held);
  void schedule(Appointment appointment);
  void set_time(Duration time);
  [[nodiscard]] std::optional<Duration> next_mark() const;
  void keep_appointments();

  const Room& room_;
  Stage stage_;
  std::vector<Appointment> appointments_;  // A heap.
  std::uint64_t appointments_made_ = 0;
  std::unordered_map<std::uint32_t, std::deque<Duration>> recent_runs_;  // Of stacks with an execution limit.
  std::map<std::pair<std::uint32_t, bool>, std::uint32_t> next_unseen_;  // By stack, and whether its conditions held.
};

}  // namespace sindarin::wired
