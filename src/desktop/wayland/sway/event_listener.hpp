#pragma once

#include <thread>

#include "desktop/wayland/sway/ipc.hpp"

namespace sindarin::wayland::sway {

// Counts that go up, so that what was learnt of sway can be known to be out of date.
struct Changes {
  std::atomic<std::uint64_t> windows = 0;  // Also at the run's own input, which may move the focus.
  std::atomic<std::uint64_t> devices = 0;
  std::atomic<std::uint64_t> keymaps = 0;  // sway may have given its own to a virtual keyboard.
  std::atomic<std::uint64_t> reloads = 0;
  std::atomic<bool> rings_for_windows = false;
};

// Hears sway's events, on a thread and a connection of its own.
class EventListener {
 public:
  // A Failure that one of these throws loses the desktop.
  struct Handlers {
    std::function<void(const std::string& command)> on_binding;
    std::function<void()> on_bindings_lost;
    std::function<void()> on_new_mode_or_layout;
  };
  // A tick with this text asks every run to bind its keys again.
  static constexpr const char* call_to_bind = "sindarin: bind again";

  EventListener(const std::string& socket, wire::Patience& patience, Changes& changes, Handlers handlers);
  ~EventListener();
  EventListener(const EventListener&) = delete;
  EventListener& operator=(const EventListener&) = delete;

 private:
  void listen();
  void hear(const Ipc::Packet& event);

  Stop& stop_;
  Changes& changes_;
  Handlers handlers_;
  Ipc ipc_;
  posix::Pipe quit_;
  std::atomic<bool> is_ending_ = false;
  std::thread thread_;
};

}  // namespace sindarin::wayland::sway
