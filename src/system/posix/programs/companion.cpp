#include "system/programs/companion.hpp"

#include <sys/socket.h>
#include <sys/wait.h>

#include "base/text/text.hpp"
#include "system/messages.hpp"
#include "system/posix/programs/channel.hpp"
#include "system/posix/programs/program.hpp"

namespace sindarin::system {
namespace {

class SpawnedCompanion final : public Companion {
 public:
  SpawnedCompanion(posix::Descriptor socket, pid_t process) : socket_(std::move(socket)), process_(process) {}
  ~SpawnedCompanion() override { waitpid(process_, nullptr, WNOHANG); }
  SpawnedCompanion(const SpawnedCompanion&) = delete;
  SpawnedCompanion& operator=(const SpawnedCompanion&) = delete;

  bool send(std::string_view bytes) override { return posix::send_all(socket_.get(), bytes); }

  std::string receive() override {
    std::array<char, 4096> bytes{};
    const ssize_t size = TEMP_FAILURE_RETRY(recv(socket_.get(), bytes.data(), bytes.size(), 0));
    return {bytes.data(), size > 0 ? static_cast<std::size_t>(size) : 0};
  }

 private:
  posix::Descriptor socket_;
  pid_t process_;
};

}  // namespace

std::unique_ptr<Companion> start_companion(const std::filesystem::path& program, std::string_view argument,
                                           const Variables& environment) {
  const auto failure = [&program](int error) {
    return Failure(msg::cannot_start(in_quotes(program.string()), describe_system_error(error)));
  };
  // Unlike a pipe, a socket can be written to without a signal if its reader has gone.
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) throw failure(errno);
  posix::Descriptor near_end(ends[0]);
  const posix::Descriptor far_end(ends[1]);
  const pid_t process = posix::spawn({.words = {program.string(), std::string(argument)},
                                      .environment = environment.empty() ? posix::current_environment() : environment,
                                      .input_descriptor = far_end.get(),
                                      .output_descriptor = far_end.get(),
                                      .keeps_other_descriptors = false});
  if (process < 0) throw failure(-process);
  return std::make_unique<SpawnedCompanion>(std::move(near_end), process);
}

}  // namespace sindarin::system
