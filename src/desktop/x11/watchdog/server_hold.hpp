#pragma once

#include "desktop/windows.hpp"
#include "desktop/x11/watchdog/watchdog.hpp"

namespace sindarin::x11 {

// The only way to hold the X server, which then answers no other connection. Whoever holds it and waits for a lock, a
// thread or another connection may be waiting for itself, with the whole desktop frozen. So each such wait begins with
// require_server_free, and the watchdog ends any hold that lasts.
class ServerHold final : public Freezer {
 public:
  ServerHold(const Connection& connection, Watchdog& watchdog) : connection_(connection), watchdog_(watchdog) {}

  // They nest, and suit std::scoped_lock. Every event from before the hold has arrived when lock returns.
  void lock() override;
  void unlock() override;

 private:
  const Connection& connection_;
  Watchdog& watchdog_;
  int depth_ = 0;
  xcb_window_t signboard_ = XCB_NONE;
};

}  // namespace sindarin::x11
