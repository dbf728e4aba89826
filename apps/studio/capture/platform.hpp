// All that the Studio's window needs of the system beyond Qt. Only its implementation and the worker name a back end.
#pragma once

#include <QImage>
#include <QKeyEvent>
#include <memory>
#include <optional>

#include "base/values/key.hpp"
#include "desktop/windows.hpp"

namespace sindarin::studio {

struct ScreenShot {
  QImage picture;  // In physical pixels.
  Point corner;
};

// The desktop that the Studio is on. It connects when first used, and throws a Failure if it cannot.
class Platform {
 public:
  Platform();
  ~Platform();
  Platform(const Platform&) = delete;
  Platform& operator=(const Platform&) = delete;

  Windows& windows();
  ScreenShot shoot();
  std::optional<WindowInfo> window_at(Point point);
  // The key itself, whatever modifiers are down.
  std::optional<Key> key_of(const QKeyEvent& event);

  // To be called before Qt starts, which would abort with no desktop. Gives the reason if there is none.
  static Message prepare();

  // The usual one if there is none of that name. Throws a Failure if the environment names a bad one.
  static Key stop_key_named(std::string_view name);

 private:
  struct Native;
  Native& native();

  std::unique_ptr<Native> native_;
};

}  // namespace sindarin::studio
