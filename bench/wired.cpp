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

}  // namespace

void measure_wired() {
  compare_with_lua();
  show_all_growth();
  show_indifference();
}

}  // namespace sindarin::bench
