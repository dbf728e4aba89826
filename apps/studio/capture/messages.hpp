#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(ui_capture, "Capture", "Capturar");
SINDARIN_PHRASE(ui_click_a_window, "Click on the window that the macro is for. Escape cancels.",
                "Haz clic en la ventana a la que va dirigida la macro. Escape cancela.");
SINDARIN_PHRASE(ui_matches_shown, "Matches: {0}. Click or press Escape to go back.",
                "Coincidencias: {0}. Haz clic o pulsa Escape para volver.");

}  // namespace sindarin::msg
