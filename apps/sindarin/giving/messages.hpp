#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(no_macro_given, "no macro was given", "no se ha indicado ninguna macro");
SINDARIN_PHRASE(room_cannot_be_given, "{0} is a room, so give the script that opens it instead",
                "{0} es una sala, así que indica en su lugar el script que la abre");
SINDARIN_PHRASE(no_export_name, "export needs -o and the name of the file to make, such as -o {0}",
                "export necesita -o y el nombre del archivo que va a crear, como -o {0}");
SINDARIN_PHRASE(value_out, "OUT", "SALIDA");
SINDARIN_PHRASE(value_added_path, "PATH", "RUTA");
SINDARIN_PHRASE(exported_with, "Made {0} ({1} KiB), which holds:", "Se ha creado {0} ({1} KiB), que contiene:");
SINDARIN_PHRASE(panel_needs_studio, "the panel is a part of Sindarin Studio, and {0} is not installed",
                "el panel forma parte de Sindarin Studio, y {0} no está instalado");
SINDARIN_PHRASE(install_studio_or_run, "install the whole of Sindarin, or use 'sindarin run' with --set",
                "instala Sindarin completo, o usa 'sindarin run' con --set");

}  // namespace sindarin::msg
