#include <unordered_set>

#include "base/limits.hpp"
#include "wired/effects/act.hpp"
#include "wired/effects/messages.hpp"

namespace sindarin::wired {
namespace {

// Those at the front go first, so that a row moves as one.
std::vector<Act::Target> front_first(const Act& act) {
  std::vector<Act::Target> targets = act.targets();
  const auto direction = act.box.chosen<Direction>();
  if (direction == Direction::Random) return targets;
  const Point stride = stride_of(direction);
  const Scope scope = act.stage.room.scope_of(act.box);
  std::ranges::stable_sort(targets, {}, [&](const Act::Target& target) {
    const Point tile = act.state.tile_of(scope, target.holder);
    const auto lag = [](Int step, Int at) { return step > 0 ? ~at : at * -step; };
    return std::pair(lag(stride.x, tile.x), lag(stride.y, tile.y));
  });
  return targets;
}

// How the furni or users of one effect get about.
class Mover {
 public:
  explicit Mover(const Act& act) : act_(act), state_(act.state), scope_(act.stage.room.scope_of(act.box)) {
    const Box* const physics = scope_ == Scope::Furni ? act.addon(BoxId::Physics) : nullptr;
    passes_users_ = physics != nullptr && physics->is_on(Parameter::ThroughUsers);
    passes_furni_ = physics != nullptr && physics->is_on(Parameter::ThroughFurni);
  }

  void slide(const Act::Target& target) {
    const Int distance = act_.box.has(Parameter::Distance) ? target.number : 1;
    if (distance < 1 || distance > limits::floor_side) {
      act_.skip(target.holder, msg::skip_bad_distance(distance));
      return;
    }
    auto direction = act_.box.chosen<Direction>();
    if (direction == Direction::Random)
      direction = static_cast<Direction>(act_.stage.random.up_to(direction_count - 1));
    Point tile = start_ = state_.tile_of(scope_, target.holder);
    Int gone = 0;
    for (; gone < distance && is_open(tile, direction); ++gone) tile = tile + stride_of(direction);
    if (gone > 0) put(target.holder, tile);
    if (gone < distance) bump(target.holder, direction);
  }

  // Along the longer side of the gap if it can, and otherwise along the shorter.
  void chase_or_flee(Holder furni, Point quarry) {
    const Point tile = start_ = state_.tile_of(Scope::Furni, furni);
    const bool flees = act_.box.id() == BoxId::Flee;
    if (tile == quarry && !flees) {
      hit(furni, tile);
      return;
    }
    std::vector<Direction> choices;
    for (const Direction step : {Direction::Right, Direction::Left, Direction::Down, Direction::Up}) {
      const Point next = tile + stride_of(step);
      const bool is_nearer =
          gap(next.x, quarry.x) < gap(tile.x, quarry.x) || gap(next.y, quarry.y) < gap(tile.y, quarry.y);
      if (is_nearer != flees) choices.push_back(step);
    }
    if (gap(tile.y, quarry.y) > gap(tile.x, quarry.x))
      std::ranges::stable_partition(choices, [](Direction step) { return stride_of(step).y != 0; });
    const auto step = std::ranges::find_if(
        choices, [&](Direction each) { return is_open(tile, each) || (!flees && tile + stride_of(each) == quarry); });
    if (step != choices.end() && is_open(tile, *step)) {
      put(furni, tile + stride_of(*step));
    } else {
      bump(furni, step != choices.end() ? *step : choices.front());
    }
  }

  // Users are no obstacle to a jump.
  void jump(Holder furni, Point tile) {
    if (tile == state_.tile_of(Scope::Furni, furni)) {
      act_.skip(furni, msg::skip_already_there());
    } else if (const std::optional<Message> objection =
                   passes_furni_ ? std::nullopt : act_.stage.objection_to(tile, furni)) {
      act_.skip(furni, *objection);
    } else {
      put(furni, tile);
    }
  }

  // Once all the furni have moved, so that it is known what is still under each rider.
  void bring_riders() const {
    for (const Ride& ride : rides_) {
      for (const Holder rider : ride.riders)
        act_.stage.carry_user(rider, ride.to, ride.underfoot, &act_.firing, act_.box.span);
    }
  }

 private:
  struct Ride {
    Point to;
    Holders riders;
    Holders underfoot;
  };

  // Riders count as being where they are going, and are not in the way of the pile that they came from.
  [[nodiscard]] bool has_users(Point tile) const {
    if (passes_users_) return false;
    const auto landing = origins_.find({tile.x, tile.y});
    return (landing != origins_.end() && landing->second != start_) ||
           state_.tiles().users.any_on(tile, [this](std::uint32_t slot) { return !riding_.contains(slot); });
  }

  [[nodiscard]] bool is_open(Point from, Direction step) const {
    const std::optional<Point> tile = beside(from, step);
    return tile && act_.stage.room.has_tile(*tile) && (passes_furni_ || !state_.tiles().is_walled(step, *tile)) &&
           !has_users(*tile);
  }

