#pragma once

#include <functional>
#include <vector>

#include "base/memory_limit.hpp"
#include "wired/state/tiles.hpp"

namespace sindarin::wired {

// The steps of a way, from its last to its first.
using Way = std::vector<Direction>;

// Finds shortest ways by A*. It keeps its memory between searches, so a search costs only the tiles that it visits.
class WayFinder {
 public:
  // Whether a walker may take that step, which ends on that tile.
  using MayStep = std::function<bool(Direction step, Point tile)>;

  // Within `area`, which holds both ends. They must differ. Empty if there is no way.
  Way find(const Region& area, Point start, Point goal, const MayStep& may_step);

 private:
  struct Lead {
    std::int16_t x;
    std::int16_t y;
    Direction step;
  };

  void start_afresh(const Region& area);
  [[nodiscard]] std::size_t cell_of(Point tile) const {
    return static_cast<std::size_t>((tile.y * area_.width) + tile.x);
  }
  void reach(Point tile, Direction step);
  void add_leads(Point tile, Point goal);

  Region area_;                         // From here on, tiles count from its corner.
  std::vector<std::uint8_t> arrivals_;  // By cell: 0, or one more than the step that reached it.
  std::vector<std::uint32_t> reached_;
  // A step lengthens the best case of a way by 0, 1 or 2, so three lists stand in for a heap.
  std::array<std::vector<Lead>, 3> leads_;
  MemoryShare share_;
};

}  // namespace sindarin::wired
