#include "wired/state/tile_index.hpp"

#include <utility>

namespace sindarin::wired {

void TileIndex::lift(std::uint32_t slot, Point tile) {
  const Link link = std::exchange(links_[slot], {});
  if (link.next != none) links_[link.next].previous = link.previous;
  if (link.previous != none) {
    links_[link.previous].next = link.next;
  } else if (link.next != none) {
    firsts_[tile] = link.next;
  } else {
    firsts_.erase(tile);
    if (bounds_ && (tile.x == bounds_->least.x || tile.x == bounds_->most.x || tile.y == bounds_->least.y ||
                    tile.y == bounds_->most.y))
      bounds_.reset();
  }
}

void TileIndex::put(std::uint32_t slot, std::optional<Point> tile) {
  if (slot >= links_.size()) links_.resize(slot + 1);
  if (const std::optional<Point> old = links_[slot].tile) lift(slot, *old);
  if (!tile) return;
  std::uint32_t& first = firsts_.try_emplace(*tile, none).first->second;
  if (first != none) links_[first].previous = slot;
  links_[slot] = {.tile = tile, .next = std::exchange(first, slot)};
  if (bounds_) bounds_->include(*tile);
}

void TileIndex::stretch(Bounds& bounds) {
  if (firsts_.empty()) return;
  if (!bounds_) {
    Bounds all{firsts_.begin()->first, firsts_.begin()->first};
    for (const Link& link : links_) {
      if (link.tile) all.include(*link.tile);
    }
    bounds_ = all;
  }
  bounds.include(bounds_->least);
  bounds.include(bounds_->most);
}

}  // namespace sindarin::wired
