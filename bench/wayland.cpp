// Typing and reading on sway beside its usual tools, and how soon a macro lets go on each compositor.
#include <fmt/format.h>
#include <sys/wait.h>

#include <thread>

#include "report.hpp"
#include "support/eventually.hpp"
#include "system/posix/programs/program.hpp"
#include "wayland/headless_sway.hpp"
#include "wayland/receiver.hpp"
#include "wayland/unprivileged.hpp"

namespace sindarin::bench {
namespace {

using namespace std::chrono_literals;

// One that starts as the last has ended would always meet the same moment of the compositor's frame.
void spread_over_a_frame(int round) {
  std::this_thread::sleep_for(20ms + (round * 7 % 17 * 1ms));
}

double milliseconds_on(const test::HeadlessDesktop& desktop, const test::Words& command) {
  system::Variables variables = desktop.setting().environment;
  variables["LC_ALL"] = "C.UTF-8";
  const Stopwatch watch;
  int status = -1;
  waitpid(posix::spawn({.words = command, .environment = variables}), &status, 0);
  if (status != 0) throw std::runtime_error(command.front() + " failed");
  return watch.milliseconds();
}

void print_race(const std::string& work, const std::vector<double>& ours, const std::vector<double>& theirs) {
  print_row({work, fmt::format("{:.2f} ms", median(ours)), fmt::format("{:.1f} ms", median(theirs)),
             fmt::format("{:.2f}", median(theirs) / median(ours))});
}

void race_wtype(const test::HeadlessDesktop& sway, const std::string& work, const std::string& text, int rounds) {
  const test::Receiver receiver(sway, {});
  std::string expected;
  const auto time = [&](const test::Words& command) {
    const double milliseconds = milliseconds_on(sway, command);
    expected += text;
    if (!test::eventually([&] { return receiver.text() == expected; }, 10s))
      throw std::runtime_error("the text of " + command.front() + " did not arrive exactly");
    return milliseconds;
  };
  std::vector<double> ours;
  std::vector<double> theirs;
  for (int round = 0; round < rounds; ++round) {
    ours.push_back(time(test::sindarin_with({"-e", "iodelay 0  type \"" + text + "\""})));
    theirs.push_back(time({"wtype", text}));
  }
  print_race(work, ours, theirs);
}

void measure_typing_on(const test::HeadlessDesktop& sway) {
  print_header("Typing on sway; the target is 1", {"Text", "Sindarin", "wtype", "Times as fast"});
  race_wtype(sway, "10 characters", "Vendor buy", 31);
  race_wtype(sway, "1,000 characters", test::repeated("Vendor buy", 100), 5);
  race_wtype(sway, "300 that the layout lacks, of 30 kinds",
             test::repeated("あいうえおかきくけこабвгдежзийáéíóúñ¿¡€ü", 10), 5);
}

// The script's clock has only whole milliseconds, so it times many reads, and the same pauses without them.
double milliseconds_of_further_read(const test::HeadlessDesktop& sway, const std::string& read) {
  constexpr int reads = 100;
  const std::string script = fmt::format(R"({0}
    Number start = millis()  repeat {1} wait 0  Number pauses = millis() - start
    start = millis()  repeat {1} {{ wait 0  {0} }}  print millis() - start - pauses)",
                                         read, reads);
  const test::Outcome outcome = sway.start_macro(script)->wait();
  if (outcome.status != 0) throw std::runtime_error("a read failed: " + outcome.errors);
  return std::max(std::stod(outcome.output), 1.0) / reads;
}

void race_grim(const test::HeadlessDesktop& sway, const std::string& name, const Region& region) {
  const test::Receiver receiver(sway, {});
  receiver.paint({200, 200, 50, 50}, 0xFF00FF);
  const std::string is_seen = "count_color([255, 0, 255], " + to_text(region) + ") = 2500";
  milliseconds_on(sway, test::sindarin_with({"-e", "wait until " + is_seen}));
  const std::string read = "if not (" + is_seen + ") exit(1)";
  const std::string place = fmt::format("{},{} {}x{}", region.x, region.y, region.width, region.height);
  const auto time_grim = [&](int round) {
    spread_over_a_frame(round);
    return milliseconds_on(sway, {"grim", "-t", "ppm", "-g", place, "/dev/null"});
  };

  constexpr int rounds = 51;
  std::vector<double> ours;
  std::vector<double> theirs;
  for (int round = 0; round < rounds; ++round) {
    spread_over_a_frame(round);
    ours.push_back(milliseconds_on(sway, test::sindarin_with({"-e", read})));
    theirs.push_back(time_grim(round));
  }
  print_race(name + ", a whole run", ours, theirs);

  const auto race_further_reads = [&](const std::string& work) {
    ours.clear();
    theirs.clear();
    for (int round = 0; round < rounds; ++round) {
      if (round % 10 == 5) ours.push_back(milliseconds_of_further_read(sway, read));
      theirs.push_back(time_grim(round));
    }
    print_race(name + work, ours, theirs);
  };
  race_further_reads(", a further read of a still screen");
  const std::jthread game([&](const std::stop_token& end) {
    for (std::uint32_t frame = 0; !end.stop_requested(); ++frame) {
      receiver.paint({300, 300, 20, 20}, frame % 256);
      std::this_thread::sleep_for(8ms);
    }
  });
  race_further_reads(", a further read while each frame differs");
}

void measure_reading_on(const test::HeadlessDesktop& sway) {
  print_header("Reading a region on sway; the target is 2", {"Region", "Sindarin", "grim", "Times as fast"});
  race_grim(sway, "400×300", {100, 100, 400, 300});
  race_grim(sway, "1920×1080", {0, 0, 1920, 1080});
}

void measure_pause_on(const std::string& name, test::HeadlessDesktop& desktop) {
  const test::Receiver receiver(desktop, {});
  const auto time_release = [&](std::size_t held, int round, const std::function<void()>& cause) {
    if (!test::eventually([&] { return receiver.report().at("held").size() == held; }))
      throw std::runtime_error("the presses did not arrive on " + name);
    spread_over_a_frame(round);
    const Stopwatch watch;
    cause();
    if (!test::eventually([&] { return !receiver.holds_anything(); }))
      throw std::runtime_error("something stayed down on " + name);
    return watch.milliseconds();
  };
  std::vector<double> ours;
  std::vector<double> users;
  for (int round = 0; round < 30; ++round) {
    const std::unique_ptr<test::Process> macro =
        desktop.start_macro("mousemove [90, 90] mousepress left keypress 'shift'+'w' wait 600 sec");
    ours.push_back(time_release(3, round, [&] { desktop.user_tap(KEY_PAUSE); }));
    if (macro->wait().status != 130) throw std::runtime_error("not Pause but this ended it: " + macro->errors());
    desktop.user_key(KEY_W, true);
    users.push_back(time_release(1, round, [&] { desktop.user_key(KEY_W, false); }));
  }
  print_row({name, fmt::format("{:.1f} ms", median(ours)), fmt::format("{:.1f} ms", std::ranges::max(ours)),
             fmt::format("{:.1f} ms", median(users)), fmt::format("{:.1f}", median(ours) / median(users))});
}

int measure_compositors() {
  {
    const test::HeadlessSway sway({.monitors = {{1920, 1080}}}, "mode resize bindsym Escape mode default");
    measure_typing_on(sway);
    measure_reading_on(sway);
  }
  print_header("From Pause to the last release; the target is 100 ms",
               {"Desktop", "Median", "Worst", "The user's own release", "Ratio"});
  measure_pause_on("sway", *test::start_sway({}));
  measure_pause_on("KWin", *test::start_kwin({}));
  measure_pause_on("GNOME", *test::start_gnome({}));
  measure_start_on_x11();
  return 0;
}

}  // namespace

void measure_wayland() {
  if (test::run_unprivileged({"sindarin_bench", "wayland"}, measure_compositors) != 0)
    throw std::runtime_error("the suite 'wayland' failed");
}

}  // namespace sindarin::bench
