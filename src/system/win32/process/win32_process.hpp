#pragma once

#include "system/this_process.hpp"
#include "system/win32/process/console_stop.hpp"
#include "system/win32/process/steady_clock.hpp"

namespace sindarin::win32 {

class Win32Process final : public system::ThisProcess {
 public:
  ConsoleStop& stop() override { return stop_; }
  Clock& clock() override { return clock_; }
  std::unique_ptr<system::Output> open_output(system::Stream stream, system::Output::Mode mode) override;
  std::unique_ptr<system::Output> create_output(const std::string& path, system::Output::Mode mode) override;

 private:
  ConsoleStop stop_;
  SteadyClock clock_{stop_};
};

// The build has only one kind.
inline Win32Process& native(system::ThisProcess& process) {
  return dynamic_cast<Win32Process&>(process);
}

}  // namespace sindarin::win32
