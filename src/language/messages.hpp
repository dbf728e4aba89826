#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(several_files_match, "both {0} and {1} match, since case is ignored",
                "coinciden tanto {0} como {1}, porque no se distinguen las mayúsculas");
SINDARIN_PHRASE(includes_too_large, "the included files come to more than the limit of 256 MiB",
                "los archivos incluidos superan el límite de 256 MiB");

SINDARIN_PHRASE(script_not_found, "cannot find the script {0}", "no se encuentra el script {0}");
SINDARIN_PHRASE(callee_has_errors, "the script {0} has errors, so it cannot be called",
                "el script {0} tiene errores, así que no se puede llamar");
SINDARIN_PHRASE(where_scripts_are_found, "a path starts from the folder of the script that makes the call",
                "las rutas parten de la carpeta del script que hace la llamada");
SINDARIN_PHRASE(callee_has_handlers,
                "{0} has an 'on', a 'when', a 'remap' or a 'task', which only the main script may have",
                "{0} tiene un 'on', un 'when', un 'remap' o un 'task', que solo puede tener el script principal");
SINDARIN_PHRASE(include_it_instead, "use 'include' instead of 'call'", "usa 'include' en lugar de 'call'");
SINDARIN_PHRASE(stream_is_no_script, "{0} is a pipe or a device, not a file",
                "{0} es una tubería o un dispositivo, no un archivo");

}  // namespace sindarin::msg
