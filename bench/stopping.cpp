// How soon a macro lets go, and how well it keeps time.
#include <fmt/format.h>

#include <sys/resource.h>
#include <sys/stat.h>
#include <algorithm>
#include <csignal>
#include <functional>
#include <thread>

#include "report.hpp"
#include "support/eventually.hpp"
#include "support/long_calls.hpp"
#include "support/x_client.hpp"
#include "support/x_server.hpp"
#include "system/posix/descriptor.hpp"

namespace sindarin::bench {
namespace {

using namespace std::chrono_literals;

constexpr int stop_samples = 30;
constexpr int long_work_samples = 15;

// Until another client finds nothing down. It gives up after a second.
double milliseconds_until_released(test::XClient& client, const std::function<void()>& cause) {
  const Stopwatch watch;
  cause();
  while (!client.held().empty() && watch.milliseconds() < 1000) std::this_thread::sleep_for(50us);
  return watch.milliseconds();
}

// The stops are spread over the first two seconds of the work.
std::vector<double> milliseconds_to_stop_long_work(const test::XServer& server, test::XClient& client,
                                                   const std::string& setup, const std::string& work) {
  std::vector<double> samples;
  for (int i = 0; i < long_work_samples; ++i) {
    const auto macro = server.start_script(
        fmt::format("{}  keypress 'shift'+'w' mousepress left print 1  while true {}", setup, work));
    macro->await_output("1");
    std::this_thread::sleep_for(30ms + (i * 2000ms / long_work_samples));
    samples.push_back(milliseconds_until_released(client, [&] { client.user_tap("Pause"); }));
  }
  return samples;
}

// The script presses Shift as its 200 msec begin, and the server times that press and its release.
std::vector<double> milliseconds_past_limit(const test::XServer& server, test::XClient& client,
                                            const std::string& script) {
  std::vector<double> samples;
  for (int i = 0; i < long_work_samples; ++i) {
    const posix::Pipe unread;
    test::Setting setting = server.setting();
    setting.output_descriptor = unread.writer.get();
    const std::size_t releases = client.details_of("-Shift_L").size();
    const test::Process macro(test::sindarin_with({"-e", "String s = \"a\"  repeat 20 s += s  key 'a'  " + script}),
                              setting);
    if (!test::eventually([&] { return client.details_of("-Shift_L").size() > releases; }))
      throw std::runtime_error("Shift stayed down");
    samples.push_back(
        static_cast<double>(client.details_of("-Shift_L").back().time - client.details_of("+Shift_L").back().time) -
        200);
  }
  return samples;
}

double children_cpu_milliseconds() {
  rusage usage{};
  getrusage(RUSAGE_CHILDREN, &usage);
  return (static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1e3) +
         (static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e3);
}

struct Cost {
  double wall;
  double cpu;
};

Cost cost_of(const test::Words& command, const test::XServer& server) {
  const double cpu_before = children_cpu_milliseconds();
  const Stopwatch watch;
  server.run_tool(command);
  return {.wall = watch.milliseconds(), .cpu = children_cpu_milliseconds() - cpu_before};
}

}  // namespace

void measure_stopping() {
  const test::XServer server;
  test::XClient client(server.display());
  std::vector<double> peer;
  for (int i = 0; i < stop_samples; ++i) {
    server.run_tool({"xdotool", "keydown", "shift+w", "mousedown", "1"});
    std::optional<test::Process> rescue;
    peer.push_back(milliseconds_until_released(client, [&] {
      rescue.emplace(test::Words{"xdotool", "keyup", "--delay", "0", "shift+w", "mouseup", "1"}, server.setting());
    }));
  }

  print_header("From a stop to the last release", {"Stop", "Median", "Worst", "Target", "Median ÷ xdotool's"});
  const auto add_row = [&](const std::string& name, const std::vector<double>& samples, int target) {
    print_row({name, fmt::format("{:.1f} ms", median(samples)), fmt::format("{:.1f} ms", std::ranges::max(samples)),
               fmt::format("{} ms", target), fmt::format("{:.2f}", median(samples) / median(peer))});
  };
  const auto measure = [&](const std::string& name, const std::string& rest, int signal, int target) {
    std::vector<double> samples;
    for (int i = 0; i < stop_samples; ++i) {
      const auto macro = server.start_script(
          "String s = \"a\" repeat 20 s = s + s  keypress 'shift'+'w' mousepress left print 1 " + rest);
      macro->await_output("1");
      std::this_thread::sleep_for(30ms + (i * 1ms));
      samples.push_back(
          milliseconds_until_released(client, [&] { signal == 0 ? client.user_tap("Pause") : macro->signal(signal); }));
    }
    add_row(name, samples, target);
  };
  measure("Pause in a long `wait`", "wait 600", 0, 50);
  measure("Pause in a long `say`", "say s", 0, 50);
  measure("Pause in a long `say` at no delay", "iodelay 0 while true say s", 0, 50);
  measure("Pause in an empty `while true`", "while true {}", 0, 50);
  client.open_window();
  for (Point at; at.y < 600; at.y += 250) {
    for (at.x = 0; at.x < 800; at.x += 250) client.paint({at.x, at.y, 1, 1}, 0xFFFFFF);
  }
  measure("Pause in a search that nearly matches everywhere",
          "Image i = capture([1, 1, 249, 249])  while true find_all(i)", 0, 50);
  const test::Folder folder;
  const std::string pipe = folder.path() / "pipe";
  mkfifo(pipe.c_str(), 0600);
  const std::string table = folder.write("big.csv", "a;b\n" + test::repeated("1;\"two\"\n", 8'000'000));
  const auto measure_long = [&](const std::string& name, const std::string& setup, const std::string& work) {
    add_row(name, milliseconds_to_stop_long_work(server, client, setup, work), 50);
  };
  const std::string largest = R"(String s = "a"  repeat 26 s += s)";
  measure_long("Pause while a pipe gives `read_lines` nothing", "", "read_lines(\"" + pipe + "\")");
  measure_long("Pause in a `replace` on 64 MiB", largest, R"(replace(s, "a", "b"))");
  measure_long("Pause in a `read_column` of 8 million rows", "", "read_column(\"" + table + R"(", "b"))");
  measure_long("Pause in the sort of 16 million numbers", "Number[] xs  repeat 16000000 append(xs, random(999999999))",
               "sort(xs)");
  measure_long("Pause while 64 MiB go to the clipboard and back", largest, "{ set_clipboard(s)  clipboard() }");
  add_row("`within` while nobody reads standard output",
          milliseconds_past_limit(server, client, "within 200 msec { keypress 'shift'  while true print s }  wait 600"),
          50);
  add_row("`within` while a pipe gives `read_lines` nothing",
          milliseconds_past_limit(server, client, "within 200 msec { keypress 'shift'  read_lines(\"" + pipe + "\") }"),
          50);
  measure("SIGTERM", "wait 600", SIGTERM, 200);
  measure("SIGKILL, by the watchdog", "wait 600", SIGKILL, 200);
  print_row({"Peer: starting `xdotool keyup` to release the same", fmt::format("{:.1f} ms", median(peer)),
             fmt::format("{:.1f} ms", std::ranges::max(peer)), "", "1"});
}

