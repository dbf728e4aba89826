#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(pause_key_in_rule, "{0} is the pause key, so the script cannot use it too",
                "{0} es la tecla de pausa, así que el script no puede usarla también");

}  // namespace sindarin::msg
