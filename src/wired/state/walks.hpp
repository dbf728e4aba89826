#pragma once

#include <deque>

#include "wired/state/room_state.hpp"
#include "wired/state/way_finder.hpp"

namespace sindarin::wired {

inline constexpr Duration step_time = std::chrono::milliseconds(500);

struct Walk {
  Way way;  // Empty for one who stands.
  Point goal;
  Duration due{};
  int waits = 0;  // For somebody to get out of the way, since the last step.
  MemoryShare share;
};

// Who is walking, and whose step is next. All steps take the same time, so a plain queue keeps them in order.
class Walks {
 public:
  [[nodiscard]] bool is_walking(std::uint32_t slot) const { return slot < walks_.size() && !walks_[slot].way.empty(); }
  // Of one who is walking.
  [[nodiscard]] Walk& of(Holder user) { return walks_[user.slot]; }

  // One who is walking already keeps their beat.
  void start(Holder user, Point goal, Way way, Duration now) {
    const bool was_standing = !is_walking(user.slot);
    if (user.slot >= walks_.size()) walks_.resize(user.slot + 1);
    Walk& walk = walks_[user.slot];
    walk.share.set(way.capacity());
    walk.way = std::move(way);
    walk.goal = goal;
    if (!was_standing) return;
    walk.waits = 0;
    book_step(user.slot, now);
  }
  void end(Holder user) {
    if (is_walking(user.slot)) walks_[user.slot].way.clear();
  }
  // A walk that is ended and started again at one instant finds its step still booked.
  void book_step(std::uint32_t slot, Duration now) {
    if (std::exchange(walks_[slot].due, now + step_time) != now + step_time) steps_.emplace_back(now + step_time, slot);
  }

  [[nodiscard]] std::optional<Duration> next_due() const {
    return steps_.empty() ? std::nullopt : std::optional(steps_.front().first);
  }
  // The slot of the user whose step that is. Nothing if their walk has ended meanwhile.
  std::optional<std::uint32_t> take_step() {
    const auto [due, slot] = steps_.front();
    steps_.pop_front();
    return is_walking(slot) && walks_[slot].due == due ? std::optional(slot) : std::nullopt;
  }

 private:
  std::vector<Walk> walks_;  // By slot.
  std::deque<std::pair<Duration, std::uint32_t>> steps_;
};

}  // namespace sindarin::wired
