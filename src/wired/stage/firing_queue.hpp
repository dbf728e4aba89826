#pragma once

#include <deque>

#include "wired/stage/firing.hpp"
#include "wired/stage/listener.hpp"

namespace sindarin::wired {

// The firings that wait their turn within one event, and the limits that make every event end.
class FiringQueue {
 public:
  FiringQueue(const Room& room, const Listener& listener)
      : room_(room), listener_(listener), is_reported_(room.stacks.size()) {}

  // A copy of `model` for each stack. `cause` is the firing that sets them off, if one does.
  void add(std::span<const std::uint32_t> stacks, const Firing& model, Firing* cause = nullptr);
  [[nodiscard]] std::size_t size() const { return waiting_.size(); }
  // Puts those that were added since it had that size into the order of the file.
  void sort_from(std::size_t size);
  // Nothing once it is empty.
  std::optional<Firing> take();
  void end_event();

 private:
  void count_pass(Firing& firing, std::uint32_t loop) const;
  void cut_short(std::uint32_t stack, const Message& why);

  const Room& room_;
  const Listener& listener_;
  std::deque<Firing> waiting_;
  std::size_t firings_ = 0;  // Since the last event from outside.
  bool has_warned_ = false;
  std::vector<bool> is_reported_;  // By stack, so that a loop which a timer starts again and again is named once.
};

}  // namespace sindarin::wired
