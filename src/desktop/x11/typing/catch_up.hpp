#pragma once

#include <chrono>
#include <optional>
#include <vector>

#include "desktop/x11/connection/connection.hpp"
#include "desktop/x11/connection/record_stream.hpp"

namespace sindarin::x11 {

// Finds out when programs have dealt with every key that the server has taken so far, by putting a question behind the
// keys in their queues. That is _NET_WM_PING where they know it. The others are told that the keymap has changed, and
// RECORD shows when they fetch just the part that they were told of.
class CatchUp {
 public:
  static constexpr std::chrono::seconds patience{5};

  // Each receiver is a window that has had the focus.
  //
  // Wine answers a ping when it reads it, and the keys before it may then still be in a second queue. It reads again
  // once that is empty or, when it is busy, after each message of it. So it is pinged over and over, according to the
  // strokes that it may be behind.
  CatchUp(const DisplayAddress& display, std::span<const xcb_window_t> receivers, int strokes_behind = 0);

  // Never waits. True once each has answered or closed.
  bool is_done();
  [[nodiscard]] bool is_overdue() const { return std::chrono::steady_clock::now() > last_answer_ + patience; }
  [[nodiscard]] bool awaits(xcb_window_t receiver) const;
  // The same as is_done, but throws a Failure once it is overdue.
  bool is_done_in_time();

 private:
  struct Question {
    xcb_window_t receiver;
    xcb_window_t pinged;  // XCB_NONE if it does not know pings.
    int answers_needed;
    std::optional<std::chrono::steady_clock::time_point> last_heard;
    bool is_to_be_asked = false;
  };

  void start_recording();
  void ask(const Question& question) const;
  void take_pongs();
  void take_fetches();

  DisplayAddress display_;
  Connection connection_;
  std::optional<RecordStream> recording_;
  std::uint32_t token_;  // Tells the answer to a question from that to an earlier one.
  std::vector<Question> questions_;
  std::chrono::steady_clock::time_point last_answer_ = std::chrono::steady_clock::now();
};

}  // namespace sindarin::x11
