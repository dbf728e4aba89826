#pragma once

#include "studio/kit/settings.hpp"
#include "studio/run/worker_process.hpp"

namespace sindarin::studio {

bool is_for_real(worker::Mode mode);
// With what the user has set for every run. `window` is ours, which the macro must not take for the game. Throws a
// Failure.
worker::Assignment assignment_for(worker::Mode mode, ScriptText script, const Settings& settings, WindowId window);

// "Stopped."
Message describe_ending(const worker::Ended& ended);

// One run, from its countdown to its end, as the Studio and the panel both steer it.
class LiveRun final : public QObject {
 public:
  struct Listener {
    // All but those that only change what is asked here. The last is always an Ended, even if the worker has died.
    std::function<void(const worker::Notice&)> notice;
    std::function<void()> changed;
    std::function<void()> gone;  // It may be destroyed in this.
  };

  LiveRun(const QString& program, const worker::Assignment& work, Listener listener);

  void stop();
  void pause();
  // After the same countdown as a start, in which the user switches to the game.
  void resume();
  void send(const worker::Order& order) { worker_.send(order); }
  void catch_up() { worker_.catch_up(); }

  [[nodiscard]] bool can_pause() const;
  [[nodiscard]] bool can_resume() const { return is_paused_ && seconds_to_resume_ == 0 && !worker_.was_stopped(); }
  [[nodiscard]] bool is_paused() const { return is_paused_; }
  // It has been told to, and has yet to answer.
  [[nodiscard]] bool is_pausing() const { return is_pausing_; }
  // What is going on, and which keys change that.
  [[nodiscard]] Message activity() const;
  // The macro's own, on one line.
  [[nodiscard]] const QString& status() const { return status_; }

 private:
  void take(const worker::Notice& notice);
  void count_down_to_resume(int seconds);
  void wind_up();

  Listener listener_;
  worker::Mode mode_;
  int countdown_;
  Message stop_key_;
  Message pause_key_;  // Empty for none.
  std::string window_title_;
  std::optional<int> seconds_to_start_;
  int seconds_to_resume_ = 0;
  bool is_paused_ = false;
  bool is_pausing_ = false;
  bool has_ended_ = false;
  QString status_;
  QTimer resume_timer_;
  WorkerProcess worker_;
};

}  // namespace sindarin::studio
