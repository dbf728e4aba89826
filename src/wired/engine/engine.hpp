#pragma once

#include <deque>

#include "wired/engine/firing.hpp"
#include "wired/engine/trigger_index.hpp"

namespace sindarin::wired {

// Runs a room that has no errors. It has no clock of its own, and touches no file.
//
// Each event returns once all that it set off with no delay has run. An unknown name is a Failure, and changes nothing.
class Engine {
 public:
  Engine(const Room& room, const std::vector<KeptValue>& kept, Random& random, Listener listener);

  void enter(const std::string& user);
  void leave(const std::string& user);
  void walk(const std::string& user, Point tile);
  // If a furni and a user have that name, it is the furni.
  void click(const std::string& user, const std::string& furni_or_user);
  void say(const std::string& user, std::string_view text);
  void signal(std::string_view antenna);
  // A global takes no holder.
  [[nodiscard]] std::optional<Int> get(std::string_view variable, const std::optional<std::string>& holder);
  void set(std::string_view variable, const std::optional<std::string>& holder, Int value);

  // Times count from the room's opening. Each delay and period that ends by then runs at its own time.
  void advance_to(Duration time);
  [[nodiscard]] Duration now() const { return now_; }
  [[nodiscard]] std::optional<Duration> next_due() const;

  [[nodiscard]] RoomState& state() { return state_; }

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
  struct Write {
    VariableId variable = 0;
    Holder holder;
    std::optional<Int> before;
    std::string steps;  // For the explanation.
    Span span;
  };
  class Batch;

  // engine.cpp: from events to firings.
  [[nodiscard]] Holder user_named(const std::string& name) const;
  [[nodiscard]] std::pair<VariableId, Holder> locate(std::string_view variable,
                                                     const std::optional<std::string>& holder) const;
  void trigger(const TriggerIndex::Stacks& stacks, const Firing& model, const Firing* cause = nullptr);
  void run_queue();
  void fire(Firing firing);
  bool count_pass(Firing& firing);
  void cut_short(std::uint32_t stack, const Message& why);
  void schedule(Appointment appointment);
  void set_time(Duration time);

  // effects.cpp: what a group does.
  void run_group(const Group& group, Firing& firing);
  void give(const Box& box, Firing& firing);
  void remove(const Box& box, Firing& firing);
  void send_signal(std::string_view antenna, const Firing* sender, Span span);
  void show_message(const Box& box, Firing& firing);
  void finish_write(const Write& write, Int after, const Firing* cause);

  [[nodiscard]] bool explains() const { return static_cast<bool>(listener_.explain); }
  void explain(std::string_view event, Message subject, Span span) const {
    listener_.explain({now_, event, std::move(subject), span});
  }
  // "puntos[ana]"
  [[nodiscard]] std::string label_of(VariableId variable, Holder holder) const;
  void explain_skip(const Box& box, std::optional<Holder> holder, const Message& reason) const;

  const Room& room_;
  RoomState state_;
  TriggerIndex triggers_;
  Random& random_;
  Listener listener_;
  Duration now_{};
  std::deque<Firing> queue_;
  std::vector<Appointment> appointments_;  // A heap.
  std::uint64_t appointments_made_ = 0;
  std::size_t firings_ = 0;  // Since the last event from outside.
  bool has_warned_ = false;
  std::vector<bool> is_reported_;  // By stack, so that a loop which a timer starts again and again is named once.
};

// As it is if it is one plain word, and otherwise as a JSON string, so that a trace's line stays one.
std::string traced_name(const std::string& name);

}  // namespace sindarin::wired
