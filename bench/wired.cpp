// The Wired engine beside Lua, and how its costs grow.
#include <fmt/format.h>
#include <malloc.h>

#include <stdexcept>

#include "report.hpp"
#include "support/process.hpp"
#include "wired/engine/engine.hpp"

namespace sindarin::bench {
namespace {

constexpr std::string_view scoring = R"(
variable points(scope: user)
stack welcome { trigger.user_enters()  effect.give_var(variable: points) }
stack score {
  trigger.signal(antenna: go)  selector.all_users()
  effect.change_var(variable: points, operation: add, value: 3, target: selector)
  effect.change_var(variable: points, operation: set_maximum, value: 500, target: selector)
})";

constexpr std::string_view scoring_in_lua = R"(
local users = {}
for i = 1, 100000 do users[i] = {points = 0} end
local start = os.clock()
for round = 1, 200 do
  for i = 1, #users do
    local user = users[i]
    local points = user.points
    if points then
      points = points + 3
      if points > 500 then points = 500 end
      user.points = points
    end
  end
end
print((os.clock() - start) * 1000, users[#users].points)
)";

struct Opened {
  explicit Opened(const std::string& text) : room("bench.wired", text) {
    if (!room.errors.empty()) throw std::runtime_error(room.diagnostics().front().message.english);
    engine.emplace(room, std::vector<wired::KeptValue>(), random, wired::Listener());
  }
  void admit(int users) {
    for (int i = 0; i < users; ++i) engine->enter(std::to_string(i));
  }
  double time_signals(int count) {
    const Stopwatch watch;
    for (int i = 0; i < count; ++i) engine->signal("go");
    return watch.milliseconds();
  }

  wired::Room room;
  Random random{1};
  std::optional<wired::Engine> engine;
};

void compare_with_lua() {
  std::vector<double> ours;
  std::vector<double> theirs;
  for (int run = 0; run < 7; ++run) {
    Opened opened{std::string(scoring)};
    opened.admit(100'000);
    ours.push_back(opened.time_signals(200) / 200);
    const std::string answer = test::Process({"lua5.4", "-e", std::string(scoring_in_lua)}).wait().output;
    if (!answer.ends_with(fmt::format("\t{}\n", *opened.engine->get("points", "99999"))))
      throw std::runtime_error("Lua gives " + answer);
    theirs.push_back(std::stod(answer) / 200);
  }
  print_header("A Wired stack beside Lua 5.4", {"Work", "Sindarin", "Lua", "Times as fast"});
  print_row({"Add and cap, for 100,000 users", fmt::format("{:.2f} ms", median(ours)),
             fmt::format("{:.2f} ms", median(theirs)), fmt::format("{:.2f}", median(theirs) / median(ours))});
}

std::string numbered(std::string_view pattern, int count) {
  std::string text;
  for (int i = 0; i < count; ++i) text += fmt::format(fmt::runtime(pattern), i);
  return text;
}

double allocated_mebibytes() {
  const struct mallinfo2 heap = mallinfo2();
  return static_cast<double>(heap.uordblks + heap.hblkhd) / (1 << 20);
}

// The work is timed from the room's text on.
void show_growth(const std::string& title, int size, const std::function<std::string(int)>& text_for,
                 const std::function<void(Opened&, int)>& work) {
  std::array<std::vector<double>, 2> times;
  std::array<double, 2> memory{};
  for (std::size_t run = 0; run < 10; ++run) {
    const int count = run % 2 == 0 ? size : 10 * size;
    const std::string text = text_for(count);
    const double before = allocated_mebibytes();
    const Stopwatch watch;
    Opened opened(text);
    work(opened, count);
    memory.at(run % 2) = allocated_mebibytes() - before;
    opened.engine->advance_to(std::chrono::hours(1));
    times.at(run % 2).push_back(watch.milliseconds());
  }
  print_row({title, fmt::format("{:.1f} ms, {:.1f} MiB", median(times[0]), memory[0]),
             fmt::format("{:.1f}", median(times[1]) / median(times[0])), fmt::format("{:.1f}", memory[1] / memory[0])});
}

void show_all_growth() {
  print_header("Ten times the size", {"Size", "Costs", "Time at ten times", "Memory at ten times"});
  const auto signal = [](Opened& opened, int /*count*/) { opened.time_signals(20); };
  show_growth(
      "10,000 users", 10'000, [](int) { return std::string(scoring); },
      [&](Opened& opened, int count) {
        opened.admit(count);
        signal(opened, count);
      });
  show_growth(
      "10,000 furni", 10'000,
      [](int count) {
        return numbered("furni f{0}(x: {0}, y: 0)\n", count) +
               "stack s { trigger.signal(antenna: go)  selector.furni_in_area(area: [0, 0, 999999, 1])"
               "  effect.change_var(variable: @state, operation: add, value: 1, target: selector) }";
      },
      signal);
  show_growth(
      "5,000 stacks", 5000,
      [](int count) {
        return "variable n(scope: global)\n" + numbered(
                                                   "stack s{} {{ trigger.signal(antenna: go)  "
                                                   "effect.change_var(variable: n, operation: add, value: 1) }}\n",
                                                   count);
      },
      signal);
  show_growth(
      "50,000 waiting delays", 50'000,
      [](int) {
        return "variable n(scope: global)  stack s { trigger.signal(antenna: go)"
               "  effect.change_var(variable: n, operation: add, value: 1, delay: 1 min) }";
      },
      [](Opened& opened, int count) { opened.time_signals(count); });
}

void show_indifference() {
  Opened alone{std::string(scoring)};
  Opened crowded(std::string(scoring) + numbered("stack s{0} {{ trigger.signal(antenna: other{0}) }}\n", 50'000));
  std::vector<double> ratios(7);
  for (double& ratio : ratios) ratio = crowded.time_signals(100'000) / alone.time_signals(100'000);
  print_header("Stacks that an event cannot trigger", {"Work", "Times as long as with none"});
  print_row({"A signal among 50,000 stacks with other antennas", fmt::format("{:.2f}", median(ratios))});
}

// Walls with gaps, a tile of the floor for each stack's furni, and stacks of the kinds that games are made of.
std::string busy_room(int side) {
  constexpr auto stacks = std::to_array<std::string_view>({
      "trigger.walk_on_furni(furni: {{f{0}}})  effect.give_score(value: 1)  effect.toggle_furni(target: triggering)",
      "trigger.walk_off_furni(furni: {{f{0}}})  condition.in_team(team: red)  effect.change_var(variable: n, "
      "operation: add, value: 1)"
      "  effect.join_team(team: red, otherwise: true)",
      "trigger.walk_on_furni(furni: {{f{0}}})  selector.users_near(distance: 2)  condition.selection_count(compare: "
      "at_least, value: 2)"
      "  effect.show_message(text: \"$(username) has company\")",
      "trigger.walk_on_furni(furni: {{f{0}}})  effect.set_visible(target: triggering, visible: false)"
      "  effect.set_visible(target: triggering, delay: 2 sec)",
      "trigger.periodic(every: 1 sec)  condition.furni_has_users(furni: {{f{0}}})  effect.toggle_furni(furni: "
      "{{f{0}}})",
  });
  std::string text = fmt::format("room(width: {0}, height: {0})  variable n(scope: global)\n", side);
  for (int made = 0, tile = 0; tile < side * side; ++tile) {
    const int x = tile % side;
    const int y = tile / side;
    if (x % 8 == 4 && y % 8 >= 3) {
      text += fmt::format("furni wall{}(x: {}, y: {}, solid: true)\n", tile, x, y);
    } else if (made < 2000 && std::int64_t{made} * side * side <= std::int64_t{tile} * 2100) {
      text += fmt::format("furni f{0}(x: {1}, y: {2})  stack s{0} {{ {3} }}\n", made, x, y,
                          fmt::format(fmt::runtime(stacks.at(static_cast<std::size_t>(made) % stacks.size())), made));
      ++made;
    }
  }
  return text;
}

struct Stroll {
  double milliseconds = 0;
  double steps_per_beat = 0;  // Of each user.
};

// For five minutes of the room's time, each user who stands is sent to a tile at random.
Stroll stroll(int side, int users) {
  constexpr int beats = 600;
  Opened opened(busy_room(side));
  if (opened.room.stacks.size() != 2000) throw std::runtime_error("the busy room lacks stacks");
  wired::Engine& engine = *opened.engine;
  wired::RoomState& state = engine.state();
  const auto any_tile = [&] { return Point{opened.random.up_to(side - 1), opened.random.up_to(side - 1)}; };
  opened.admit(users);
  std::vector<Point> tiles;
  for (int user = 0; user < users; ++user) {
    Point tile = any_tile();
    while (state.solid_on(tile) || state.tiles().users.is_taken(tile)) tile = any_tile();
    engine.walk(std::to_string(user), tiles.emplace_back(tile));
  }
  double steps = 0;
  const Stopwatch watch;
  for (int beat = 1; beat <= beats; ++beat) {
    for (const wired::Holder user : state.users()) {
      const Point tile = state.tile_of(wired::Scope::User, user);
      if (std::exchange(tiles[user.slot], tile) != tile) ++steps;
      if (!engine.next_step(user)) engine.go(state.name_of(wired::Scope::User, user), any_tile());
    }
    engine.advance_to(beat * wired::step_time);
  }
  return {.milliseconds = watch.milliseconds(), .steps_per_beat = steps / beats / users};
}

void show_walking() {
  print_header("Users who walk among 2,000 stacks",
               {"Floor", "Users", "Beats with a step", "Times as fast as real time", "Cost beside 200 users"});
  const std::vector<std::pair<int, int>> rooms = {{64, 200}, {64, 20}, {202, 2000}, {64, 2000}};
  std::vector<std::vector<double>> times(rooms.size());
  std::vector<Stroll> last(rooms.size());
  for (std::size_t run = 0; run < 5 * rooms.size(); ++run) {
    const std::size_t i = run % rooms.size();
    last[i] = stroll(rooms[i].first, rooms[i].second);
    times[i].push_back(last[i].milliseconds);
  }
  for (std::size_t i = 0; i < rooms.size(); ++i) {
    print_row({fmt::format("{0}×{0}", rooms[i].first), std::to_string(rooms[i].second),
               fmt::format("{:.0f}%", 100 * last[i].steps_per_beat), fmt::format("{:.0f}", 300'000 / median(times[i])),
               fmt::format("{:.2f}", median(times[i]) / median(times[0]))});
  }
}

}  // namespace

void measure_wired() {
  compare_with_lua();
  show_all_growth();
  show_indifference();
  show_walking();
}

}  // namespace sindarin::bench
