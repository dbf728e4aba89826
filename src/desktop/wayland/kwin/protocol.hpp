// KWin's own interfaces, which it shows only to programs that have been granted them.
#pragma once

#include "desktop/wayland/wire/core.hpp"

namespace sindarin::wayland::kwin::protocol {

SINDARIN_INTERFACE(fake_input, "org_kde_kwin_fake_input", 4,
                   "authenticate:ss pointer_motion:ff button:uu axis:uf touch_down:uff touch_motion:uff touch_up:u "
                   "touch_cancel: touch_frame: pointer_motion_absolute:ff keyboard_key:uu")
SINDARIN_INTERFACE(key_state, "org_kde_kwin_keystate", 1, "fetchStates:", "stateChanged:uu")
// It tells of modifiers too.
SINDARIN_INTERFACE(full_key_state, "org_kde_kwin_keystate", 5, "fetchStates:", "stateChanged:uu")
// Never bound. It shows that KWin is version 6 or later.
SINDARIN_INTERFACE(newer_fake_input, "org_kde_kwin_fake_input", 5, "")

}  // namespace sindarin::wayland::kwin::protocol
