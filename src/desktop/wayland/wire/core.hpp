// The interfaces that every compositor has. Each table is made on first use, so a run on X11 pays nothing, and is never
// freed, since a connection's thread may outlast `main`.
#pragma once

#include "desktop/wayland/wire/interface.hpp"

#define SINDARIN_INTERFACE(name, ...)                                                       \
  inline const ::sindarin::wayland::wire::Interface& name() {                               \
    static const auto* const table = new ::sindarin::wayland::wire::Interface(__VA_ARGS__); \
    return *table;                                                                          \
  }

namespace sindarin::wayland::wire::core {

SINDARIN_INTERFACE(display, "wl_display", 1, "sync:n get_registry:n")
SINDARIN_INTERFACE(callback, "wl_callback", 1, "", "done:u")
SINDARIN_INTERFACE(registry, "wl_registry", 1, "bind:usun", "global:usu global_remove:u")
SINDARIN_INTERFACE(compositor, "wl_compositor", 1, "create_surface:n create_region:n")
SINDARIN_INTERFACE(region, "wl_region", 1, "destroy:")
SINDARIN_INTERFACE(surface, "wl_surface", 1,
                   "destroy: attach:?oii damage:iiii frame:n set_opaque_region:?o set_input_region:?o commit:",
                   "enter:o leave:o")
SINDARIN_INTERFACE(shm, "wl_shm", 1, "create_pool:nhi", "format:u")
SINDARIN_INTERFACE(shm_pool, "wl_shm_pool", 1, "create_buffer:niiiiu destroy:")
SINDARIN_INTERFACE(buffer, "wl_buffer", 1, "destroy:", "release:")
SINDARIN_INTERFACE(seat, "wl_seat", 3, "get_pointer:n get_keyboard:n", "capabilities:u name:s")
SINDARIN_INTERFACE(pointer, "wl_pointer", 3,
                   "set_cursor:u?oii release:", "enter:uoff leave:uo motion:uff button:uuuu axis:uuf")
SINDARIN_INTERFACE(keyboard, "wl_keyboard", 3, "release:", "keymap:uhu enter:uoa leave:uo key:uuuu modifiers:uuuuu")
SINDARIN_INTERFACE(output, "wl_output", 2, "", "geometry:iiiiissi mode:uiii done: scale:i")
SINDARIN_INTERFACE(xdg_output_manager, "zxdg_output_manager_v1", 2, "destroy: get_xdg_output:no")
SINDARIN_INTERFACE(xdg_output, "zxdg_output_v1", 2,
                   "destroy:", "logical_position:ii logical_size:ii done: name:s description:s")
SINDARIN_INTERFACE(viewporter, "wp_viewporter", 1, "destroy: get_viewport:no")
SINDARIN_INTERFACE(viewport, "wp_viewport", 1, "destroy: set_source:ffff set_destination:ii")

}  // namespace sindarin::wayland::wire::core
