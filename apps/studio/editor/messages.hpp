#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(ui_script, "Script", "Texto del script");
SINDARIN_PHRASE(ui_completions, "Suggestions", "Sugerencias");
SINDARIN_PHRASE(ui_find_what, "Find", "Buscar");
SINDARIN_PHRASE(ui_replace_with, "Replace with", "Reemplazar por");
SINDARIN_PHRASE(ui_next, "Next", "Siguiente");
SINDARIN_PHRASE(ui_previous, "Previous", "Anterior");
SINDARIN_PHRASE(ui_match_case, "Match case", "Distinguir mayúsculas");
SINDARIN_PHRASE(ui_replace_one, "Replace", "Reemplazar");
SINDARIN_PHRASE(ui_replace_all, "Replace all", "Reemplazar todo");
SINDARIN_PHRASE(ui_close_search, "Close the search", "Cerrar la búsqueda");
SINDARIN_PHRASE(ui_not_found, "Not found", "No se encuentra");
SINDARIN_PHRASE(ui_replaced, "Replaced: {0}", "Reemplazos: {0}");
SINDARIN_PHRASE(ui_line_has_no_picture, "no picture", "falta la imagen");

}  // namespace sindarin::msg
