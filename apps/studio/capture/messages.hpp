#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(ui_capture, "Capture", "Capturar");
SINDARIN_PHRASE(ui_click_a_window, "Click on the window that the macro is for. Escape cancels.",
                "Haz clic en la ventana a la que va dirigida la macro. Escape cancela.");
SINDARIN_PHRASE(ui_click_a_point, "Click on a point, or use the arrow keys and Enter. Escape cancels.",
                "Haz clic en un punto, o usa las flechas e Intro. Escape cancela.");
SINDARIN_PHRASE(ui_drag_a_region, "Drag a box, or mark two corners with the arrow keys and Enter. Escape cancels.",
                "Arrastra un recuadro, o marca dos esquinas con las flechas e Intro. Escape cancela.");
SINDARIN_PHRASE(ui_swatch, "Sample of the colour", "Muestra del color");
SINDARIN_PHRASE(ui_stop_key, "Stop key", "Tecla de parada");
SINDARIN_PHRASE(ui_pause_key, "Pause key", "Tecla de pausa");
SINDARIN_PHRASE(ui_no_key, "None", "Ninguna");
SINDARIN_PHRASE(ui_set_up_desktop, "&Set up this desktop…", "&Preparar este escritorio…");
SINDARIN_PHRASE(ui_install, "&Install", "&Instalar");
SINDARIN_PHRASE(ui_uninstall, "&Remove it", "&Quitarlo");
SINDARIN_PHRASE(ui_set_up_already, "This desktop has what Sindarin needs. You can remove that again.",
                "Este escritorio ya tiene lo que necesita Sindarin. Puedes quitarlo.");
SINDARIN_PHRASE(ui_needs_no_setup, "This desktop needs nothing installed.",
                "Este escritorio no necesita que se instale nada.");

}  // namespace sindarin::msg
