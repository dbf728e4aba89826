#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(install_package, "on Debian and Ubuntu: sudo apt install {0}",
                "en Debian y Ubuntu: sudo apt install {0}");
SINDARIN_PHRASE(ended_at_once, "it ended at once", "ha terminado nada más empezar");

}  // namespace sindarin::msg
