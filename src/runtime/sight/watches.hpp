#pragma once

#include <cstddef>
#include <map>
#include <set>
#include <utility>
#include <vector>

#include "base/values/geometry.hpp"

namespace sindarin {

// Tells apart those who wait for the screen. It means nothing else here.
using WatcherId = std::size_t;

// What each waiting condition has read of the screen, and which of them a change has touched since.
class Watches {
 public:
  void note_read(WatcherId watcher, const Region& region);
  void note_change(const Region& change);
  void forget(WatcherId watcher);
  [[nodiscard]] bool empty() const { return watches_.empty(); }

  // Each comes once, until it has been forgotten and has read again.
  std::set<WatcherId> take_touched() { return std::exchange(touched_, {}); }

 private:
  struct Watch {
    std::vector<Region> regions;
    bool is_touched = false;
  };

  std::map<WatcherId, Watch> watches_;
  std::set<WatcherId> touched_;
};

}  // namespace sindarin
