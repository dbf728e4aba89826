#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(bad_hotkey, "a hotkey is one key or mouse button, with any modifiers",
                "un atajo es una sola tecla o botón del ratón, con las modificadoras que quieras");

}  // namespace sindarin::msg
