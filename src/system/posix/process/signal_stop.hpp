#pragma once

#include "system/posix/descriptor.hpp"
#include "system/stop.hpp"

namespace sindarin::posix {

// Until a SignalStop exists nothing is held, so a stop signal may simply end the process with status 130.
void exit_on_stop_signals();

// Turns Ctrl-C, Ctrl-Z, SIGTERM, SIGHUP and SIGQUIT into a stop, which ends any wait. One for each process.
// If the process is still there some seconds after a stop, stuck on a frozen X server say, it is ended outright.
class SignalStop final : public Stop {
 public:
  SignalStop();
  ~SignalStop() override;
  SignalStop(const SignalStop&) = delete;
  SignalStop& operator=(const SignalStop&) = delete;

  // Readable from the stop onwards.
  [[nodiscard]] int descriptor() const { return alarm_.get(); }
  // Readable after a ring, until it is silenced.
  [[nodiscard]] int bell_descriptor() const { return bell_.get(); }
  void silence_bell() const;
  void ring() override;
  void note_progress() override;
  StopCause withdraw() override;

 private:
  void wake() override;

  std::atomic<bool> is_winding_up_ = false;
  Descriptor alarm_;
  Descriptor bell_;
};

}  // namespace sindarin::posix
