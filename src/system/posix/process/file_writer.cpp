#include "system/posix/process/file_writer.hpp"

#include <poll.h>
#include <sys/stat.h>

#include <algorithm>
#include <climits>
#include <cstdlib>

#include "base/files/messages.hpp"
#include "base/text/text.hpp"

namespace sindarin::posix {
namespace {

Descriptor create(const std::string& path) {
  Descriptor file(open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666));
  const int error = errno;
  if (!file.is_open()) throw Failure(msg::cannot_write(in_quotes(path), describe_system_error(error)));
  return file;
}

// A terminal that polls as writable may still block. Making the descriptor itself non-blocking would upset the shell.
Descriptor reopen_if_terminal(int descriptor) {
  if (isatty(descriptor) == 0 || ptsname(descriptor) != nullptr) return {};
  const std::string path = "/proc/self/fd/" + std::to_string(descriptor);
  return Descriptor(open(path.c_str(), O_WRONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC));
}

bool is_disk_file(int descriptor) {
  struct stat status{};
  return fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode);
}

}  // namespace

FileWriter::FileWriter(int descriptor, Message name, Mode mode, const SignalStop& stop)
    : Output(mode),
      owned_(reopen_if_terminal(descriptor)),
      descriptor_(owned_.is_open() ? owned_.get() : descriptor),
      name_(std::move(name)),
      stop_(stop),
      is_disk_file_(is_disk_file(descriptor)) {}

FileWriter::FileWriter(const std::string& path, Mode mode, const SignalStop& stop)
    : Output(mode),
      owned_(create(path)),
      descriptor_(owned_.get()),
      name_(to_message(in_quotes(path))),
      stop_(stop),
      is_disk_file_(is_disk_file(descriptor_)) {}

bool FileWriter::wait_until_writable(Patience patience) const {
  std::array<pollfd, 2> waits = {
      {{.fd = descriptor_, .events = POLLOUT}, {.fd = stop_.descriptor(), .events = POLLIN}}};
  for (bool may_wait = patience.may_wait(); may_wait && !stop_.requested(); may_wait = may_wait_on()) {
    if (poll(waits.data(), waits.size(), is_overseen() ? 4 : -1) > 0 && waits[0].revents != 0) return true;
  }
  return poll(waits.data(), 1, patience.last_ms) > 0;
}

std::size_t FileWriter::put(std::string_view bytes, Patience patience) {
  // A pipe that polls as writable takes PIPE_BUF bytes without blocking.
  if (!is_disk_file_) bytes = bytes.substr(0, PIPE_BUF);
  while (!bytes.empty() && (is_disk_file_ || wait_until_writable(patience))) {
    const ssize_t written = ::write(descriptor_, bytes.data(), bytes.size());
    if (written > 0) return static_cast<std::size_t>(written);
    if (const int error = errno; written < 0 && error != EINTR && error != EAGAIN)
      throw FatalFailure(msg::cannot_write(name_, describe_system_error(error)));
    if (stop_.requested() || !patience.may_wait()) break;
  }
  return 0;
}

}  // namespace sindarin::posix
