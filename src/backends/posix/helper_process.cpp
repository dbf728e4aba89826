#include "backends/posix/helper_process.hpp"

#include <fcntl.h>
#include <sys/prctl.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>

#include "base/catalogue/system.hpp"
#include "base/failure.hpp"

namespace sindarin::posix {

pid_t fork_helper(const char* name, int kept) {
  const pid_t process = fork();
  if (process < 0) throw Failure(msg::cannot_start(name, describe_system_error(errno)));
  if (process > 0) return process;

  setsid();
  prctl(PR_SET_NAME, name);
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
