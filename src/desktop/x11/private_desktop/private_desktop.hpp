#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "desktop/x11/connection/display.hpp"
#include "desktop/x11/private_desktop/keeper.hpp"
#include "system/clock.hpp"
#include "system/stop.hpp"

namespace sindarin::x11 {

struct HelperProgram {
  std::string_view name;
  std::string_view debian_package;
};
inline constexpr HelperProgram hidden_server{.name = "Xvfb", .debian_package = "xvfb"};
inline constexpr HelperProgram nested_server{.name = "Xephyr", .debian_package = "xserver-xephyr"};
inline constexpr HelperProgram window_manager{.name = "openbox", .debian_package = "openbox"};

// An X server with a window manager, for one run and the programs launched for it. Only the holder of its fresh cookie
// can connect. Every wait here ends early at a stop.
class PrivateDesktop {
 public:
  enum class Mode : std::uint8_t { Hidden, Window };

  // This and both starts throw DesktopUnavailable.
  PrivateDesktop(Mode mode, Clock& clock, const Stop& stop);

  void start_server();
  [[nodiscard]] const DisplayAddress& display() const { return display_; }
  void start_window_manager();
  // Returns once the program's window has the focus; false if none came. Throws a Failure if it fails to start.
  bool launch(const std::vector<std::string>& words);
  // For the programs that a script starts.
  [[nodiscard]] posix::Environment inner_environment() const;
  void start(const posix::Program& program) { keeper_.start(program, Keeper::Role::Program); }
  // From now on a desktop in a window lasts until the user closes it.
  void hand_over();

 private:
  bool await(const std::function<bool()>& holds, Duration limit);
  // Waits for a server or a window manager to be ready.
  void await_helper(HelperProgram helper, pid_t process, const std::function<bool()>& is_ready);
  [[nodiscard]] std::string log_of(std::string_view name) const;

  Mode mode_;
  Clock& clock_;
  const Stop& stop_;
  DisplayAddress display_;
  Keeper keeper_;
  int launches_ = 0;
};

}  // namespace sindarin::x11
