#pragma once

#include "base/values/geometry.hpp"
#include "support/x_client.hpp"
#include "support/x_server.hpp"

namespace sindarin::test {

// tests/programs/sdl_game.cpp, in front and under the pointer. Its title is "Game". It needs a window manager.
class SdlGame {
 public:
  struct Seen {
    int keys = 0;
    int clicks = 0;
    Point turn;
    // Missed in a frame that came 45 ms or more after the one before.
    int late_keys = 0;
    int late_clicks = 0;
  };

  SdlGame(const XServer& server, int frames_a_second, const std::string& mode);

  // Since it was last asked. The user presses F12 to ask.
  Seen seen();

 private:
  XClient user_;
  Process process_;
};

// Relative motion, as from a mouse: XClient's moves are warps, which a game that has captured it does not hear.
class UsersMouse {
 public:
  explicit UsersMouse(const XServer& server);
  ~UsersMouse();
  UsersMouse(const UsersMouse&) = delete;
  UsersMouse& operator=(const UsersMouse&) = delete;

  // That step so many times, as a mouse that reports every 8 ms would.
  void push(Point step, int times) const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace sindarin::test
