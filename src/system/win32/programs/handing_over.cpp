#include "system/programs/handing_over.hpp"

#include "system/win32/programs/program.hpp"

namespace sindarin::system {

int hand_over_to(const std::filesystem::path& program, const std::vector<std::string>& arguments) {
  std::vector<std::string> words = {program.string()};
  words.insert(words.end(), arguments.begin(), arguments.end());
  const win32::Handle process = win32::start({.invocation = {.words = words}});
  // The user has started this program, so the other's window may come to the front.
  AllowSetForegroundWindow(GetProcessId(process.get()));
  WaitForSingleObject(process.get(), INFINITE);
  DWORD status = 1;
  GetExitCodeProcess(process.get(), &status);
  return static_cast<int>(status);
}

}  // namespace sindarin::system
