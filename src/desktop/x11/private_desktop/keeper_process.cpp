#include "desktop/x11/private_desktop/keeper_process.hpp"

#include <poll.h>
#include <sys/prctl.h>
#include <sys/wait.h>

#include <algorithm>
#include <chrono>
#include <csignal>
#include <functional>
#include <map>
#include <set>
#include <thread>

#include "desktop/x11/windows/top_level.hpp"
#include "system/posix/programs/process_tree.hpp"

namespace sindarin::x11::keeper {
namespace {

using namespace std::chrono_literals;
using Words = std::vector<std::string>;

// How long each stage of closing may take.
constexpr auto time_to_settle = 1s;
constexpr auto time_to_close = 3s;
constexpr auto time_to_terminate = 1s;

// True if there were any.
bool close_all_windows(const DisplayAddress& display) {
  try {
    const Connection connection(display);
    const std::vector<xcb_window_t> windows = top_level_windows(connection);
    for (const xcb_window_t window : windows) ask_to_close(connection, window);
    return !windows.empty();
  } catch (const Failure&) {
    return false;
  }
}

class Service {
 public:
  explicit Service(const posix::Channel& channel) : channel_(channel) {
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    // SIGCHLD is let through only inside ppoll, so that no ending is missed between a look and the wait.
    struct sigaction action{};
    action.sa_handler = [](int /*signal*/) {};
    sigaction(SIGCHLD, &action, nullptr);
    sigset_t child_ended;
    sigemptyset(&child_ended);
    sigaddset(&child_ended, SIGCHLD);
    sigprocmask(SIG_BLOCK, &child_ended, nullptr);
  }

  void serve_while_needed() {
    sigset_t no_signals;
    sigemptyset(&no_signals);
    for (bool has_owner = true; has_owner || (stays_ && !statuses_.contains(server_)); reap()) {
      pollfd owner{.fd = has_owner ? channel_.descriptor() : -1, .events = POLLIN};
      if (ppoll(&owner, 1, nullptr, &no_signals) <= 0) continue;
      const std::optional<Words> request = channel_.receive();
      has_owner = request.has_value();
      if (request) has_owner = channel_.send_word(std::to_string(answer(*request)));
    }
  }

  void end_everything(const std::function<bool()>& ask_to_close) {
    const auto programs_are_gone = [this] { return programs().empty(); };
    if (!programs_are_gone()) {
      wait_until_idle();
      if (run_apart(ask_to_close)) wait_until(programs_are_gone, time_to_close);
    }
    for (const pid_t program : programs()) terminate(program);
    wait_until(programs_are_gone, time_to_terminate);

    const auto all_are_gone = [] { return posix::descendants_of(getpid()).empty(); };
    for (const posix::Descendant& process : posix::descendants_of(getpid())) terminate(process.id);
    wait_until(all_are_gone, time_to_terminate);
    // A program that has become another user's cannot be ended, so this too must have a limit.
    wait_until(
        [&] {
          for (const posix::Descendant& process : posix::descendants_of(getpid())) kill(process.id, SIGKILL);
          return all_are_gone();
        },
        time_to_close);
  }

 private:
  int answer(const Words& request) {
    if (request[0] == "start") return start(request);
    if (request[0] == "stay") {
      stays_ = true;
      return 0;
    }
    reap();
    const auto status = statuses_.find(std::stoi(request[1]));
    return status == statuses_.end() ? -1 : status->second;
  }

  pid_t start(const Words& request) {
    const auto role = static_cast<Keeper::Role>(std::stoi(request[1]));
    const auto words_end = request.begin() + 6 + std::stoi(request[5]);
    posix::Program program{.words = {request.begin() + 6, words_end},
                           .output_file = request[2],
                           .error_file = request[3],
                           .folder = request[4]};
    for (auto name = words_end; name != request.end(); name += 2) program.environment[*name] = *(name + 1);

    const pid_t process = posix::spawn(program);
    if (process < 0) return process;
    statuses_.erase(process);
    started_.insert(process);
    if (role == Keeper::Role::Server) server_ = process;
    if (role != Keeper::Role::Program) services_.insert(process);
    return process;
  }

  void reap() {
    int status = 0;
    for (pid_t process = 0; (process = waitpid(-1, &status, WNOHANG)) > 0;) {
      if (started_.erase(process) > 0) statuses_[process] = posix::exit_status_of(status);
    }
  }

  [[nodiscard]] std::vector<pid_t> programs() const {
    std::vector<pid_t> ids;
    for (const posix::Descendant& process : posix::descendants_of(getpid())) {
      if (!services_.contains(process.id)) ids.push_back(process.id);
    }
    return ids;
  }

  template <typename Condition>
  bool wait_until(Condition holds, std::chrono::seconds limit) {
    const auto give_up = std::chrono::steady_clock::now() + limit;
    for (reap(); !holds(); reap()) {
      if (std::chrono::steady_clock::now() > give_up) return false;
      std::this_thread::sleep_for(10ms);
    }
    return true;
  }

  // Lets the programs work through the macro's last keys before they are asked to close.
  void wait_until_idle() {
    int idle_looks = 0;
    wait_until(
        [&] {
          idle_looks =
              std::ranges::any_of(posix::descendants_of(getpid()), &posix::Descendant::is_busy) ? 0 : idle_looks + 1;
          return idle_looks == 10;
        },
        time_to_settle);
  }

  // In a child, since it may hang on a frozen server. This process has no threads.
  bool run_apart(const std::function<bool()>& task) {
    const pid_t child = fork();
    if (child == 0) _exit(task() ? 0 : 1);
    if (child < 0) return false;
    statuses_.erase(child);
    started_.insert(child);
    return wait_until([&] { return statuses_.contains(child); }, time_to_close) && statuses_[child] == 0;
  }

  static void terminate(pid_t process) {
    kill(process, SIGTERM);
    kill(process, SIGCONT);
  }

  const posix::Channel& channel_;
  bool stays_ = false;
  pid_t server_ = 0;
  std::set<pid_t> started_;
  std::set<pid_t> services_;
  std::map<pid_t, int> statuses_;
};

}  // namespace

Words start_request(const posix::Program& program, Keeper::Role role) {
  Words words = {"start",        std::to_string(static_cast<int>(role)), program.output_file, program.error_file,
                 program.folder, std::to_string(program.words.size())};
  words.insert(words.end(), program.words.begin(), program.words.end());
  for (const auto& [name, value] : program.environment) words.insert(words.end(), {name, value});
  return words;
}

Words status_request(pid_t process) {
  return {"status", std::to_string(process)};
}

Words stay_request() {
  return {"stay"};
}

void serve(const posix::Channel& owner, posix::Descriptor /*unused*/) {
  const std::optional<Words> charge = owner.receive();
  if (!charge) return;
  Service service(owner);
  service.serve_while_needed();
  service.end_everything([&] { return close_all_windows({.name = charge->at(1), .cookie = charge->at(2)}); });
  std::error_code ignored;
  std::filesystem::remove_all(charge->at(0), ignored);
}

}  // namespace sindarin::x11::keeper
