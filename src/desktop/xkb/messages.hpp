#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(keymap_unreadable, "the keyboard's layout cannot be read",
                "no se puede leer la distribución del teclado");

}  // namespace sindarin::msg
