#pragma once

#include "desktop/wayland/gnome/extension_link.hpp"
#include "desktop/wayland/ports/compositor.hpp"

namespace sindarin::wayland::gnome {

// The extension has admitted that link.
std::unique_ptr<Compositor> make_compositor(std::unique_ptr<ExtensionLink> link, Stop& stop);

}  // namespace sindarin::wayland::gnome
