#include "desktop/x11/private_desktop/private_desktop.hpp"

#include <X11/Xauth.h>
#include <sys/random.h>
#include <sys/stat.h>

#include <algorithm>
#include <csignal>

#include "base/diagnostics/audience.hpp"
#include "base/environment.hpp"
#include "base/files/files.hpp"
#include "base/files/messages.hpp"
#include "base/text/text.hpp"
#include "desktop/unavailable.hpp"
#include "desktop/x11/private_desktop/messages.hpp"
#include "desktop/x11/screen/root_screen.hpp"
#include "desktop/x11/windows/top_level.hpp"
#include "system/posix/programs/messages.hpp"
#include "system/programs/messages.hpp"

namespace sindarin::x11 {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;
using Mode = PrivateDesktop::Mode;
using Role = Keeper::Role;

constexpr Region full_size{.width = 1920, .height = 1080};
constexpr Duration time_for_helper = 30s;
constexpr Duration time_for_window = 10s;
// An SDL game closes its first window, and opens another, once it has chosen how to draw.
constexpr Duration time_to_settle = 500ms;

// Beginnings of the names of variables that lead to the user's compositor, buses, session or input method.
constexpr auto ways_back = std::to_array<std::string_view>(
    {"WAYLAND_",   "DBUS_",           "SESSION_MANAGER",     "ICEAUTHORITY",   "AT_SPI_",        "IBUS_",
     "XMODIFIERS", "GTK_IM_MODULE",   "QT_IM_MODULE",        "SWAYSOCK",       "I3SOCK",         "HYPRLAND_",
     "DESKTOP_",   "XDG_ACTIVATION_", "XDG_CURRENT_DESKTOP", "XDG_SESSION_",   "GNOME_",         "KDE_",
     "KONSOLE_",   "WINDOWID",        "MOZ_ENABLE_WAYLAND",  "NIXOS_OZONE_WL", "ELECTRON_OZONE_"});

HelperProgram server_for(Mode mode) {
  return mode == Mode::Hidden ? hidden_server : nested_server;
}

std::string random_bytes(std::size_t count) {
  std::string bytes(count, '\0');
  if (getrandom(bytes.data(), count, 0) != std::ssize(bytes)) throw Failure(describe_system_error(errno));
  return bytes;
}

// Also checks that the programs are there, before anything is started.
DisplayAddress fresh_address(Mode mode) {
  for (const HelperProgram& helper : {server_for(mode), window_manager}) {
    if (posix::find_program(std::string(helper.name))) continue;
    throw DesktopUnavailable(msg::helper_missing(helper.name),
                             by_audience(msg::install_package(helper.debian_package),
                                         msg::install_package_in_terminal(helper.debian_package)));
  }
  DisplayAddress address{.cookie = random_bytes(16)};
  // Left to itself the server takes the lowest number that it can, which in a container may be the user's own.
  for (std::error_code ignored; address.name.empty();) {
    const std::string number = std::to_string(100 + (std::hash<std::string>()(random_bytes(4)) % 30'000));
    if (!fs::exists("/tmp/.X11-unix/X" + number, ignored) && !fs::exists("/tmp/.X" + number + "-lock", ignored))
      address.name = ":" + number;
  }
  return address;
}

// For any host and display number.
void write_authority(const fs::path& path, std::string cookie) {
  std::string protocol(cookie_protocol);
  std::string anything;
  Xauth entry{.family = FamilyWild,
              .address = anything.data(),
              .number = anything.data(),
              .name_length = static_cast<std::uint16_t>(protocol.size()),
              .name = protocol.data(),
              .data_length = static_cast<std::uint16_t>(cookie.size()),
              .data = cookie.data()};
  const File file(std::fopen(path.c_str(), "wbxe"));
  if (file && fchmod(fileno(file.get()), 0600) == 0 && XauWriteAuth(file.get(), &entry) == 1 &&
      std::fflush(file.get()) == 0)
    return;
  const int error = errno;
  throw DesktopUnavailable(msg::cannot_write(in_quotes(path.string()), describe_system_error(error)));
}

std::string start_of_file(const fs::path& path) {
  std::error_code ignored;
  return fs::exists(path, ignored) ? read_bytes(open_to_read(path).get(), path.string(), 1U << 16U) : "";
}

Message last_words(const fs::path& log) {
  std::string text = start_of_file(log);
  text.erase(text.find_last_not_of(" \n") + 1);
  constexpr std::size_t most = 400;
  if (text.size() > most) text.erase(0, text.size() - most);
  std::ranges::replace(text, '\n', ' ');
  return text.empty() ? Message{} : msg::its_last_words(printable(text));
}

// A window no larger than the user's monitor, so that a macro made on that monitor fits.
Region window_size() {
  Connection outer({.name = environment_variable("DISPLAY")});
  const Region monitor = RootScreen(outer).monitors().front();
  return {.width = std::min(monitor.width, full_size.width), .height = std::min(monitor.height, full_size.height)};
}

}  // namespace

PrivateDesktop::PrivateDesktop(Mode mode, Clock& clock, const Stop& stop)
    : mode_(mode), clock_(clock), stop_(stop), display_(fresh_address(mode)), keeper_(display_) {
  write_authority(keeper_.folder() / "cookie", display_.cookie);
  mkdir((keeper_.folder() / "runtime").c_str(), 0700);
}

std::string PrivateDesktop::log_of(std::string_view name) const {
  return keeper_.folder() / (std::string(name) + ".log");
}

bool PrivateDesktop::await(const std::function<bool()>& holds, Duration limit) {
  const Duration give_up = clock_.now() + limit;
  while (!stop_.requested() && !holds()) {
    if (clock_.now() > give_up) return false;
    clock_.sleep_until(clock_.now() + 5ms);
  }
  return true;
}

void PrivateDesktop::await_helper(HelperProgram helper, pid_t process, const std::function<bool()>& is_ready) {
  const bool in_time = await([&] { return keeper_.exit_status(process) || is_ready(); }, time_for_helper);
  if (!in_time || keeper_.exit_status(process)) {
    throw DesktopUnavailable(msg::helper_failed(helper.name), last_words(log_of(helper.name)));
  }
}

void PrivateDesktop::start_server() {
  const HelperProgram server = server_for(mode_);
  const Region size = mode_ == Mode::Hidden ? full_size : window_size();
  const std::string geometry = std::to_string(size.width) + "x" + std::to_string(size.height);
  posix::Program program{.words = {std::string(server.name), display_.name, "-auth", keeper_.folder() / "cookie",
                                   "-nolisten", "tcp", "-noreset", "-displayfd", "1"},
                         .environment = posix::current_environment(),
                         .output_file = keeper_.folder() / "display",
                         .error_file = log_of(server.name)};
  if (mode_ == Mode::Hidden) {
    program.words.insert(program.words.end(), {"-screen", "0", geometry + "x24"});
  } else {
    // With its host's cursor, it crashes when a listener hands a device back.
    program.words.insert(program.words.end(),
                         {"-screen", geometry, "-title", "Sindarin", "-no-host-grab", "-sw-cursor"});
  }
  // It writes its number when it is ready.
  await_helper(server, keeper_.start(program, Role::Server),
               [&] { return start_of_file(program.output_file).ends_with('\n'); });
}

posix::Environment PrivateDesktop::inner_environment() const {
  posix::Environment environment = posix::current_environment();
  std::erase_if(environment, [](const auto& variable) {
    return std::ranges::any_of(ways_back, [&](std::string_view start) { return variable.first.starts_with(start); });
  });
  environment["DISPLAY"] = display_.name;
  environment["XAUTHORITY"] = keeper_.folder() / "cookie";
  // Wayland and D-Bus look in this folder for their sockets even when no variable names them.
  environment["XDG_RUNTIME_DIR"] = keeper_.folder() / "runtime";
  environment["QT_QPA_PLATFORM"] = "xcb";
  for (const char* name : {"XDG_SESSION_TYPE", "GDK_BACKEND", "SDL_VIDEODRIVER", "CLUTTER_BACKEND"})
    environment[name] = "x11";
  return environment;
}

void PrivateDesktop::start_window_manager() {
  if (stop_.requested()) return;
  posix::Program program{.words = {std::string(window_manager.name), "--sm-disable"},
                         .environment = inner_environment(),
                         .output_file = log_of(window_manager.name),
                         .error_file = log_of(window_manager.name)};
  // The user's own shortcuts would swallow keys of the macro, and its log does not belong in their home.
  for (const char* name : {"XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME"})
    program.environment[name] = keeper_.folder();
  const pid_t process = keeper_.start(program, Role::Service);
  const Connection connection(display_);
  const WindowManagerProbe probe(connection);
  await_helper(window_manager, process, [&] { return probe.has_answered(); });
}

bool PrivateDesktop::launch(const std::vector<std::string>& words) {
  if (stop_.requested()) return true;
  const Connection connection(display_);
  const std::vector<xcb_window_t> earlier = top_level_windows(connection);
  const std::string log = log_of("program-" + std::to_string(++launches_));
  const pid_t process =
      keeper_.start({.words = words, .environment = inner_environment(), .error_file = log}, Role::Program);
  xcb_window_t last_active = XCB_NONE;
  Duration active_since{};
  return await(
      [&] {
        const xcb_window_t active = active_window(connection);
        if (std::exchange(last_active, active) != active) active_since = clock_.now();
        if (active != XCB_NONE && std::ranges::count(earlier, active) == 0)
          return clock_.now() - active_since >= time_to_settle;
        const std::optional<int> status = keeper_.exit_status(process);
        if (status.value_or(0) != 0)
          throw Failure(msg::program_failed(in_quotes(words.front()), *status), last_words(log));
        // A launcher ends at once, but leaves the real program in its process group.
        return status && kill(-process, 0) != 0;
      },
      time_for_window);
}

void PrivateDesktop::hand_over() {
  if (mode_ == Mode::Window && !stop_.requested()) keeper_.stay();
}

}  // namespace sindarin::x11
