#pragma once

#include <atomic>
#include <cstdint>
#include <mutex>

#include "system/messages.hpp"

namespace sindarin {

enum class StopCause : std::uint8_t { None, User, DesktopLost };

// The request that a run should end. The first cause stands.
class Stop {
 public:
  virtual ~Stop() = default;

  // Safe from any thread, and from a signal handler.
  void request(StopCause cause) {
    StopCause none = StopCause::None;
    if (cause_.compare_exchange_strong(none, cause)) wake();
  }
  // From any thread. The first reason stands.
  void lose_desktop(const Message& why) {
    if (const std::scoped_lock lock(mutex_); why_lost_.empty()) why_lost_ = why;
    request(StopCause::DesktopLost);
  }
  [[nodiscard]] Message why_desktop_is_lost() const {
    const std::scoped_lock lock(mutex_);
    return why_lost_.empty() ? msg::desktop_lost() : why_lost_;
  }
  // Forgets the request, so that `on stop` can run and can itself be stopped.
  virtual StopCause withdraw() { return cause_.exchange(StopCause::None); }
  // A process that is still there some seconds after a stop is taken to be stuck, and ended. This says that it is not.
  virtual void note_progress() {}
  // From any thread: something has happened that the run should look at, though it is no stop.
  virtual void ring() {}
  [[nodiscard]] StopCause cause() const { return cause_.load(); }
  [[nodiscard]] bool requested() const { return cause() != StopCause::None; }

 private:
  // Ends whatever wait the run is in.
  virtual void wake() {}

  std::atomic<StopCause> cause_ = StopCause::None;
  mutable std::mutex mutex_;
  Message why_lost_;
};

}  // namespace sindarin