  void take_riders(Point from, Point to) {
    Holders riders = state_.those_on(Scope::User, from);
    std::erase_if(riders, [this](Holder rider) { return !riding_.insert(rider.slot).second; });
    if (riders.empty()) return;
    rides_.push_back({.to = to, .riders = std::move(riders), .underfoot = state_.those_on(Scope::Furni, from)});
    origins_.emplace(std::pair(to.x, to.y), from);
  }

  void put(Holder holder, Point tile) {
    if (scope_ == Scope::User) {
      act_.stage.move_user(holder, tile, &act_.firing, act_.box.span);
      return;
    }
    if (act_.addon(BoxId::CarryUsers) != nullptr) take_riders(state_.tile_of(scope_, holder), tile);
    state_.move(scope_, holder, tile);
    act_.stage.narrator.tell_tile(Event::Moved, scope_, holder, act_.box.span);
  }

  void bump(Holder holder, Direction step) const {
    const Point tile = state_.tile_of(scope_, holder) + stride_of(step);
    if (scope_ == Scope::Furni && act_.box.id() != BoxId::Flee && has_users(tile) &&
        !origins_.contains({tile.x, tile.y})) {
      hit(holder, tile);
    } else if (act_.stage.narrator.is_heard()) {
      const Message otherwise = has_users(tile) ? msg::user_in_the_way(to_text(tile)) : msg::skip_no_way(to_text(tile));
      act_.skip(holder, act_.stage.objection_to(tile).value_or(otherwise));
    }
  }

  void hit(Holder furni, Point tile) const {
    Stage& stage = act_.stage;
    const TriggerIndex::Stacks stacks = stage.triggers.on_collision(state_.model_of(furni));
    for (const Holder user : state_.those_on(Scope::User, tile)) {
      if (stage.narrator.is_heard())
        stage.narrator.tell(
            Event::Hit,
            to_message(stage.narrator.name_of(Scope::Furni, furni) + " " + stage.narrator.name_of(Scope::User, user)),
            act_.box.span);
      stage.queue.add(stacks, {.user = user, .furni = furni}, &act_.firing);
    }
  }

  const Act& act_;
  RoomState& state_;
  Scope scope_;
  bool passes_users_ = false;
  bool passes_furni_ = false;
  Point start_;  // Of the one that is moving.
  std::vector<Ride> rides_;
  std::unordered_set<std::uint32_t> riding_;
  std::map<std::pair<Int, Int>, Point> origins_;  // Of the rides, by where they end.
};

// Of equals, the one who came first.
std::optional<Point> nearest_user(RoomState& state, Point tile) {
  std::optional<Point> nearest;
  const auto farness = [tile](Point other) {
    return std::pair(steps_between(tile, other), std::min(gap(tile.x, other.x), gap(tile.y, other.y)));
  };
  for (const Holder user : state.users()) {
    const Point other = state.tile_of(Scope::User, user);
    if (!nearest || farness(other) < farness(*nearest)) nearest = other;
  }
  return nearest;
}

}  // namespace

void teleport(const Act& act) {
  const std::vector<Act::Target> users = act.targets();
  const std::vector<Point> places = users.empty() ? std::vector<Point>() : act.places();
  for (std::size_t i = 0; i < users.size() && !places.empty(); ++i) {
    const bool is_random = places.size() > 1 && !act.box.is_on(Parameter::InTurn);
    const Point tile = places[is_random ? static_cast<std::size_t>(act.stage.random.up_to(std::ssize(places) - 1))
                                        : i % places.size()];
    if (tile == act.state.tile_of(Scope::User, users[i].holder)) {
      act.stage.walks.end(users[i].holder);
      act.skip(users[i].holder, msg::skip_already_there());
    } else {
      act.stage.move_user(users[i].holder, tile, &act.firing, act.box.span);
    }
  }
}

void slide(const Act& act) {
  Mover mover(act);
  for (const Act::Target& target : front_first(act)) {
    act.stage.listener.check_for_stop();
    mover.slide(target);
  }
  mover.bring_riders();
}

void put_furni_at_places(const Act& act) {
  const std::vector<Act::Target> furni = act.targets();
  const std::vector<Point> places = furni.empty() ? std::vector<Point>() : act.places();
  Mover mover(act);
  for (std::size_t i = 0; i < furni.size() && !places.empty(); ++i)
    mover.jump(furni[i].holder, places[i % places.size()]);
  mover.bring_riders();
}

void chase_or_flee(const Act& act) {
  Mover mover(act);
  for (const auto& [furni, sight] : act.targets()) {
    act.stage.listener.check_for_stop();
    const Point tile = act.state.tile_of(Scope::Furni, furni);
    const std::optional<Point> user = nearest_user(act.state, tile);
    if (user && (!act.box.has(Parameter::Distance) || std::cmp_less_equal(steps_between(tile, *user), sight))) {
      mover.chase_or_flee(furni, *user);
    } else {
      act.skip(furni, msg::skip_nobody_in_sight());
    }
  }
  mover.bring_riders();
}

}  // namespace sindarin::wired
