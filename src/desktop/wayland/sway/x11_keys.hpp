#pragma once

#include <future>
#include <optional>

#include "desktop/xkb/keymap.hpp"

namespace sindarin::wayland::sway {

// sway keeps each keyboard's modifiers apart, but Xwayland makes one keyboard of them all. So to an X11 program that
// follows the keys itself, as Wine does, the user's Ctrl is down while the script types.
class X11Keys {
 public:
  // Those that X11 programs take to be down. Nothing if Xwayland is slow to answer, and none if it cannot be reached.
  std::optional<xkb::KeyCodes> down();

 private:
  struct Link;

  std::shared_ptr<Link> link_;
  std::future<xkb::KeyCodes> answer_;
};

}  // namespace sindarin::wayland::sway
