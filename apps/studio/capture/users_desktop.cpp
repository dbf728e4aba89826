#include "studio/capture/users_desktop.hpp"

#include "base/failure.hpp"
#include "desktop/driver.hpp"
#include "system/installation.hpp"

namespace sindarin::studio {

DesktopView& UsersDesktop::view() {
  if (!view_) {
    view_ = choose_desktop()->open_view();
    disuse_ = std::make_unique<QTimer>();
    disuse_->setSingleShot(true);
    disuse_->callOnTimeout([this] { view_->look_away(); });
  }
  disuse_->start(std::chrono::seconds(3));
  return *view_;
}

Windows& UsersDesktop::windows() {
  return view().windows();
}

void UsersDesktop::ask_to_see_all() {
  view().ask_to_see_all();
}

ScreenShot UsersDesktop::shoot() {
  const Region bounds = view().screen().bounds();
  Image image = Image::opaque_copy(view().screen().grab(bounds));
  const QImage borrowed(reinterpret_cast<uchar*>(image.pixels.data()), static_cast<int>(image.width),
                        static_cast<int>(image.height), QImage::Format_RGB32);
  return {.picture = borrowed.copy(), .corner = bounds.corner(), .panes = view().panes()};
}

std::optional<WindowInfo> UsersDesktop::window_at(Point point) {
  return view().windows().at(point);
}

void UsersDesktop::put_aside(WindowId window) {
  view().put_aside(window);
}

bool UsersDesktop::keep_aside(std::span<const WindowId> windows) {
  return view().keep_aside(windows);
}

void UsersDesktop::spread(WindowId window, const Region& region) {
  view().spread(window, region);
}

std::optional<Key> UsersDesktop::key_of(const QKeyEvent& event) {
  return view().key_of({.scan_code = event.nativeScanCode(),
                        .virtual_key = event.nativeVirtualKey(),
                        .modifiers = event.nativeModifiers()});
}

void UsersDesktop::prepare() {
  // Whoever names a platform may mean one on which scripts can only be edited.
  if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) choose_desktop()->open_view();
  system::prepare_for_qt();
}

bool UsersDesktop::has_private_desktops() {
  using Driver = DesktopDriver;
  return std::ranges::count(choose_desktop()->lacks(), Driver::Ability::PrivateDesktop, &Driver::Lack::ability) == 0;
}

}  // namespace sindarin::studio
