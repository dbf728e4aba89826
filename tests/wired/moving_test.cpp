// Walks against a plain search, and rooms made of every box at random.
#include <gmock/gmock.h>

#include <deque>
#include <set>

#include "base/files/files.hpp"
#include "base/text/text.hpp"
#include "support/process.hpp"
#include "support/property.hpp"
#include "wired/engine/engine.hpp"

namespace sindarin::test {
namespace {

using Tile = std::pair<std::int64_t, std::int64_t>;

struct Maze {
  int side = 2 + any_below(9);
  std::set<Tile> solids;
  std::set<Tile> users;

  [[nodiscard]] Tile any_tile() const { return {any_below(side), any_below(side)}; }
  [[nodiscard]] bool allows(Tile from, Tile to) const {
    const auto [x, y] = to;
    const bool is_squeeze = solids.contains({from.first, y}) && solids.contains({x, from.second});
    return std::max(std::abs(x - from.first), std::abs(y - from.second)) == 1 && x >= 0 && y >= 0 && x < side &&
           y < side && !solids.contains(to) && !users.contains(to) && !is_squeeze;
  }
  // 0 if there is no way.
  [[nodiscard]] int fewest_steps(Tile goal) const {
    std::map<Tile, int> steps = {{{0, 0}, 0}};
    for (std::deque<Tile> waiting = {{0, 0}}; !waiting.empty(); waiting.pop_front()) {
      const Tile from = waiting.front();
      for (int i = 0; i < 9; ++i) {
        const Tile to{from.first + (i % 3) - 1, from.second + (i / 3) - 1};
        if (allows(from, to) && steps.emplace(to, steps[from] + 1).second) waiting.push_back(to);
      }
    }
    return steps[goal];
  }
};

TEST(RoomWalks, AreAsShortAsAPlainSearchFinds) {
  check_property(400, [] {
    Maze maze;
    std::string text = "room(width: " + std::to_string(maze.side) + ", height: " + std::to_string(maze.side) + ")\n";
    for (int count = any_below(maze.side * maze.side / 2); count > 0; --count) {
      const Tile tile = maze.any_tile();
      if (tile == Tile{} || maze.solids.contains(tile) || maze.users.contains(tile)) continue;
      if ((count % 4 == 0 ? maze.users : maze.solids).insert(tile).second && count % 4 != 0)
        text += "furni f" + std::to_string(count) + "(x: " + std::to_string(tile.first) +
                ", y: " + std::to_string(tile.second) + ", solid: true)\n";
    }
    const wired::Room room("r.wired", text);
    Random random(1);
    wired::Engine engine(room, {}, random, {});
    for (const auto& [x, y] : maze.users) {
      engine.enter(to_text(Point{x, y}));
      engine.walk(to_text(Point{x, y}), {x, y});
    }
    engine.enter("ana");
    const Tile goal = maze.any_tile();
    engine.go("ana", {goal.first, goal.second});
    int steps = 0;
    Tile at;
    for (std::optional<Duration> due = engine.next_due(); due; due = engine.next_due()) {
      engine.advance_to(*due);
      const Tile next{engine.position("ana").x, engine.position("ana").y};
      if (next == at) continue;
      RC_ASSERT(maze.allows(std::exchange(at, next), next));
      RC_ASSERT(*due == ++steps * wired::step_time);
    }
    RC_ASSERT(steps == maze.fewest_steps(goal));
    RC_ASSERT(at == (steps > 0 ? goal : Tile{}));
  });
}

TEST(RoomWalks, ACrowdNeverSharesATileAndAlwaysSettles) {
  check_property(100, [] {
    const wired::Room room(
        "r.wired", "room(width: 6, height: 6)  furni a(x: 2, y: 3, solid: true)  furni b(x: 3, y: 3, solid: true)");
    Random random(1);
    wired::Engine engine(room, {}, random, {});
    const int count = 2 + any_below(17);
    for (int i = 0; i < count; ++i) {
      engine.enter(std::to_string(i));
      engine.walk(std::to_string(i), {i % 6, i / 6});
    }
    for (int i = 0; i < count; ++i) engine.go(std::to_string(i), {any_below(6), any_below(6)});
    for (std::optional<Duration> due = engine.next_due(); due; due = engine.next_due()) {
      RC_ASSERT(*due < std::chrono::minutes(2));
      engine.advance_to(*due);
      std::set<Tile> taken = {{2, 3}, {3, 3}};
      for (int i = 0; i < count; ++i) {
        const Point tile = engine.position(std::to_string(i));
        RC_ASSERT(room.has_tile(tile) && taken.insert({tile.x, tile.y}).second);
      }
    }
  });
}

std::string any_value(wired::Parameter parameter) {
  using Takes = wired::ParameterType::Takes;
  switch (type_of(parameter).takes) {
    case Takes::Variable: return any_of<std::string>({"g", "p", "f", "c", "@state", "@position.x"});
    case Takes::Reference: return any_of<std::string>({"1", "2", "g", "p"});
    case Takes::Number: return "2";
    case Takes::Choice:
      return std::string(
          choices_of(parameter)[static_cast<std::size_t>(any_below(static_cast<int>(choices_of(parameter).size())))]
              .name);
    case Takes::Flag: return any_of<std::string>({"true", "false"});
    case Takes::Text: return any_of<std::string>({"\"go\"", "\"$(username) $(furni_name) $(p) $(f)\""});
    case Takes::Name: return "go";
    case Takes::StackName: return "s0";
    case Takes::Area: return "[0, 0, 3, 2]";
    case Takes::Tile: return "[2, 1]";
    case Takes::Duration: return "700 msec";
    case Takes::FurniList: return any_of<std::string>({"{a}", "{b, a}", "{wall, b}"});
  }
  return "";
}

std::string any_box(wired::BoxKind kind, Random& random) {
  std::vector<const wired::BoxType*> types;
  for (const wired::BoxType& type : wired::all_boxes()) {
    if (type.kind == kind) types.push_back(&type);
  }
  const wired::BoxType& type = *types[static_cast<std::size_t>(random.up_to(std::ssize(types) - 1))];
  std::string arguments;
  for (const wired::Parameter parameter : type.parameters) {
    const bool is_usual = parameter == wired::Parameter::Furni || parameter == wired::Parameter::Value;
    if (std::ranges::count(type.required, parameter) > 0 || random.up_to(9) < (is_usual ? 8 : 2))
      add_to_list(arguments, std::string(type_of(parameter).name) + ": " + any_value(parameter));
  }
  return type.full_name() + "(" + arguments + ")\n";
}

// Boxes that would be errors are left out.
std::string any_room() {
  using enum wired::BoxKind;
  Random random(static_cast<std::uint64_t>(any_below(1'000'000)));
  std::string text =
      "room(width: 4, height: 3)  variable g(scope: global, value: 1)  variable p(scope: user)  variable f(scope: "
      "furni)\n"
      "variable c(scope: context)  furni a(x: 1, y: 0, type: go) { f: 1 }  furni b(x: 2, y: 0)  furni wall(x: 1, y: 1, "
      "solid: true)\n";
  for (int stack = 0; stack < 4; ++stack) {
    text += "stack s" + std::to_string(stack) +
            " { trigger.user_says(text: \"go\")  addon.execution_limit(times: 9, every: 1)\n";
    for (const wired::BoxKind kind : {Trigger, Selector, Selector, Condition, Addon, Effect, Effect, Effect, Effect}) {
      const std::string box = any_box(kind, random);
      // Nothing limits the runs of what goes on when the conditions fail.
      const bool is_wanted = (kind == Effect || random.up_to(1) == 0) &&
                             (box.find("otherwise: true") == std::string::npos || box.starts_with("effect.log"));
      if (is_wanted && wired::Room("r.wired", text + box + "}").errors.empty()) text += box;
    }
    text += "}\n";
  }
  return text;
}

void do_a_bit_of_everything(wired::Engine& engine) {
  const wired::RoomState& state = engine.state();
  engine.start();
  for (int round = 0; round < 6; ++round) {
    const std::string user = round % 2 == 0 ? "ana" : "bea";
    const std::array<std::function<void()>, 5> deeds = {
        [&] { engine.go(user, {3 - (round % 4), round % 3}); }, [&] { engine.say(user, "go 2"); },
        [&] { engine.act(user, "go"); }, [&] { engine.click_tile(user, {1, 0}); }, [&] { engine.click(user, user); }};
    if (!state.find_user(user)) engine.enter(user);
    for (const auto& deed : deeds) {
      if (state.find_user(user)) deed();
    }
    engine.advance_to(std::chrono::seconds(round + 1));
  }
}

// Where everything ends up, and its values.
std::string outcome_of(const wired::Room& room, wired::Listener listener) {
  Random random(1);
  wired::Engine engine(room, {}, random, std::move(listener));
  do_a_bit_of_everything(engine);
  wired::RoomState& state = engine.state();
  std::string outcome = std::to_string(state.value_of(wired::FirstDeclared));
  for (const wired::Scope scope : {wired::Scope::Furni, wired::Scope::User}) {
    const wired::Holders all = state.all(scope);
    RC_ASSERT(std::ssize(all) == state.value_of(scope == wired::Scope::User ? wired::UserCount : wired::FurniCount));
    std::size_t indexed = 0;
    for (int tile = 0; tile < 12; ++tile) indexed += state.those_on(scope, {tile % 4, tile / 4}).size();
    RC_ASSERT(indexed == all.size());
    for (const wired::Holder holder : all) {
      RC_ASSERT(std::ranges::count(state.those_on(scope, state.tile_of(scope, holder)), holder) == 1);
      for (wired::VariableId id = 0; id < room.variables.size(); ++id) {
        const wired::Int* const value =
            room.variables[id].scope == scope ? state.column(id).find(holder.slot) : nullptr;
        add_to_list(outcome, value != nullptr ? std::to_string(*value) : "-");
      }
    }
  }
  return outcome;
}

TEST(RoomProperties, AnyBoxesKeepAllOnTheFloorAndExplainingChangesNothing) {
  check_property(60, [] {
    const std::string text = any_room();
    RC_LOG() << text;
    const wired::Room room("r.wired", text);
    RC_ASSERT(outcome_of(room, {}) == outcome_of(room, {.explain = [](const wired::Explanation&) {}}));
  });
}

TEST(RoomBoxes, EachIsDeclaredInItsPlaceAndHasACase) {
  std::string all;
  for (const char* file : {"tests/cases/wired.txt", "tests/cases/wired-rules.txt", "tests/cases/wired-boxes.txt"})
    all += read_file(project_path(file));
  for (const wired::BoxType& box : wired::all_boxes()) {
    EXPECT_NE(all.find(box.full_name() + "("), std::string::npos) << box.full_name();
    EXPECT_EQ(&type_of(box.id), &box) << box.full_name();
  }
}

}  // namespace
}  // namespace sindarin::test
