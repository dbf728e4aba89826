#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(program_not_found, "cannot find a program called {0}", "no se encuentra ningún programa llamado {0}");
SINDARIN_PHRASE(arguments_go_apart, "if that text has arguments in it, give each separately, as in run(\"ls\", \"-l\")",
                "si ese texto lleva argumentos, da cada uno por separado, como en run(\"ls\", \"-l\")");
SINDARIN_PHRASE(its_last_words, "it said: {0}", "ha dicho: {0}");
SINDARIN_PHRASE(run_failed, "{0} ended with status {1}", "{0} ha terminado con el estado {1}");
SINDARIN_PHRASE(no_answer, "there is no answer, since standard input has ended",
                "no hay respuesta, porque la entrada estándar ha terminado");

}  // namespace sindarin::msg
