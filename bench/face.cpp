// What `status` costs a tight loop, beside the same loop without it, and how often the screen changes meanwhile.
#include <fmt/format.h>

#include <stdexcept>
#include <thread>

#include "desktop/x11/screen/root_screen.hpp"
#include "report.hpp"
#include "support/eventually.hpp"
#include "support/overlays.hpp"
#include "support/x_client.hpp"
#include "support/x_server.hpp"

namespace sindarin::bench {
namespace {

struct StatusLoop {
  std::string work;
  std::string body;
  int passes;
};

// The script times its own loop, once the label is up.
double loop_milliseconds(const test::XServer& server, const StatusLoop& loop, bool shows) {
  if (!test::eventually([&] { return test::popups_on(server).empty(); }))
    throw std::runtime_error("a label has stayed");
  const test::Outcome outcome = server.run_script(
      fmt::format("iodelay 0  Number sum  Image spot = capture([300, 300, 16, 16])  {}  wait 1\n"
                  "Number began = millis()  for i from 1 to {} {{ {}  {} }}  print millis() - began",
                  shows ? R"(status "Ready")" : "", loop.passes, loop.body, shows ? R"(status "Pass " + i)" : ""));
  if (outcome.status != 0) throw std::runtime_error(outcome.errors);
  return std::stod(outcome.output);
}

// Changes less than 5 ms apart count as one.
double redraws_a_second(const test::XServer& server) {
  x11::Connection connection({.name = server.display()});
  x11::RootScreen screen(connection);
  const auto macro = server.start_script(R"(Number i  while true { i += 1  status "Pass " + i })");
  if (!test::eventually([&] { return !test::popups_on(server).empty(); }))
    throw std::runtime_error("no label has come");
  screen.take_changes();
  int redraws = 0;
  const Stopwatch watch;
  while (watch.milliseconds() < 3000) {
    connection.flush();
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
    redraws += screen.take_changes().empty() ? 0 : 1;
  }
  return redraws * 1000 / watch.milliseconds();
}

}  // namespace

void measure_face() {
  const test::XServer server;
  test::XClient game(server.display());
  game.open_window();
  game.paint({300, 300, 8, 8}, 0xC81E1E);
  print_header("A loop with a new status in every pass (the limit is 1.10)",
               {"Each pass", "Without", "With", "Ratio", "Added to a pass"});
  for (const StatusLoop& loop :
       {StatusLoop{"Moves the mouse", "mousemove [10 + i % 700, 10]", 100'000},
        StatusLoop{"Presses a key", "key 'a'", 5000},
        StatusLoop{"Reads a pixel afresh", "wait 0  sum += (color [5, 5]).r", 20'000},
        StatusLoop{"Searches the screen, under the label too", "wait 0  sum += find(spot).x", 1000},
        StatusLoop{"Only adds", "sum += i", 3'000'000}}) {
    std::vector<double> without;
    std::vector<double> with;
    for (int round = 0; round < 5; ++round) {
      without.push_back(loop_milliseconds(server, loop, false));
      with.push_back(loop_milliseconds(server, loop, true));
      game.events();
    }
    print_row({loop.work, fmt::format("{:.0f} ms", median(without)), fmt::format("{:.0f} ms", median(with)),
               fmt::format("{:.2f}", median(with) / median(without)),
               fmt::format("{:.2f} µs", (median(with) - median(without)) * 1000 / loop.passes)});
  }
  print_header("The desktop meanwhile", {"Work", "Changes of the screen in a second"});
  print_row({"A status in every pass of an empty loop", fmt::format("{:.0f}", redraws_a_second(server))});
}

}  // namespace sindarin::bench
