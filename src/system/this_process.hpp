#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "system/clock.hpp"
#include "system/output.hpp"
#include "system/stop.hpp"

namespace sindarin::system {

enum class Stream : std::uint8_t { Output, Errors };

// The stop, and the waits that must give way to it.
class ThisProcess {
 public:
  virtual ~ThisProcess() = default;

  virtual Stop& stop() = 0;
  virtual Clock& clock() = 0;
  virtual std::unique_ptr<Output> open_output(Stream stream, Output::Mode mode) = 0;
  // Creates or empties the file.
  virtual std::unique_ptr<Output> create_output(const std::string& path, Output::Mode mode) = 0;
};

// From now on Ctrl-C and its kin are a stop; if the process is still there some seconds after one, it is ended
// outright. There is one at a time.
std::unique_ptr<ThisProcess> take_charge_of_process();

}  // namespace sindarin::system
