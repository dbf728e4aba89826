#pragma once

#include <atomic>
#include <chrono>
#include <functional>
#include <string>

#include "system/stop.hpp"

namespace sindarin::wayland::wire {

// How long to wait for a compositor, on all of a run's connections to it. One that stays silent is lost, which is told
// to the Stop and thrown as DesktopUnavailable. It is for any thread that holds no lock on a Display.
class Patience {
 public:
  // Waits for at most that long, and says whether the answer has come.
  using Step = std::function<bool(std::chrono::milliseconds)>;

  Patience(Stop& stop, std::string compositor, std::chrono::seconds limit = std::chrono::seconds(10))
      : stop_(stop), compositor_(std::move(compositor)), limit_(limit) {}

  // For an answer that can be done without. False if there is no time for it, as after a stop.
  bool hope_for(const Step& step);
  // For one that cannot. A stop ends the wait by an exception.
  void insist_on(const Step& step);
  // The run is ending, so from now on every wait is short.
  void hurry() { is_hurried_ = true; }

  void note_lost_connection() const;
  [[noreturn]] void fail_as_lost() const;
  [[nodiscard]] Stop& stop() const { return stop_; }
  [[nodiscard]] const std::string& compositor() const { return compositor_; }

 private:
  bool wait(const Step& step, const std::function<bool()>& gives_up);

  Stop& stop_;
  std::string compositor_;
  std::chrono::seconds limit_;
  std::atomic<bool> is_hurried_ = false;
  std::atomic<bool> is_stalled_ = false;  // The last wait was given up.
};

// A Step for a descriptor.
bool is_readable_within(int descriptor, std::chrono::milliseconds time);

}  // namespace sindarin::wayland::wire
