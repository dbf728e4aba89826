#include "system/win32/process/win32_process.hpp"

#include "system/win32/process/file_writer.hpp"

namespace sindarin::win32 {

std::unique_ptr<system::Output> Win32Process::open_output(system::Stream stream, system::Output::Mode mode) {
  return std::make_unique<FileWriter>(stream, mode, stop_);
}

std::unique_ptr<system::Output> Win32Process::create_output(const std::string& path, system::Output::Mode mode) {
  return std::make_unique<FileWriter>(path, mode, stop_);
}

}  // namespace sindarin::win32

std::unique_ptr<sindarin::system::ThisProcess> sindarin::system::take_charge_of_process() {
  return std::make_unique<win32::Win32Process>();
}
