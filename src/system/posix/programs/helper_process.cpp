#include "system/posix/programs/helper_process.hpp"

#include <spawn.h>
#include <sys/prctl.h>
#include <sys/socket.h>

#include <sys/auxv.h>
#include <sys/wait.h>
#include <algorithm>
#include <csignal>
#include <stdexcept>

#include "base/failure.hpp"
#include "system/messages.hpp"
#include "system/posix/programs/messages.hpp"

namespace sindarin::posix {

namespace {

constexpr int channel_in_helper = 3;
constexpr int handed_in_helper = 4;

bool can_take_roles = false;

// A copy that is out of the way of the numbers that the helper's descriptors get.
Descriptor out_of_the_way(int descriptor) {
  return Descriptor(fcntl(descriptor, F_DUPFD_CLOEXEC, handed_in_helper + 1));
}

// The kernel keeps its link for the program that is running, even once the file has been replaced or removed. But it
// leads to the loader if that was started by hand, and a sandbox may lack it.
const char* own_program() {
  constexpr const char* link = "/proc/self/exe";
  if (getauxval(AT_BASE) != 0 && access(link, X_OK) == 0) return link;
  return reinterpret_cast<const char*>(getauxval(AT_EXECFN));  // NOLINT(performance-no-int-to-ptr)
}

}  // namespace

Helper spawn_helper(const char* name, int handed) {
  if (!can_take_roles) throw std::logic_error("this program would not know itself for a helper");
  const auto failure = [name](int error) { return Failure(msg::cannot_start(name, describe_system_error(error))); };
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) throw failure(errno);
  Helper helper{.process = 0, .channel = Channel(Descriptor(ends[0]))};
  Descriptor far_end = out_of_the_way(Descriptor(ends[1]).get());
  const Descriptor copy = handed >= 0 ? out_of_the_way(handed) : Descriptor();
  if (!far_end.is_open() || (handed >= 0 && !copy.is_open())) throw failure(errno);

  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_adddup2(&files, far_end.get(), channel_in_helper);
  if (copy.is_open()) posix_spawn_file_actions_adddup2(&files, copy.get(), handed_in_helper);
  // A copy of standard output, or of any other pipe, would keep its reader waiting.
  posix_spawn_file_actions_addclosefrom_np(&files, copy.is_open() ? handed_in_helper + 1 : handed_in_helper);
  for (int stream = 0; stream <= STDERR_FILENO; ++stream)
    posix_spawn_file_actions_addopen(&files, stream, "/dev/null", O_RDWR, 0);

  // Signals wait until it has said which it ignores.
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t all_signals;
  sigfillset(&all_signals);
  posix_spawnattr_setsigmask(&attributes, &all_signals);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGMASK);

  std::string shown_name = name;
  const std::array<char*, 2> arguments = {shown_name.data(), nullptr};
  const int error = posix_spawn(&helper.process, own_program(), &files, &attributes, arguments.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&files);
  if (error != 0) throw failure(error);

  // Nothing may be left in the care of one that died while it was being loaded.
  far_end.close();
  if (!helper.channel.receive()) {
    waitpid(helper.process, nullptr, 0);
    throw Failure(msg::cannot_start(name, msg::ended_at_once()));
  }
  return helper;
}

void take_role_if_asked(int count, char** arguments, std::span<const HelperRole> roles) {
  can_take_roles = true;
  const auto role = std::ranges::find(roles, std::string_view(count == 1 ? arguments[0] : ""), &HelperRole::name);
  if (role == roles.end()) return;
  prctl(PR_SET_NAME, role->name);
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGPIPE}) std::signal(signal, SIG_IGN);
  sigset_t no_signals;
  sigemptyset(&no_signals);
  sigprocmask(SIG_SETMASK, &no_signals, nullptr);
  // The programs that it starts get neither.
  fcntl(channel_in_helper, F_SETFD, FD_CLOEXEC);
  const bool was_handed = fcntl(handed_in_helper, F_SETFD, FD_CLOEXEC) == 0;
  try {
    const Channel owner{Descriptor(channel_in_helper)};
    if (owner.send({})) role->serve(owner, was_handed ? Descriptor(handed_in_helper) : Descriptor());
  } catch (const Failure&) {
    _exit(1);  // What it was to look after has gone.
  }
  _exit(0);
}

}  // namespace sindarin::posix
