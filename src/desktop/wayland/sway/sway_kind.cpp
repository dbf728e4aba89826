#include "desktop/wayland/sway/sway_kind.hpp"

#include "base/text/text.hpp"
#include "desktop/wayland/sway/messages.hpp"
#include "desktop/wayland/sway/sway_compositor.hpp"

namespace sindarin::wayland::sway {
namespace {

class SwayKind final : public CompositorKind {
 public:
  explicit SwayKind(std::string socket) : socket_(std::move(socket)) {}

  std::string name() override {
    try {
      return "sway " + printable(text_of(Ipc(socket_, patience_).ask(Ipc::Type::Version), "human_readable"));
    } catch (const DesktopUnavailable&) {
      return "sway";
    }
  }

  // It lets any of the user's programs do all this, so there is nothing to ask.
  std::unique_ptr<Compositor> connect(Stop& stop, const OnAsking& /*on_asking*/) override {
    return std::make_unique<SwayCompositor>(socket_, stop);
  }

  std::vector<system::Finding> examine() override {
    Ipc ipc(socket_, patience_);
    const bool is_confined = UserConfig(ipc).confines_pointers();
    return {{system::Finding::Verdict::Limited, msg::sway_about_pointer(),
             is_confined ? msg::sway_confines_pointers() : msg::sway_hides_pointer(),
             is_confined ? msg::sway_name_the_device() : Message()}};
  }

  std::optional<Setup> plan_setup(Setup::Way /*way*/) override { return std::nullopt; }

 private:
  std::string socket_;
  Stop unheeded_;
  wire::Patience patience_{unheeded_, "sway", std::chrono::seconds(2)};
};

}  // namespace

std::unique_ptr<CompositorKind> make_kind(std::uint32_t process) {
  std::string socket = find_ipc_socket(process);
  return socket.empty() ? nullptr : std::make_unique<SwayKind>(std::move(socket));
}

}  // namespace sindarin::wayland::sway
