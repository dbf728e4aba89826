// How fast input is sent, beside xdotool.
#include <fmt/format.h>
#include <sys/wait.h>

#include <atomic>
#include <stdexcept>
#include <thread>

#include "desktop/x11/connection/connection.hpp"
#include "report.hpp"
#include "support/eventually.hpp"
#include "support/x_server.hpp"
#include "system/posix/programs/program.hpp"

namespace sindarin::bench {
namespace {

// A window over the whole screen that counts the moves and the letters that reach it.
class EventCounter {
 public:
  explicit EventCounter(const std::string& display) : connection_({.name = display}) {
    const std::uint32_t events =
        XCB_EVENT_MASK_POINTER_MOTION | XCB_EVENT_MASK_KEY_PRESS | XCB_EVENT_MASK_STRUCTURE_NOTIFY;
    xcb_create_window(connection_.get(), XCB_COPY_FROM_PARENT, window_, connection_.root(), 0, 0, 800, 600, 0,
                      XCB_WINDOW_CLASS_INPUT_OUTPUT, XCB_COPY_FROM_PARENT, XCB_CW_EVENT_MASK, &events);
    xcb_map_window(connection_.get(), window_);
    connection_.sync();
    reader_ = std::jthread([this] { count_until_destroyed(); });
  }
  ~EventCounter() {
    xcb_destroy_window(connection_.get(), window_);
    xcb_flush(connection_.get());
  }
  EventCounter(const EventCounter&) = delete;
  EventCounter& operator=(const EventCounter&) = delete;

  void take(int expected) {
    if (!test::eventually([&] { return count_ >= expected; }, std::chrono::seconds(5)) ||
        count_.exchange(0) != expected)
      throw std::runtime_error("not every event arrived once");
  }

 private:
  void count_until_destroyed() {
    while (const x11::Reply<xcb_generic_event_t> event{xcb_wait_for_event(connection_.get())}) {
      if (event->response_type == XCB_DESTROY_NOTIFY) return;
      if (event->response_type == XCB_MOTION_NOTIFY || event->response_type == XCB_KEY_PRESS) ++count_;
    }
  }

  x11::Connection connection_;
  xcb_window_t window_ = xcb_generate_id(connection_.get());
  std::atomic<int> count_ = 0;
  std::jthread reader_;
};

double milliseconds_of(const test::Words& command, const test::XServer& server) {
  const Stopwatch watch;
  int status = -1;
  waitpid(posix::spawn({.words = command, .environment = {{"DISPLAY", server.display()}, {"LC_ALL", "C.UTF-8"}}}),
          &status, 0);
  if (status != 0) throw std::runtime_error(command.front() + " failed");
  return watch.milliseconds();
}

class XdotoolRace {
 public:
  explicit XdotoolRace(const std::string& title) {
    print_header(title, {"Work", "Sindarin", "xdotool", "Times as fast", "Target"});
  }

  void compare(const std::string& work, const std::string& script, const test::Words& peer, int events, int rounds,
               const std::string& target) {
    const test::Words own = test::sindarin_with({folder_.write("input.sdr", "iodelay 0\n" + script)});
    std::vector<double> ours;
    std::vector<double> theirs;
    for (int round = 0; round < rounds; ++round) {
      ours.push_back(milliseconds_of(own, server_));
      counter_.take(events);
      theirs.push_back(milliseconds_of(peer, server_));
      counter_.take(events);
    }
    print_row({work, fmt::format("{:.1f} ms", median(ours)), fmt::format("{:.1f} ms", median(theirs)),
               fmt::format("{:.2f}", median(theirs) / median(ours)), target});
  }
  void compare_one_move(const std::string& target) {
    compare("A run of one move", "mousemove [5, 5]", {"xdotool", "mousemove", "6", "6"}, 1, 101, target);
  }

 private:
  test::XServer server_;
  EventCounter counter_{server_.display()};
  test::Folder folder_;
};

}  // namespace

void measure_start_on_x11() {
  XdotoolRace("Starting on X11").compare_one_move("1.21, as without Wayland");
}

void measure_input() {
  XdotoolRace race("Sending input");
  race.compare_one_move("1.11");
  const test::Folder folder;
  constexpr int count = 20'000;
  std::string our_moves;
  std::string their_moves;
  for (int i = 0; i < count; ++i) {
    our_moves += fmt::format("mousemove [{}, {}]\n", 10 + (i % 700), 10 + (i % 500));
    their_moves += fmt::format("mousemove {} {}\n", 10 + (i % 700), 10 + (i % 500));
  }
  race.compare("20,000 moves, a line each", our_moves, {"xdotool", folder.write("moves", their_moves)}, count, 7, "4");
  const std::string text = test::repeated("vendor buy", count / 10);
  race.compare("Typing 20,000 characters", "type \"" + text + "\"", {"xdotool", "type", "--delay", "0", text}, count, 7,
               "3");
}

}  // namespace sindarin::bench
