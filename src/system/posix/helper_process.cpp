#include "system/posix/helper_process.hpp"

#include <fcntl.h>
#include <sys/prctl.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstring>

#include "base/failure.hpp"
#include "system/messages.hpp"
#include "system/posix/descriptor.hpp"

namespace sindarin::posix {
namespace {

// The kernel shows whatever stands where the arguments were put. Fields 48 and 49 of its status say where that is.
void replace_command_line(std::string_view name) {
  const Descriptor file(open("/proc/self/stat", O_RDONLY | O_CLOEXEC));
  std::array<char, 2048> status{};
  if (read(file.get(), status.data(), status.size() - 1) <= 0) return;
  char* field = std::strrchr(status.data(), ')');
  for (int number = 2; number < 48 && field != nullptr; ++number) field = std::strchr(field + 1, ' ');
  if (field == nullptr) return;
  const std::uintptr_t start = std::strtoull(field, &field, 10);
  const std::uintptr_t end = std::strtoull(field, nullptr, 10);
  if (end <= start) return;
  auto* const arguments = reinterpret_cast<char*>(start);  // NOLINT(performance-no-int-to-ptr)
  std::memset(arguments, 0, end - start);
  name.copy(arguments, end - start - 1);
}

}  // namespace

pid_t fork_helper(const char* name, int kept) {
  const pid_t process = fork();
  if (process < 0) throw Failure(msg::cannot_start(name, describe_system_error(errno)));
  if (process > 0) return process;

  setsid();
  prctl(PR_SET_NAME, name);
  replace_command_line(name);
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGPIPE}) std::signal(signal, SIG_IGN);
  // A copy of standard output would keep a pipeline waiting.
  for (int descriptor = 0; descriptor < kept; ++descriptor) close(descriptor);
  closefrom(kept + 1);
  for (int stream = 0; stream <= STDERR_FILENO; ++stream) {
    if (stream != kept) open("/dev/null", O_RDWR);
  }
  return 0;
}

}  // namespace sindarin::posix
