#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(names_hold_only, "a name holds only letters, digits and '_'",
                "un nombre solo lleva letras, cifras y '_'");
SINDARIN_PHRASE(name_in_use, "the script already has a variable called {0}",
                "el script ya tiene una variable llamada {0}");
SINDARIN_PHRASE(change_this_to_that, "Change {0} to {1}", "Cambiar {0} por {1}");
SINDARIN_PHRASE(name_of_another_type, "the script already has {0}, and it is {1}, not {2}",
                "el script ya tiene {0}, y es {1}, no {2}");
SINDARIN_PHRASE(name_of_another_file, "{0} comes from the file {1}, so it must be changed there",
                "{0} viene del archivo {1}, así que hay que cambiarla allí");
SINDARIN_PHRASE(mend_declaration, "first mend the error in line {0}, where that variable is",
                "corrige antes el error de la línea {0}, donde está esa variable");
SINDARIN_PHRASE(shares_declaration, "{0} cannot have several frames while it shares its line with other variables",
                "{0} no puede tener varios fotogramas mientras comparta su línea con otras variables");
SINDARIN_PHRASE(change_would_break, "nothing was changed, since line {0} would have an error: {1}",
                "no se ha cambiado nada, porque la línea {0} tendría un error: {1}");
SINDARIN_PHRASE(picture_all_erased, "nothing is left of the picture, so it would match anywhere",
                "no queda nada de la imagen, así que coincidiría en cualquier sitio");

}  // namespace sindarin::msg
