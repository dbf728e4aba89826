#include "system/posix/process/signal_stop.hpp"

#include <csignal>

#include <sys/eventfd.h>

namespace sindarin::posix {
namespace {

constexpr unsigned seconds_to_wind_up = 3;

std::atomic<Stop*> active_stop = nullptr;
std::atomic<int> status_if_stuck = 130;

void exit_now(int /*signal*/) {
  _exit(status_if_stuck);
}

void on_stop_signal(int signal) {
  Stop* const stop = active_stop;
  if (stop == nullptr) exit_now(signal);
  const int saved_errno = errno;
  stop->request(StopCause::User);
  errno = saved_errno;
}

void handle(int signal, void (*handler)(int)) {
  struct sigaction action{};
  action.sa_handler = handler;
  action.sa_flags = SA_RESTART;
  sigaction(signal, &action, nullptr);
}

bool is_ignored(int signal) {
  struct sigaction action{};
  return sigaction(signal, nullptr, &action) == 0 && action.sa_handler == SIG_IGN;
}

}  // namespace

void exit_on_stop_signals() {
  for (const int signal : {SIGINT, SIGTERM, SIGQUIT}) handle(signal, on_stop_signal);
  if (!is_ignored(SIGHUP)) handle(SIGHUP, on_stop_signal);  // nohup is obeyed.
  handle(SIGALRM, exit_now);
  // A closed pipe must be an error that lets the run release its keys, not a sudden death.
  handle(SIGPIPE, SIG_IGN);
  // So must a limit on the size of files. Programs that are started do not inherit a handler.
  handle(SIGXFSZ, [](int) {});
}

SignalStop::SignalStop()
    : alarm_(eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK)), bell_(eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK)) {
  active_stop = this;
  exit_on_stop_signals();
  // A suspended macro would keep its keys down, and could not hear the stop key.
  handle(SIGTSTP, on_stop_signal);
}

SignalStop::~SignalStop() {
  active_stop = nullptr;
}

void SignalStop::wake() {
  if (cause() == StopCause::DesktopLost) status_if_stuck = 3;
  is_winding_up_ = true;
  alarm(seconds_to_wind_up);
  eventfd_write(alarm_.get(), 1);
}

void SignalStop::note_progress() {
  if (is_winding_up_) alarm(seconds_to_wind_up);
}

void SignalStop::ring() {
  eventfd_write(bell_.get(), 1);
}

void SignalStop::silence_bell() const {
  eventfd_t rings = 0;
  eventfd_read(bell_.get(), &rings);
}

StopCause SignalStop::withdraw() {
  if (!requested()) return StopCause::None;
  eventfd_t requests = 0;
  eventfd_read(alarm_.get(), &requests);
  return Stop::withdraw();
}

}  // namespace sindarin::posix
