#include "support/sdl_game.hpp"

#include <xcb/xtest.h>

#include <algorithm>
#include <sstream>
#include <stdexcept>

#include "desktop/x11/connection/connection.hpp"
#include "support/eventually.hpp"

namespace sindarin::test {

SdlGame::SdlGame(const XServer& server, int frames_a_second, const std::string& mode)
    : user_(server.display()), process_({SINDARIN_SDL_GAME, std::to_string(frames_a_second), mode}, server.setting()) {
  process_.await_output("ready\n");
}

SdlGame::Seen SdlGame::seen() {
  const auto lines = [this] { return std::ranges::count(process_.output(), '\n'); };
  const auto before = lines();
  user_.user_tap("F12");
  if (!eventually([&] { return lines() > before; })) throw std::runtime_error("the game does not answer");
  Seen seen;
  std::istringstream(lines_of(process_.output()).back()) >> seen.keys >> seen.clicks >> seen.turn.x >> seen.turn.y >>
      seen.late_keys >> seen.late_clicks;
  return seen;
}

struct UsersMouse::State : x11::Connection {
  using Connection::Connection;
};

UsersMouse::UsersMouse(const XServer& server)
    : state_(std::make_unique<State>(x11::DisplayAddress{.name = server.display()})) {}

UsersMouse::~UsersMouse() = default;

void UsersMouse::push(Point step, int times) const {
  for (int i = 0; i < times; ++i) {
    constexpr std::uint8_t relative = 1;
    xcb_test_fake_input(state_->get(), XCB_MOTION_NOTIFY, relative, XCB_CURRENT_TIME, XCB_NONE,
                        static_cast<std::int16_t>(step.x), static_cast<std::int16_t>(step.y), 0);
    state_->sync();
    std::this_thread::sleep_for(std::chrono::milliseconds(8));
  }
}

}  // namespace sindarin::test
