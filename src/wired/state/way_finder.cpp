#include "wired/state/way_finder.hpp"

namespace sindarin::wired {

void WayFinder::start_afresh(const Region& area) {
  for (const std::uint32_t cell : reached_) arrivals_[cell] = 0;
  reached_.clear();
  for (std::vector<Lead>& leads : leads_) leads.clear();
  area_ = {.width = area.width, .height = area.height};
  if (const auto cells = static_cast<std::size_t>(area.width * area.height); cells > arrivals_.size()) {
    share_.set(cells * (1 + sizeof(std::uint32_t)));
    arrivals_.resize(cells);
  }
}

void WayFinder::reach(Point tile, Direction step) {
  reached_.push_back(static_cast<std::uint32_t>(cell_of(tile)));
  arrivals_[cell_of(tile)] = static_cast<std::uint8_t>(static_cast<int>(step) + 1);
}

// The last to be added is tried first, so of equal ways, the one that heads for the goal is found.
void WayFinder::add_leads(Point tile, Point goal) {
  const Direction ahead = heading(tile, goal);
  const std::uint64_t steps_left = steps_between(tile, goal);
  for (const int turn : {4, -3, 3, -2, 2, -1, 1, 0}) {
    const Direction step = turned(ahead, turn);
    const Point next{tile.x + stride_of(step).x, tile.y + stride_of(step).y};
    if (!area_.contains(next) || arrivals_[cell_of(next)] != 0) continue;
    leads_.at(steps_between(next, goal) + 1 - steps_left)
        .push_back({static_cast<std::int16_t>(next.x), static_cast<std::int16_t>(next.y), step});
  }
}

Way WayFinder::find(const Region& area, Point start, Point goal, const MayStep& may_step) {
  start_afresh(area);
  const Point from{start.x - area.x, start.y - area.y};
  const Point to{goal.x - area.x, goal.y - area.y};
  reach(from, Direction::Up);
  add_leads(from, to);
  while (arrivals_[cell_of(to)] == 0) {
    if (std::ranges::all_of(leads_, [](const std::vector<Lead>& leads) { return leads.empty(); })) return {};
    while (leads_.front().empty()) std::ranges::rotate(leads_, leads_.begin() + 1);
    const auto [x, y, step] = leads_.front().back();
    leads_.front().pop_back();
    if (arrivals_[cell_of({x, y})] != 0 || !may_step(step, {area.x + x, area.y + y})) continue;
    reach({x, y}, step);
    add_leads({x, y}, to);
  }
  Way way;
  for (Point tile = to; tile != from; tile = tile - stride_of(way.back()))
    way.push_back(static_cast<Direction>(arrivals_[cell_of(tile)] - 1));
  return way;
}

}  // namespace sindarin::wired
