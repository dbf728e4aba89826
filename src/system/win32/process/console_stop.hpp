#pragma once

#include "system/stop.hpp"
#include "system/win32/api.hpp"

namespace sindarin::win32 {

// Until a ConsoleStop exists nothing is held, so Ctrl-C may simply end the process with status 130.
void exit_on_console_events();
// For a thread on which Windows gives notice, and at whose return it will end the process.
void stop_and_await_exit();

// Turns Ctrl-C, Ctrl-Break and the closing of the console into a stop, which ends any wait. One for each process.
class ConsoleStop final : public Stop {
 public:
  ConsoleStop();
  ~ConsoleStop() override;
  ConsoleStop(const ConsoleStop&) = delete;
  ConsoleStop& operator=(const ConsoleStop&) = delete;

  // Set from the stop onwards.
  [[nodiscard]] HANDLE alarm() const { return alarm_.get(); }
  // True at the event, or at a stop.
  bool await(HANDLE event, DWORD patience_ms) const;  // NOLINT(modernize-use-nodiscard)

  // Set by a ring, until a wait has seen it.
  [[nodiscard]] HANDLE bell() const { return bell_.get(); }
  void ring() override { SetEvent(bell()); }
  void note_progress() override;
  StopCause withdraw() override;

 private:
  void wake() override;

  Handle alarm_ = make_event(Reset::ByHand);
  Handle bell_ = make_event(Reset::OnWaking);
};

}  // namespace sindarin::win32
