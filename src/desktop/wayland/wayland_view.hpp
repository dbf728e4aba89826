#pragma once

#include "desktop/view.hpp"
#include "desktop/wayland/parts/listed_windows.hpp"
#include "desktop/wayland/parts/tiled_screen.hpp"
#include "desktop/wayland/xwayland_scale.hpp"

namespace sindarin::wayland {

// Our own windows are X11 ones. The rest is seen through the compositor, or where that is closed to us, as X11 programs
// see it.
class WaylandView final : public DesktopView, private CompositorSource {
 public:
  WaylandView(std::shared_ptr<CompositorKind> kind, std::unique_ptr<DesktopView> xwayland);

  Screen& screen() override { return is_let_in() ? screen_ : xwayland_->screen(); }
  Windows& windows() override { return is_let_in() ? windows_ : xwayland_->windows(); }
  void ask_to_see_all() override;
  void look_away() override { compositor_.reset(); }
  Region own_region(const Region& region) override { return is_let_in() ? scale().to_x11(region) : region; }
  void put_aside(WindowId window) override { xwayland_->put_aside(window); }
  bool keep_aside(std::span<const WindowId> own) override;
  void spread(WindowId window, const Region& region) override;
  std::optional<Key> key_of(const NativeKey& pressed) override { return xwayland_->key_of(pressed); }
  std::unique_ptr<Overlays> open_overlays() override;
  std::unique_ptr<Notifier> open_notifier() override { return xwayland_->open_notifier(); }

  // False if there is no telling.
  bool scales_own_windows() { return is_let_in() && !scale().is_none(); }

 private:
  Compositor& compositor() override;
  void connect(const CompositorKind::OnAsking& on_asking);
  // It asks the user nothing. A connection that has been lost, as when a monitor changes, is made anew.
  bool is_let_in();
  XwaylandScale scale() { return {compositor().monitors(), xwayland_->screen().bounds()}; }

  std::shared_ptr<CompositorKind> kind_;
  std::unique_ptr<DesktopView> xwayland_;
  std::optional<Stop> stop_;
  std::unique_ptr<Compositor> compositor_;
  TiledScreen screen_{*this};
  ListedWindows windows_{*this};
};

}  // namespace sindarin::wayland
