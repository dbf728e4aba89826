#pragma once

#include "runtime/services/onlooker.hpp"
#include "runtime/tasks/task.hpp"
#include "runtime/timeline/timeline.hpp"

namespace sindarin {

// Tells an onlooker which statements the tasks are at. A handler that only waits for its trigger is at none, but one
// that has come and gone between two tellings is in the second.
class Whereabouts {
 public:
  Whereabouts(Onlooker& onlooker, Timeline& timeline) : onlooker_(onlooker), timeline_(timeline) {}

  // At each suspension of its machine. True if it is a `when` whose condition has just come true.
  bool note(const Task& task, const Suspension& request);
  void note_end(const Task& task);

 private:
  struct Trail {
    CodePlace place{};
    std::optional<std::uint32_t> handler_start;
    bool is_there = false;
    bool is_untold = false;
    // Of a `when`, which is a loop of two waits.
    bool is_armed = false;
    bool awaits_truth = false;
  };

  Trail& trail_of(const Task& task);
  void move(Trail& trail, CodePlace place);
  void tell_soon();
  void tell();

  Onlooker& onlooker_;
  Timeline& timeline_;
  std::vector<Trail> trails_;  // By task.
  Onlooker::Lines told_;
  Duration next_telling_{};
  bool is_telling_due_ = false;
};

}  // namespace sindarin
