#include "system/posix/keeper.hpp"

#include <sys/socket.h>
#include <sys/wait.h>

#include <cstdlib>

#include "base/environment.hpp"
#include "base/files/messages.hpp"
#include "base/text/text.hpp"
#include "system/messages.hpp"
#include "system/posix/helper_process.hpp"
#include "system/posix/keeper_process.hpp"
#include "system/unavailable.hpp"

namespace sindarin::posix {
namespace {

// Only its owner can look inside.
std::filesystem::path make_private_folder() {
  const std::string wished = environment_variable("TMPDIR");
  const std::filesystem::path parent = std::filesystem::absolute(wished.empty() ? "/tmp" : wished);
  std::string name = parent / "sindarin-XXXXXX";
  if (mkdtemp(name.data()) != nullptr) return name;
  const int error = errno;
  throw DesktopUnavailable(msg::cannot_write(in_quotes(parent.string()), describe_system_error(error)));
}

}  // namespace

Keeper::Keeper(const AskToClose& ask_to_close) {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) throw Failure(describe_system_error(errno));
  channel_ = Descriptor(ends[0]);
  const Descriptor far_end(ends[1]);
  folder_ = make_private_folder();
  process_ = fork_helper("sdr-keeper", far_end.get());
  if (process_ == 0) keeper::serve(far_end.get(), folder_, ask_to_close);
}

Keeper::~Keeper() {
  channel_.close();
  if (!stays_) waitpid(process_, nullptr, 0);
}

std::optional<int> Keeper::ask(const std::vector<std::string>& request) {
  int answer = 0;
  const bool answered = keeper::send_request(channel_.get(), request) &&
                        recv(channel_.get(), &answer, sizeof answer, MSG_WAITALL) == sizeof answer;
  return answered ? std::optional(answer) : std::nullopt;
}

pid_t Keeper::start(const Program& program, Role role) {
  const std::optional<int> process = ask(keeper::start_request(program, role));
  if (!process) throw DesktopUnavailable(msg::desktop_lost());
  if (*process < 0)
    throw Failure(msg::cannot_start(in_quotes(program.words.front()), describe_system_error(-*process)));
  return *process;
}

std::optional<int> Keeper::exit_status(pid_t process) {
  const std::optional<int> status = ask(keeper::status_request(process));
  if (!status) throw DesktopUnavailable(msg::desktop_lost());
  return *status < 0 ? std::nullopt : status;
}

void Keeper::stay() {
  stays_ = ask(keeper::stay_request()).has_value();
}

}  // namespace sindarin::posix
