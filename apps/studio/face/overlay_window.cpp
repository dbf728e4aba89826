#include "studio/face/overlay_window.hpp"

#include "studio/face/catching_up.hpp"

namespace sindarin::studio {

namespace {

// It is never shown. Wine's taskbar has a button for each window that has no owner.
QWidget* owner_of_overlays() {
  static auto* const owner = new QWidget(nullptr, Qt::Tool);
  owner->winId();
  return owner;
}

}  // namespace

OverlayWindow::OverlayWindow(Overlays& overlays, Duration shyness)
    : QWidget(owner_of_overlays(), Qt::ToolTip | Qt::FramelessWindowHint | Qt::WindowStaysOnTopHint |
                                       Qt::BypassWindowManagerHint | Qt::WindowDoesNotAcceptFocus |
                                       Qt::WindowTransparentForInput | Qt::NoDropShadowWindowHint),
      overlays_(overlays),
      shyness_(shyness) {
  setAttribute(Qt::WA_ShowWithoutActivating);
  setAttribute(Qt::WA_OpaquePaintEvent);
  const WindowId window = winId();
  let_desktop_catch_up();  // The desktop is reached by another way than Qt's, and must know the window.
  overlays_.adopt(window);
}

void OverlayWindow::want(std::vector<Region> places) {
  places_ = std::move(places);
  keep_up();
}

bool OverlayWindow::try_place(std::size_t choice, Duration calm) {
  const Region& place = places_[choice];
  if (!overlays_.claim(winId(), place, calm)) return false;
  choice_ = choice;
  setGeometry(static_cast<int>(place.x), static_cast<int>(place.y), static_cast<int>(place.width),
              static_cast<int>(place.height));
  if (isHidden()) show();
  return true;
}

void OverlayWindow::keep_up() {
  constexpr Duration long_calm = std::chrono::seconds(5);
  for (const Duration calm : {long_calm, shyness_}) {
    for (std::size_t choice = 0; choice < places_.size(); ++choice) {
      // Where it is, it stays until a read is waiting.
      if (try_place(choice, isVisible() && choice == choice_ ? Duration::zero() : calm)) return;
    }
  }
  if (isHidden()) return;
  overlays_.release(winId());
  hide();
}

}  // namespace sindarin::studio
