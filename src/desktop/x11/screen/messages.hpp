#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(no_x11_window_there,
                "no X11 program has a window at {0}, and nothing else can be seen on this Wayland desktop",
                "ningún programa X11 tiene una ventana en {0}, y en este escritorio Wayland no se puede ver nada más");

}  // namespace sindarin::msg
