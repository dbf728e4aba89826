#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(face_helper_ended, "the program that shows the macro's labels and questions has ended",
                "el programa que muestra los rótulos y las preguntas de la macro ha terminado");
SINDARIN_PHRASE(check_the_studio_opens,
                "it is a part of Sindarin Studio; if this happens again, see whether that opens",
                "es parte de Sindarin Studio; si vuelve a pasar, comprueba que este se abre");
SINDARIN_PHRASE(question_cancelled, "the question was cancelled", "se ha cancelado la pregunta");
SINDARIN_PHRASE(yes_or_no, "(y/n)", "(s/n)");
SINDARIN_PHRASE(number_or_nothing,
                "Type its number, or nothing to cancel:", "Escribe su número, o nada para cancelar:");

SINDARIN_PHRASE(nowhere_to_ask, "the program that shows the macro's questions cannot be found",
                "no se encuentra el programa que muestra las preguntas de la macro");

}  // namespace sindarin::msg
