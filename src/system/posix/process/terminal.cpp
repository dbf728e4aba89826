#include "system/terminal.hpp"

#include <sys/stat.h>

#include <algorithm>
#include <cstdio>

#include "base/environment.hpp"
#include "base/files/messages.hpp"
#include "system/messages.hpp"
#include "system/posix/process/signal_stop.hpp"

namespace sindarin::system {

std::vector<std::string> start_process(int count, char** arguments) {
  posix::exit_on_stop_signals();
  return {arguments + std::min(count, 1), arguments + count};
}

Language users_language() {
  return language_of_environment();
}

bool has_standard_input() {
  struct stat facts{};
  return isatty(STDIN_FILENO) != 0 || (fstat(STDIN_FILENO, &facts) == 0 && !S_ISCHR(facts.st_mode));
}

bool errors_go_to_a_terminal() {
  return isatty(STDERR_FILENO) != 0 && environment_variable("TERM") != "dumb";
}

void write_output(std::string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), stdout) == text.size() && std::fflush(stdout) == 0) return;
  const int error = errno;
  throw Failure(msg::cannot_write(msg::standard_output(), describe_system_error(error)));
}

void write_errors(std::string_view text) {
  std::fwrite(text.data(), 1, text.size(), stderr);
}

}  // namespace sindarin::system
