#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(screen_refused, "Windows refused to show the screen's pixels: {0}",
                "Windows no ha permitido leer los píxeles de la pantalla: {0}");

}  // namespace sindarin::msg