void measure_looks() {
  print_header("The longest time without a look for a stop",
               {"Work, on its largest input", "In all", "Longest; the target is 50 ms"});
  for (const test::LongCall& call : test::long_calls()) {
    const test::Folder folder;
    std::optional<Stopwatch> watch;
    double last = 0;
    double longest = 0;
    const test::Simulation run = test::run_long_call(call, folder, [&](Stop& /*stop*/) {
      if (!watch) watch.emplace();
      const double now = watch->milliseconds();
      longest = std::max(longest, now - std::exchange(last, now));
    });
    if (run.ending != Ending::Finished || run.rejected)
      throw std::runtime_error(call.call + ": " + run.diagnostics.back().message.english);
    print_row({"`" + call.call + "`", fmt::format("{:.0f} ms", last), fmt::format("{:.1f} ms", longest)});
  }
}

void measure_timing() {
  const test::XServer server;
  test::Words sleeps = {"xdotool"};
  for (int i = 0; i < 1000; ++i) sleeps.insert(sleeps.end(), {"sleep", "0.01"});
  const auto drift = [](Cost cost) {
    return fmt::format("{:.3f} s ({:+.2f}%)", cost.wall / 1e3, (cost.wall - 1e4) / 1e2);
  };
  const auto cpu = [](Cost cost) { return fmt::format("{:.1f} ms", cost.cpu); };

  print_header("Keeping time", {"Work", "Sindarin", "xdotool", "Ratio", "Target"});
  const Cost ours = cost_of(test::sindarin_with({"-e", "repeat 1000 wait 10 msec"}), server);
  const Cost theirs = cost_of(sleeps, server);
  print_row({"1,000 pauses of 10 ms, start-up included", drift(ours), drift(theirs),
             fmt::format("{:.3f}", ours.wall / theirs.wall), "10 s ± 1%"});
  const Cost our_wait = cost_of(test::sindarin_with({"-e", "mousemove [1,1] wait 10"}), server);
  const Cost their_wait = cost_of({"xdotool", "mousemove", "1", "1", "sleep", "10"}, server);
  print_row({"CPU time of one move and a 10 s wait, start-up included", cpu(our_wait), cpu(their_wait),
             fmt::format("{:.2f}", our_wait.cpu / their_wait.cpu), "None while waiting"});
}

}  // namespace sindarin::bench
