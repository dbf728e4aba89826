#pragma once

#include <optional>
#include <tuple>
#include <unordered_map>
#include <vector>

#include "base/values/geometry.hpp"

namespace sindarin::wired {

// Which slots are on each tile. A move costs the same however many share a tile.
class TileIndex {
 public:
  struct Bounds {
    Point least;
    Point most;

    void include(Point tile) {
      least = {std::min(least.x, tile.x), std::min(least.y, tile.y)};
      most = {std::max(most.x, tile.x), std::max(most.y, tile.y)};
    }
  };

  // With no tile, it is taken off the floor.
  void put(std::uint32_t slot, std::optional<Point> tile);

  // Asks of each slot on the tile, in no set order, until the answer is yes.
  template <typename Test>
  [[nodiscard]] bool any_on(Point tile, const Test& test) const {
    const auto first = firsts_.find(tile);
    for (std::uint32_t slot = first == firsts_.end() ? none : first->second; slot != none; slot = links_[slot].next) {
      if (test(slot)) return true;
    }
    return false;
  }
  template <typename Visit>
  void each_on(Point tile, const Visit& visit) const {
    std::ignore = any_on(tile, [&](std::uint32_t slot) {
      visit(slot);
      return false;
    });
  }
  [[nodiscard]] bool is_taken(Point tile) const { return !firsts_.empty() && firsts_.contains(tile); }
  // Grows `bounds` to hold every tile that is taken.
  void stretch(Bounds& bounds);

 private:
  static constexpr std::uint32_t none = UINT32_MAX;
  struct Link {
    std::optional<Point> tile;
    std::uint32_t previous = none;
    std::uint32_t next = none;
  };
  struct Hash {
    std::size_t operator()(Point tile) const noexcept {
      return (static_cast<std::size_t>(tile.y) * 0x9E3779B97F4A7C15U) + static_cast<std::size_t>(tile.x);
    }
  };

  void lift(std::uint32_t slot, Point tile);

  std::vector<Link> links_;
  std::unordered_map<Point, std::uint32_t, Hash> firsts_;
  std::optional<Bounds> bounds_;  // Forgotten when a tile at their edge is left empty.
};

}  // namespace sindarin::wired
