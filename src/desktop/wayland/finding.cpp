// Which desktop the user is on.
#include "base/environment.hpp"
#include "base/files/files.hpp"
#include "base/text/text.hpp"
#include "desktop/wayland/gnome/gnome_kind.hpp"
#include "desktop/wayland/kwin/kwin_kind.hpp"
#include "desktop/wayland/messages.hpp"
#include "desktop/wayland/parts/session.hpp"
#include "desktop/wayland/sway/sway_kind.hpp"
#include "desktop/wayland/wayland_driver.hpp"
#include "desktop/wayland/wire/display.hpp"
#include "desktop/x11/devices/devices.hpp"
#include "system/posix/local_socket.hpp"
#include "system/posix/programs/process_facts.hpp"

namespace sindarin::wayland {
namespace {

class UnknownKind final : public CompositorKind {
 public:
  explicit UnknownKind(std::string name) : name_(std::move(name)) {}

  std::string name() override { return name_; }
  [[nodiscard]] bool can_be_worked() const override { return false; }
  std::unique_ptr<Compositor> connect(Stop& /*stop*/, const OnAsking& /*on_asking*/) override { refuse(); }
  std::vector<system::Finding> examine() override { return {}; }
  std::optional<Setup> plan_setup(Setup::Way way) override {
    if (way == Setup::Way::Install) refuse();
    return std::nullopt;
  }

 private:
  [[noreturn]] void refuse() const { throw NotSetUp(msg::compositor_unknown(name_), way_round()); }

  std::string name_;
};

// 0 if none listens.
std::uint32_t compositors_process() {
  return posix::process_behind(posix::connect_to(wire::socket_path()));
}

// A compositor keeps the number of its Xwayland, which it may start only when a program connects.
bool is_display_kept_by(std::uint32_t compositor, const std::string& display) try {
  if (compositor == 0 || !display.starts_with(':')) return false;
  const std::string lock = "/tmp/.X" + display.substr(1, display.find('.') - 1) + "-lock";
  constexpr std::size_t width_of_number = 10;
  return trim(read_bytes(open_to_read(lock).get(), lock, width_of_number)) == std::to_string(compositor);
} catch (const Failure&) {
  return false;
}

bool stands_by_itself(const x11::DisplayAddress& display) {
  try {
    return !x11::find_keyboards(x11::Connection(display)).is_of_xwayland;
  } catch (const DesktopUnavailable&) {
    return false;
  }
}

}  // namespace

std::unique_ptr<CompositorKind> find_compositor() {
  const std::uint32_t process = compositors_process();
  const std::string program = process != 0 ? posix::program_of(process) : "";
  if (program == "gnome-shell") return gnome::make_kind(process);
  // In a Plasma session the socket is made by kwin_wayland_wrapper.
  if (program.starts_with("kwin_wayland")) return kwin::make_kind();
  if (std::unique_ptr<CompositorKind> kind = sway::make_kind(process)) return kind;
  const std::string desktop = environment_variable("XDG_CURRENT_DESKTOP");
  return std::make_unique<UnknownKind>(printable(program.empty() ? desktop : program));
}

std::unique_ptr<DesktopDriver> find_wayland_driver() {
  if (environment_variable("WAYLAND_DISPLAY").empty() && environment_variable("XDG_SESSION_TYPE") != "wayland")
    return nullptr;
  const x11::DisplayAddress display = x11::users_display();
  if (!is_display_kept_by(compositors_process(), display.name) && stands_by_itself(display)) return nullptr;
  return std::make_unique<WaylandDriver>(find_compositor());
}

}  // namespace sindarin::wayland
