#pragma once

#include <condition_variable>
#include <map>
#include <thread>

#include "desktop/wayland/wire/patience.hpp"
#include "desktop/wayland/wire/proxy.hpp"
#include "system/posix/descriptor.hpp"

struct wl_display;

namespace sindarin::wayland::wire {

// Where the environment says that the compositor listens.
std::string socket_path();

// A connection to the compositor. It reads events on a thread of its own, since a compositor drops a client that lets
// them pile up, and so that its end is noticed whatever the script is doing. Failures are DesktopUnavailable.
class Display {
 public:
  using Lock = std::unique_lock<std::recursive_mutex>;

  explicit Display(Patience& patience);
  ~Display();
  Display(const Display&) = delete;
  Display& operator=(const Display&) = delete;

  // For whatever handlers touch. It must not be held during a wait.
  [[nodiscard]] Lock lock() { return Lock(mutex_); }
  [[nodiscard]] Patience& patience() const { return patience_; }

  // The numbers of the global objects of that kind, the oldest first.
  std::vector<std::uint32_t> globals(const Interface& kind);
  // Throws unless there is one.
  void require(const Interface& kind);
  Proxy bind(const Interface& kind, Handler handler = {});
  Proxy bind(std::uint32_t global, const Interface& kind, Handler handler);
  // It is called as a Handler is, when one comes or goes.
  void on_change_of_globals(std::function<void()> observer);

  void flush();
  // These two return once the compositor has dealt with every request so far. As in Patience.
  bool try_to_sync();
  void sync();
  // The condition is looked at under the lock.
  void await(const std::function<bool()>& is_met);
  bool is_met_within(std::chrono::milliseconds time, const std::function<bool()>& is_met);
  // No handler runs after this, so their owners may go in any order.
  void stop_reading();

 private:
  struct Global {
    std::string kind;
    std::uint32_t version;
  };

  void note_global(const Event& event);
  Proxy ask_for_answer(bool& is_answered);
  bool pass_events_on();
  void read_events();

  Patience& patience_;
  std::recursive_mutex mutex_;
  std::condition_variable_any news_;
  std::shared_ptr<wl_display> display_;
  posix::Pipe quit_;
  bool is_lost_ = false;
  std::map<std::uint32_t, Global> globals_;
  std::function<void()> observer_;
  Proxy registry_;
  std::thread reader_;
};

}  // namespace sindarin::wayland::wire
