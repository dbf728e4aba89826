#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(names_hold_only, "a name holds only letters, digits and '_'",
                "un nombre solo lleva letras, cifras y '_'");
SINDARIN_PHRASE(name_in_use, "the script already has a variable called {0}",
                "el script ya tiene una variable llamada {0}");
SINDARIN_PHRASE(change_this_to_that, "Change {0} to {1}", "Cambiar {0} por {1}");

}  // namespace sindarin::msg
