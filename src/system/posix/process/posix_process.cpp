#include "system/posix/process/posix_process.hpp"

#include "system/messages.hpp"
#include "system/posix/process/file_writer.hpp"

namespace sindarin::posix {

std::unique_ptr<system::Output> PosixProcess::open_output(system::Stream stream, system::Output::Mode mode) {
  if (stream == system::Stream::Errors) return std::make_unique<FileWriter>(STDERR_FILENO, Message{}, mode, stop_);
  return std::make_unique<FileWriter>(STDOUT_FILENO, msg::standard_output(), mode, stop_);
}

std::unique_ptr<system::Output> PosixProcess::create_output(const std::string& path, system::Output::Mode mode) {
  return std::make_unique<FileWriter>(path, mode, stop_);
}

}  // namespace sindarin::posix

std::unique_ptr<sindarin::system::ThisProcess> sindarin::system::take_charge_of_process() {
  return std::make_unique<posix::PosixProcess>();
}
