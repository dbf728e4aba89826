#pragma once

#include <atomic>
#include <future>
#include <set>

#include "base/values/window.hpp"

namespace sindarin::wayland {

// A Wayland program gets each keymap in its place among the keys. An X11 program fetches it when it comes to a key, and
// by then a spare key may mean something else.
class LateReaders {
 public:
  // A spare key has gone to that X11 window.
  void add(WindowId window);
  // Never waits. Throws a Failure if one of them has hung.
  bool have_caught_up();

 private:
  std::set<std::uint32_t> windows_;
  std::future<void> answer_;
  std::shared_ptr<int> interest_;  // The asking goes on while this is kept.
};

}  // namespace sindarin::wayland
