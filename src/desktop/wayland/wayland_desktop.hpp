#pragma once

#include "desktop/wayland/parts/listed_windows.hpp"
#include "desktop/wayland/parts/seat_input.hpp"
#include "desktop/wayland/parts/shared_clipboard.hpp"
#include "desktop/wayland/parts/shortcut_user.hpp"
#include "desktop/wayland/parts/tiled_screen.hpp"

namespace sindarin::wayland {

// The parts of a Desktop, on any compositor.
struct WaylandDesktop {
  WaylandDesktop(CompositorKind& kind, Stop& stop, Session::Settings settings)
      : session(kind, stop, std::move(settings)) {}

  Session session;
  SeatInput input{session};
  TiledScreen screen{session};
  ListedWindows windows{session};
  ShortcutUser user{session, windows};
  SharedClipboard clipboard{session};
};

}  // namespace sindarin::wayland
