#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(launcher_is_empty, "{0} carries no macro, or is not whole",
                "{0} no lleva ninguna macro o está incompleto");
SINDARIN_PHRASE(launcher_cannot_unpack, "{0} cannot unpack the programs that it needs: {1}",
                "{0} no puede desempaquetar los programas que necesita: {1}");
SINDARIN_PHRASE(no_local_folder, "Windows names no folder for this user's programs (LOCALAPPDATA)",
                "Windows no indica ninguna carpeta para los programas de este usuario (LOCALAPPDATA)");
SINDARIN_PHRASE(launcher_out_of_memory, "there is not enough memory", "no hay memoria suficiente");

}  // namespace sindarin::msg
