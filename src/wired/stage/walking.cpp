#include "wired/stage/walking.hpp"

#include "base/limits.hpp"
#include "wired/stage/messages.hpp"

namespace sindarin::wired {
namespace {

// How many beats a walker waits behind another: enough for a crowd at a door.
constexpr int most_waits = 10;

// Those who are walking will have moved on, so a way is planned only round those who stand.
class Walker {
 public:
  Walker(Stage& stage, Holder user)
      : stage_(stage), tiles_(stage.state.tiles()), user_(user), here_(stage.state.tile_of(Scope::User, user)) {}

  void start(Point goal) const {
    if (const std::optional<Message> objection = objection_to(goal)) {
      stop(*objection);
    } else if (goal == here_) {
      stage_.walks.end(user_);
    } else if (Way way = find_way(goal, false); way.empty()) {
      stop(msg::skip_no_way(to_text(goal)));
    } else {
      stage_.walks.start(user_, goal, std::move(way), stage_.now);
    }
  }

  void step() const {
    Walk& walk = stage_.walks.of(user_);
    // First, so that a search which is interrupted leaves the walk going.
    stage_.walks.book_step(user_.slot, stage_.now);
    if (!is_free(walk.way.back()) && !sidestep(walk.way) && !find_other_way(walk)) return;
    const Point next = after(here_, walk.way.back());
    walk.way.pop_back();
    walk.waits = 0;
    stage_.tread(BoxId::WalkOffFurni, user_, here_, nullptr);
    stage_.state.move(Scope::User, user_, next);
    stage_.narrator.tell_tile(Event::Moved, Scope::User, user_, {});
    const std::size_t earlier = stage_.queue.size();
    stage_.tread(BoxId::WalkOnFurni, user_, next, nullptr);
    if (walk.way.empty()) stage_.meet_neighbours(user_);
    stage_.queue.sort_from(earlier);
  }

 private:
  static Point after(Point tile, Direction step) { return tile + stride_of(step); }

  void stop(const Message& why) const {
    stage_.walks.end(user_);
    stage_.narrator.skip(worded("go", msg::a_walk), Scope::User, user_, why, {});
  }

  [[nodiscard]] std::optional<Message> objection_to(Point goal) const {
    if (stage_.state.value_of(UserFrozen, user_) != 0) return msg::skip_frozen();
    if (goal == here_) return std::nullopt;
    if (steps_between(here_, goal) > limits::floor_side) return msg::skip_too_far();
    if (has_bystander(goal)) return msg::user_in_the_way(to_text(goal));
    return stage_.objection_to(goal);
  }

  [[nodiscard]] bool has_bystander(Point tile) const {
    return tiles_.users.any_on(tile, [this](std::uint32_t slot) { return !stage_.walks.is_walking(slot); });
  }

  [[nodiscard]] bool is_free(Direction step) const {
    const std::optional<Point> tile = beside(here_, step);
    return tile && stage_.room.has_tile(*tile) && !tiles_.is_walled(step, *tile) && !tiles_.users.is_taken(*tile);
  }

  // Another two steps to the same tile, which saves a search.
  bool sidestep(Way& way) const {
    if (way.size() < 2) return false;
    Direction& second = way[way.size() - 2];
    const Point rejoining = after(after(here_, way.back()), second);
    for (const int turn : {1, -1, 2, -2}) {
      const Direction first = turned(way.back(), turn);
      const Point between = after(here_, first);
      if (steps_between(between, rejoining) != 1 || !is_free(first) ||
          tiles_.is_walled(heading(between, rejoining), rejoining))
        continue;
      way.back() = first;
      second = heading(between, rejoining);
      return true;
    }
    return false;
  }

  // Otherwise the walker waits a beat, or gives up.
  bool find_other_way(Walk& walk) const {
    const Point next = after(here_, walk.way.back());
    const bool may_clear =
        !tiles_.is_walled(walk.way.back(), next) && !has_bystander(next) && ++walk.waits <= most_waits;
    if (may_clear && (walk.waits == 1 || next == walk.goal)) return false;
    const bool is_goal_taken = tiles_.solids.is_taken(walk.goal) || (next == walk.goal && tiles_.users.is_taken(next));
    Way way = is_goal_taken ? Way() : find_way(walk.goal, true);
    if (way.empty() && may_clear) return false;
    if (!way.empty()) {
      stage_.walks.start(user_, walk.goal, std::move(way), stage_.now);
      return is_free(walk.way.back());
    }
    stop(is_goal_taken ? stage_.objection_to(walk.goal).value_or(msg::user_in_the_way(to_text(walk.goal)))
                       : msg::skip_no_way(to_text(walk.goal)));
    stage_.meet_neighbours(user_);
    return false;
  }

  [[nodiscard]] Region search_area(Point goal) const {
    if (stage_.room.floor) return *stage_.room.floor;
    TileIndex::Bounds all{goal, goal};
    tiles_.furni.stretch(all);
    tiles_.users.stretch(all);
    const Point reach{limits::floor_side, limits::floor_side};
    const Point first = here_ - reach;
    const Point last = here_ + reach;
    TileIndex::Bounds area{
        {std::max(saturating_sum(all.least.x, -1), first.x), std::max(saturating_sum(all.least.y, -1), first.y)},
        {std::min(saturating_sum(all.most.x, 1), last.x), std::min(saturating_sum(all.most.y, 1), last.y)}};
    area.include(here_);
    area.include(goal);
    return {area.least.x, area.least.y, area.most.x - area.least.x + 1, area.most.y - area.least.y + 1};
  }

  // Whoever is on the goal is dealt with at the last step.
  [[nodiscard]] Way find_way(Point goal, bool avoids_neighbours) const {
    std::uint32_t tried = 0;
    return stage_.way_finder.find(search_area(goal), here_, goal, [&](Direction step, Point tile) {
      if (++tried % 64 == 0) stage_.listener.check_for_stop();
      if (tiles_.is_walled(step, tile)) return false;
      if (tile == goal) return true;
      return avoids_neighbours && steps_between(here_, tile) == 1 ? !tiles_.users.is_taken(tile) : !has_bystander(tile);
    });
  }

  Stage& stage_;
  RoomState::Tiles& tiles_;
  Holder user_;
  Point here_;
};

}  // namespace

void start_walk(Stage& stage, Holder user, Point goal) {
  Walker(stage, user).start(goal);
}

void take_step(Stage& stage) {
  if (const std::optional<std::uint32_t> slot = stage.walks.take_step())
    Walker(stage, stage.state.holder_in(Scope::User, *slot)).step();
}

void jump(Stage& stage, Holder user, Point tile) {
  stage.walks.end(user);
  if (const Point left = stage.state.tile_of(Scope::User, user); left != tile)
    stage.tread(BoxId::WalkOffFurni, user, left, nullptr);
  stage.state.move(Scope::User, user, tile);
  const std::size_t earlier = stage.queue.size();
  stage.tread(BoxId::WalkOnFurni, user, tile, nullptr);
  stage.meet_neighbours(user);
  stage.queue.sort_from(earlier);
}

}  // namespace sindarin::wired
