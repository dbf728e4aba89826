#include "studio/capture/platform.hpp"

#include "base/failure.hpp"
#include "desktop/choice_words.hpp"
#include "desktop/x11/devices.hpp"
#include "desktop/x11/keymap.hpp"
#include "desktop/x11/keysyms.hpp"
#include "desktop/x11/root_screen.hpp"
#include "desktop/x11/x11_windows.hpp"

namespace sindarin::studio {

struct Platform::Native {
  x11::Connection connection{x11::users_display()};
  x11::RootScreen screen{connection};
  x11::X11Windows windows{[this]() -> x11::Connection& { return connection; }};
};

Platform::Platform() = default;

Platform::~Platform() = default;

Platform::Native& Platform::native() {
  if (!native_) native_ = std::make_unique<Native>();
  return *native_;
}

Windows& Platform::windows() {
  return native().windows;
}

ScreenShot Platform::shoot() {
  const Region bounds = native().screen.bounds();
  Image image = Image::opaque_copy(native().screen.grab(bounds));
  const QImage borrowed(reinterpret_cast<uchar*>(image.pixels.data()), static_cast<int>(image.width),
                        static_cast<int>(image.height), QImage::Format_RGB32);
  return {.picture = borrowed.copy(), .corner = bounds.corner()};
}

std::optional<WindowInfo> Platform::window_at(Point point) {
  return native().windows.at(point);
}

std::optional<Key> Platform::key_of(const QKeyEvent& event) {
  const x11::Keymap keymap(native().connection, x11::find_keyboards(native().connection).master);
  const quint32 state = event.nativeModifiers();
  const x11::KeyState plain{.group = static_cast<std::uint8_t>((state >> 13U) & 3U),
                            .modifiers = static_cast<x11::Modifiers>(state & keymap.num_lock())};
  return x11::key_of(keymap.meaning(static_cast<xcb_keycode_t>(event.nativeScanCode()), plain).keysym);
}

// Macros and captures work in X's coordinates, so the window must be there too, even on a Wayland desktop.
Message Platform::prepare() {
  if (!qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) return {};
  try {
    const x11::Connection connection(x11::users_display());
  } catch (const Failure& failure) {
    return failure.message();
  }
  qputenv("QT_QPA_PLATFORM", "xcb");
  return {};
}

Key Platform::stop_key_named(std::string_view name) {
  return chosen_stop_key(name.empty() ? std::nullopt : find_key(name));
}

}  // namespace sindarin::studio
