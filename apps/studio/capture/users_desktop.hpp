#pragma once

#include <QImage>
#include <QKeyEvent>
#include <memory>
#include <optional>

#include "base/values/key.hpp"
#include "desktop/view.hpp"

namespace sindarin::studio {

struct ScreenShot {
  QImage picture;  // In physical pixels.
  Point corner;
};

// The desktop that the Studio is on. It connects when first used, and throws a Failure if it cannot.
class UsersDesktop {
 public:
  Windows& windows();
  ScreenShot shoot();
  std::optional<WindowInfo> window_at(Point point);
  void put_aside(WindowId window);
  void spread(WindowId window, const Region& region);
  // The key itself, whatever modifiers are down.
  std::optional<Key> key_of(const QKeyEvent& event);

  // To be called before Qt starts, which would abort with no desktop. Throws a Failure instead.
  static void prepare();
  static bool has_private_desktops();

 private:
  DesktopView& view();

  std::unique_ptr<DesktopView> view_;
};

}  // namespace sindarin::studio
