#include "desktop/x11/private_desktop/keeper.hpp"

#include <sys/wait.h>

#include <cstdlib>

#include "base/environment.hpp"
#include "base/files/messages.hpp"
#include "base/text/text.hpp"
#include "desktop/unavailable.hpp"
#include "desktop/x11/private_desktop/keeper_process.hpp"
#include "system/messages.hpp"

namespace sindarin::x11 {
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

Keeper::Keeper(const DisplayAddress& display) : helper_(posix::spawn_helper(process_name)) {
  folder_ = make_private_folder();
  if (!helper_.channel.send(std::array{folder_.string(), display.name, display.cookie}))
    throw DesktopUnavailable(msg::desktop_lost());
}

Keeper::~Keeper() {
  helper_.channel.close();
  if (!stays_) waitpid(helper_.process, nullptr, 0);
}

std::optional<int> Keeper::ask(const std::vector<std::string>& request) const {
  const auto answer = helper_.channel.send(request) ? helper_.channel.receive() : std::nullopt;
  return answer ? std::optional(std::stoi(answer->at(0))) : std::nullopt;
}

pid_t Keeper::start(const posix::Program& program, Role role) {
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

}  // namespace sindarin::x11
