#include "desktop/wayland/wayland_view.hpp"

#include <unistd.h>

#include <algorithm>
#include <set>

#include "desktop/wayland/parts/overlay_board.hpp"
#include "desktop/wayland/ports/messages.hpp"
#include "desktop/x11/connection/connection.hpp"

namespace sindarin::wayland {
namespace {

class ShyOverlays final : public Overlays {
 public:
  explicit ShyOverlays(DesktopView& xwayland) : screen_(xwayland.screen()), inner_(xwayland.open_overlays()) {}

  void adopt(WindowId window) override {
    // GNOME gives a shadow to every window that is wholly opaque, and a macro would see that.
    const std::uint32_t nearly_opaque = 0xFEFE'FEFE;
    xcb_change_property(connection_.get(), XCB_PROP_MODE_REPLACE, static_cast<xcb_window_t>(window),
                        connection_.atom("_NET_WM_WINDOW_OPACITY"), XCB_ATOM_CARDINAL, 32, 1, &nearly_opaque);
    connection_.sync();
    inner_->adopt(window);
  }
  bool claim(WindowId window, const Region& place, Duration calm) override {
    // Scaling blurs its edge.
    const Box blurred = as_box({place.x - 1, place.y - 1, place.width + 2, place.height + 2});
    if (!board_.claim(window, OverlayBoard::fraction_of(blurred, as_box(screen_.bounds())), calm)) return false;
    shown_.insert(window);
    return inner_->claim(window, place, calm);
  }
  void release(WindowId window) override {
    board_.release(window);
    shown_.erase(window);
    inner_->release(window);
  }
  std::vector<Region> claims_of_others() override { return inner_->claims_of_others(); }
  // A reader waits for as long as it takes them to look.
  Duration keep_up() override {
    return std::min<Duration>(inner_->keep_up(), shown_.empty() ? forever : std::chrono::milliseconds(15));
  }

 private:
  x11::Connection connection_{x11::users_display()};
  Screen& screen_;
  std::unique_ptr<Overlays> inner_;
  OverlayBoard board_;
  std::set<WindowId> shown_;
};

std::uint32_t this_process() {
  return static_cast<std::uint32_t>(getpid());
}

bool covers_another(const std::vector<WindowFacts>& top_first, const MonitorMap& map, std::span<const WindowId> own) {
  Region covered;
  for (const WindowFacts& window : top_first) {
    if (!window.is_shown) continue;
    if (std::ranges::count(own, window.id) > 0) {
      covered = enclosing(covered, map.to_region(window.client));
    } else if (window.is_listed && !overlap(covered, map.to_region(window.client)).empty()) {
      return true;
    }
  }
  return false;
}

}  // namespace

WaylandView::WaylandView(std::shared_ptr<CompositorKind> kind, std::unique_ptr<DesktopView> xwayland)
    : kind_(std::move(kind)), xwayland_(std::move(xwayland)) {
  windows_.see_through(this_process());
}

void WaylandView::connect(const CompositorKind::OnAsking& on_asking) {
  compositor_.reset();
  compositor_ = kind_->connect(stop_.emplace(), on_asking);
}

Compositor& WaylandView::compositor() {
  if (!compositor_) connect({});
  if (!compositor_) throw DesktopUnavailable(msg::consent_not_given());
  return *compositor_;
}

bool WaylandView::is_let_in() try {
  if (!compositor_ || !stop_ || stop_->requested()) connect({});
  return compositor_ != nullptr;
} catch (const DesktopUnavailable&) {
  return false;
}

void WaylandView::ask_to_see_all() {
  if (kind_->can_be_worked() && !is_let_in()) connect([](const Message&) {});
}

bool WaylandView::keep_aside(std::span<const WindowId> own) {
  if (!is_let_in()) return xwayland_->keep_aside(own);
  WindowPort& port = compositor().windows();
  if (!covers_another(port.windows(), compositor().monitors(), own)) return true;
  // Not every compositor lowers a window that asks for it.
  for (const WindowId window : own) port.set_state(window, WindowState::Minimized);
  return false;
}

// Its grab gets the keys only while some X11 window has the focus.
void WaylandView::spread(WindowId window, const Region& region) {
  xwayland_->spread(window, region);
  if (!is_let_in()) return;
  WindowPort& port = compositor().windows();
  const std::vector<WindowFacts>& all = port.windows();
  const auto own = std::ranges::find_if(
      all, [](const WindowFacts& each) { return each.is_listed && each.process == this_process(); });
  if (own != all.end()) port.activate(own->id);
}

std::unique_ptr<Overlays> WaylandView::open_overlays() {
  return std::make_unique<ShyOverlays>(*xwayland_);
}

}  // namespace sindarin::wayland
