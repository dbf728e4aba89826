#pragma once

#include "system/posix/process/signal_stop.hpp"
#include "system/posix/process/steady_clock.hpp"
#include "system/this_process.hpp"

namespace sindarin::posix {

class PosixProcess final : public system::ThisProcess {
 public:
  SignalStop& stop() override { return stop_; }
  SteadyClock& clock() override { return clock_; }
  std::unique_ptr<system::Output> open_output(system::Stream stream, system::Output::Mode mode) override;
  std::unique_ptr<system::Output> create_output(const std::string& path, system::Output::Mode mode) override;

 private:
  SignalStop stop_;
  SteadyClock clock_{stop_};
};

// The build has only one kind.
inline PosixProcess& native(system::ThisProcess& process) {
  return dynamic_cast<PosixProcess&>(process);
}

}  // namespace sindarin::posix
