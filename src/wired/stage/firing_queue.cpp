#include "wired/stage/firing_queue.hpp"

#include <utility>

#include "base/limits.hpp"
#include "base/text/text.hpp"
#include "wired/stage/messages.hpp"

namespace sindarin::wired {

void FiringQueue::cut_short(std::uint32_t stack, const Message& why) {
  if (std::exchange(has_warned_, true) || is_reported_[stack]) return;
  is_reported_[stack] = true;
  const Stack& named = room_.stacks[stack];
  listener_.warn({.severity = Severity::Warning,
                  .place = room_.source.place(named.span),
                  .message = msg::firings_dropped(in_quotes(named.name), why)});
}

void FiringQueue::count_pass(Firing& firing, std::uint32_t loop) const {
  if (std::exchange(firing.is_in_passes, true)) return;
  if (firing.passes.use_count() != 1)
    firing.passes = std::make_shared<std::vector<std::uint8_t>>(
        firing.passes ? *firing.passes : std::vector<std::uint8_t>(room_.loop_sizes[loop]));
  ++(*firing.passes)[room_.stacks[firing.stack].place_in_loop];
}

void FiringQueue::add(std::span<const std::uint32_t> stacks, const Firing& model, Firing* cause) {
  for (const std::uint32_t stack : stacks) {
    if (firings_ == limits::firings_per_event) {
      cut_short(stack, msg::too_many_firings());
      return;
    }
    ++firings_;
    Firing& firing = waiting_.emplace_back(model);
    firing.stack = stack;
    // A chain that has left a loop can never come back to it.
    const std::optional<std::uint32_t> loop = room_.stacks[stack].loop;
    if (cause == nullptr || !loop || room_.stacks[cause->stack].loop != loop) continue;
    count_pass(*cause, *loop);
    firing.passes = cause->passes;
  }
}

void FiringQueue::sort_from(std::size_t size) {
  if (waiting_.size() > size + 1)
    std::ranges::stable_sort(waiting_.begin() + static_cast<std::ptrdiff_t>(size), waiting_.end(), {}, &Firing::stack);
}

std::optional<Firing> FiringQueue::take() {
  while (!waiting_.empty()) {
    listener_.check_for_stop();
    std::optional<Firing> next = std::move(waiting_.front());
    waiting_.pop_front();
    if (!next->passes || (*next->passes)[room_.stacks[next->stack].place_in_loop] < limits::passes_through_a_stack)
      return next;
    cut_short(next->stack, msg::too_many_passes());
  }
  return std::nullopt;
}

void FiringQueue::end_event() {
  if (!waiting_.empty()) waiting_.clear();
  firings_ = 0;
  has_warned_ = false;
}

}  // namespace sindarin::wired
