#include "desktop/wayland/kwin/kwin_kind.hpp"

#include "base/text/text.hpp"
#include "desktop/wayland/kwin/granting.hpp"
#include "desktop/wayland/kwin/kwin_compositor.hpp"
#include "desktop/wayland/kwin/messages.hpp"

namespace sindarin::wayland::kwin {
namespace {

class KwinKind final : public CompositorKind {
 public:
  std::string name() override {
    try {
      constexpr std::string_view label = "KWin version: ";
      const std::string report =
          KwinBus(patience_).ask({kwin_service, "/KWin", "org.kde.KWin", "supportInformation"}).at(0);
      const std::size_t start = report.find(label);
      if (start == std::string::npos) return "KWin";
      const std::string_view rest = std::string_view(report).substr(start + label.size());
      return "KWin " + printable(rest.substr(0, rest.find('\n')));
    } catch (const DesktopUnavailable&) {
      return "KWin";
    }
  }

  // The user's consent is what `setup` has installed.
  std::unique_ptr<Compositor> connect(Stop& stop, const OnAsking& /*on_asking*/) override {
    return std::make_unique<KwinCompositor>(stop);
  }

  std::vector<system::Finding> examine() override {
    constexpr auto limited = system::Finding::Verdict::Limited;
    std::vector<system::Finding> findings;
    wire::Display display(patience_);
    const Eavesdropping eavesdropping = read_eavesdropping(offers_kwin_6(display));
    if (!eavesdropping.has_combinations || !eavesdropping.has_keys_that_type_nothing ||
        x11::users_display().name.empty())
      findings.push_back(
          {limited, msg::kwin_about_shortcuts(), msg::kwin_shortcuts_can_fail(), msg::kwin_allow_eavesdropping()});
    findings.push_back({limited, msg::kwin_about_text(), msg::kwin_types_layout_only(), msg::kwin_use_paste()});
    if (KwinBus bus(patience_); !offers_screenshots(bus))
      findings.push_back({limited, msg::kwin_about_pixels(), msg::kwin_no_screenshots()});
    return findings;
  }

  std::optional<Setup> plan_setup(Setup::Way way) override {
    return way == Setup::Way::Install ? plan_granting() : plan_revoking();
  }

 private:
  Stop unheeded_;
  wire::Patience patience_{unheeded_, "KWin", std::chrono::seconds(2)};
};

}  // namespace

std::unique_ptr<CompositorKind> make_kind() {
  return std::make_unique<KwinKind>();
}

}  // namespace sindarin::wayland::kwin
