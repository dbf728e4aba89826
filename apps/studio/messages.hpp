#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(
    ui_usage,
    "Usage: sindarin-studio [FILE...]\n       sindarin-studio --panel FILE [--tray]\nWrites, runs and debugs Sindarin "
    "macros. With --panel, opens a small window for using one.\nOpening a file never runs it.",
    "Uso: sindarin-studio [ARCHIVO...]\n     sindarin-studio --panel ARCHIVO [--tray]\nEscribe, ejecuta y depura "
    "macros de Sindarin. Con --panel, abre una ventana pequeña para usar una.\nAbrir un archivo nunca lo ejecuta.");
SINDARIN_PHRASE(ui_exported_usage,
                "This program is a Sindarin macro. It opens a panel, in which you start it.\nWith --tray, the panel "
                "begins hidden in the tray.",
                "Este programa es una macro de Sindarin. Abre un panel, en el que puedes iniciarla.\nCon --tray, el "
                "panel empieza oculto en la bandeja.");
SINDARIN_PHRASE(ui_panel_needs_file, "--panel needs the macro's file", "--panel necesita el archivo de la macro");
SINDARIN_PHRASE(ui_panel_takes_no_more, "the panel opens one macro, and does not know what to do with {0}",
                "el panel abre una sola macro, y no sabe qué hacer con {0}");

}  // namespace sindarin::msg
