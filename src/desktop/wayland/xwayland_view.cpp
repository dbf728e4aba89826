#include "desktop/wayland/xwayland_view.hpp"

#include <set>

#include "desktop/wayland/parts/overlay_board.hpp"

namespace sindarin::wayland {
namespace {

class ShyOverlays final : public Overlays {
 public:
  explicit ShyOverlays(DesktopView& xwayland) : screen_(xwayland.screen()), inner_(xwayland.open_overlays()) {}

  void adopt(WindowId window) override { inner_->adopt(window); }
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
  Screen& screen_;
  std::unique_ptr<Overlays> inner_;
  OverlayBoard board_;
  std::set<WindowId> shown_;
};

class XwaylandView final : public DesktopView {
 public:
  explicit XwaylandView(std::unique_ptr<DesktopView> inner) : inner_(std::move(inner)) {}

  Screen& screen() override { return inner_->screen(); }
  Windows& windows() override { return inner_->windows(); }
  void put_aside(WindowId window) override { inner_->put_aside(window); }
  void spread(WindowId window, const Region& region) override { inner_->spread(window, region); }
  std::optional<Key> key_of(const NativeKey& pressed) override { return inner_->key_of(pressed); }
  std::unique_ptr<Overlays> open_overlays() override { return std::make_unique<ShyOverlays>(*inner_); }
  std::unique_ptr<Notifier> open_notifier() override { return inner_->open_notifier(); }

 private:
  std::unique_ptr<DesktopView> inner_;
};

}  // namespace

std::unique_ptr<DesktopView> on_wayland(std::unique_ptr<DesktopView> xwayland) {
  return std::make_unique<XwaylandView>(std::move(xwayland));
}

}  // namespace sindarin::wayland
