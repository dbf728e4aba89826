#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(install_package, "install this with your system's software manager: {0}",
                "instala esto con el gestor de programas de tu sistema: {0}");
SINDARIN_PHRASE(install_package_in_terminal, "on Debian and Ubuntu: sudo apt install {0}",
                "en Debian y Ubuntu: sudo apt install {0}");
SINDARIN_PHRASE(ended_at_once, "it ended at once", "ha terminado nada más empezar");

}  // namespace sindarin::msg
