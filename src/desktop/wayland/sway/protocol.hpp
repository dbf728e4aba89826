// The interfaces that sway has from wlroots.
#pragma once

#include <chrono>

#include "desktop/wayland/wire/core.hpp"

namespace sindarin::wayland::sway::protocol {

SINDARIN_INTERFACE(keyboard_manager, "zwp_virtual_keyboard_manager_v1", 1, "create_virtual_keyboard:on")
SINDARIN_INTERFACE(keyboard, "zwp_virtual_keyboard_v1", 1, "keymap:uhu key:uuu modifiers:uuuu destroy:")
SINDARIN_INTERFACE(pointer_manager, "zwlr_virtual_pointer_manager_v1", 1, "create_virtual_pointer:?on destroy:")
SINDARIN_INTERFACE(pointer, "zwlr_virtual_pointer_v1", 1,
                   "motion:uff motion_absolute:uuuuu button:uuu axis:uuf frame: axis_source:u axis_stop:uu "
                   "axis_discrete:uufi destroy:")
SINDARIN_INTERFACE(copy_manager, "zwlr_screencopy_manager_v1", 2,
                   "capture_output:nio capture_output_region:nioiiii destroy:")
SINDARIN_INTERFACE(copy_frame, "zwlr_screencopy_frame_v1", 2, "copy:o destroy: copy_with_damage:o",
                   "buffer:uuuu flags:u ready:uuu failed: damage:uuuu")
SINDARIN_INTERFACE(layer_shell, "zwlr_layer_shell_v1", 1, "get_layer_surface:no?ous")
SINDARIN_INTERFACE(layer_surface, "zwlr_layer_surface_v1", 1,
                   "set_size:uu set_anchor:u set_exclusive_zone:i set_margin:iiii set_keyboard_interactivity:u "
                   "get_popup:o ack_configure:u destroy:",
                   "configure:uuu closed:")

// For an event of input, by the clock that real devices use.
inline std::int64_t time_now() {
  const auto time = std::chrono::steady_clock::now().time_since_epoch();
  return std::chrono::duration_cast<std::chrono::milliseconds>(time).count();
}

}  // namespace sindarin::wayland::sway::protocol
