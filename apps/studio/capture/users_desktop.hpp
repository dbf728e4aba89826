#pragma once

#include <QImage>
#include <QKeyEvent>
#include <QTimer>
#include <memory>
#include <optional>

#include "base/values/key.hpp"
#include "desktop/view.hpp"

namespace sindarin::studio {

struct ScreenShot {
  QImage picture;  // In physical pixels.
  Point corner;
  std::vector<Pane> panes;
};

// The desktop that the Studio is on. It connects when first used, and throws a Failure if it cannot.
class UsersDesktop {
 public:
  Windows& windows();
  void ask_to_see_all();
  ScreenShot shoot();
  std::optional<WindowInfo> window_at(Point point);
  void put_aside(WindowId window);
  bool keep_aside(std::span<const WindowId> windows);
  void spread(WindowId window, const Region& region);
  // The key itself, whatever modifiers are down.
  std::optional<Key> key_of(const QKeyEvent& event);

  // To be called before Qt starts, which would abort with no desktop. Throws a Failure instead.
  static void prepare();
  static bool has_private_desktops();

 private:
  DesktopView& view();

  std::unique_ptr<DesktopView> view_;
  std::unique_ptr<QTimer> disuse_;
};

}  // namespace sindarin::studio
