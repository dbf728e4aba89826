#include "desktop/wayland/gnome/gnome_kind.hpp"

#include "base/diagnostics/audience.hpp"
#include "base/environment.hpp"
#include "base/text/text.hpp"
#include "desktop/wayland/gnome/gnome_compositor.hpp"
#include "desktop/wayland/gnome/installing.hpp"
#include "desktop/wayland/gnome/messages.hpp"
#include "desktop/wayland/ports/messages.hpp"
#include "system/posix/bus.hpp"
#include "system/posix/local_socket.hpp"

namespace sindarin::wayland::gnome {
namespace {

using system::Finding;

// Empty if the shell does not say.
std::string version_of_shell() {
  const std::unique_ptr<posix::Bus> bus = posix::Bus::open_session();
  if (!bus) return "";
  bus->call({"org.gnome.Shell", "/org/gnome/Shell", "org.freedesktop.DBus.Properties", "Get"},
            {"org.gnome.Shell", "ShellVersion"});
  for (const auto give_up = std::chrono::steady_clock::now() + std::chrono::seconds(10);
       std::chrono::steady_clock::now() < give_up;) {
    if (const auto answer = bus->poll())
      return answer->is_error || answer->values.empty() ? "" : printable(answer->values.front());
  }
  return "";
}

Message setup_hint() {
  return by_audience(msg::run_setup(), msg::run_setup_in_terminal());
}

class GnomeKind final : public CompositorKind {
 public:
  explicit GnomeKind(std::uint32_t shell) : shell_(shell) {}

  std::string name() override { return std::string(trim("GNOME " + version_of_shell())); }
  std::unique_ptr<Compositor> connect(Stop& stop, const OnAsking& on_asking) override;
  std::vector<Finding> examine() override;
  std::optional<Setup> plan_setup(Setup::Way way) override {
    return way == Setup::Way::Install ? plan_installing(version_of_shell()) : plan_removing();
  }

 private:
  [[nodiscard]] std::unique_ptr<ExtensionLink> open_link(Stop& stop) const;
  // Null unless the extension knows our secret.
  [[nodiscard]] std::unique_ptr<ExtensionLink> open_admitted_link(Stop& stop) const;
  // False if a stop comes first.
  [[nodiscard]] bool ask_user(Stop& stop) const;

  std::uint32_t shell_;
};

std::unique_ptr<ExtensionLink> GnomeKind::open_link(Stop& stop) const {
  posix::Descriptor socket =
      posix::connect_to(environment_variable("XDG_RUNTIME_DIR") + "/sindarin-gnome-" + std::to_string(shell_));
  // Nobody else may be told the secret.
  if (posix::process_behind(socket) == shell_) return std::make_unique<ExtensionLink>(std::move(socket), stop);
  if (is_installed_for(version_of_shell())) throw NotSetUp(msg::gnome_extension_idle(), msg::gnome_log_in_again());
  throw NotSetUp(msg::gnome_lacks_extension(), setup_hint());
}

std::unique_ptr<ExtensionLink> GnomeKind::open_admitted_link(Stop& stop) const {
  std::unique_ptr<ExtensionLink> link = open_link(stop);
  const Json welcome = link->ask({{"protocol", ExtensionLink::protocol}, {"secret", known_secret()}});
  if (welcome.value("protocol", 0) != ExtensionLink::protocol)
    throw NotSetUp(msg::gnome_extension_differs(),
                   is_installed_for(version_of_shell()) ? msg::gnome_log_in_again() : setup_hint());
  return welcome.value("isAllowed", false) ? std::move(link) : nullptr;
}

bool GnomeKind::ask_user(Stop& stop) const {
  const std::unique_ptr<ExtensionLink> link = open_link(stop);
  const ExtensionLink::Ticket question = link->order({{"protocol", ExtensionLink::protocol}, {"mayAsk", true}});
  while (!stop.requested()) {
    check_for_stop();
    const std::optional<ExtensionLink::Answer> answer = link->take(question, std::chrono::milliseconds(10));
    if (!answer) continue;
    const Json secret = answer->value.value("secret", Json());
    if (!secret.is_string()) throw DesktopUnavailable(msg::consent_not_given(), msg::gnome_ask_again());
    keep_secret(secret);
    return true;
  }
  return false;
}

std::unique_ptr<Compositor> GnomeKind::connect(Stop& stop, const OnAsking& on_asking) {
  std::unique_ptr<ExtensionLink> link = open_admitted_link(stop);
  if (!link && on_asking) {
    on_asking(msg::gnome_is_asking());
    if (ask_user(stop)) link = open_admitted_link(stop);
  }
  return link ? make_compositor(std::move(link), stop) : nullptr;
}

std::vector<Finding> GnomeKind::examine() {
  Stop unheeded;
  const std::unique_ptr<Compositor> compositor = connect(unheeded, {});
  if (!compositor) return {{Finding::Verdict::Fine, msg::about_consent(), msg::gnome_consent_unknown()}};
  Finding pixels{Finding::Verdict::Fine, msg::about_pixels(), to_message("PipeWire")};
  try {
    compositor->screen().grab(0, {.width = 1, .height = 1});
  } catch (const Failure& failure) {
    pixels = {Finding::Verdict::Limited, msg::about_pixels(), failure.message(), failure.hint()};
  }
  return {{Finding::Verdict::Fine, msg::about_consent(), msg::gnome_consent_known()}, pixels};
}

}  // namespace

std::unique_ptr<CompositorKind> make_kind(std::uint32_t shell) {
  return std::make_unique<GnomeKind>(shell);
}

}  // namespace sindarin::wayland::gnome
