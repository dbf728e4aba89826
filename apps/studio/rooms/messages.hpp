#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(ui_room_parts, "Variables, furni and stacks", "Variables, furnis y pilas");
SINDARIN_PHRASE(ui_add, "Add", "Añadir");
SINDARIN_PHRASE(ui_change, "Change…", "Cambiar…");
SINDARIN_PHRASE(ui_remove, "Remove", "Quitar");
SINDARIN_PHRASE(ui_up, "Up", "Subir");
SINDARIN_PHRASE(ui_down, "Down", "Bajar");
SINDARIN_PHRASE(ui_play, "Play", "Jugar");
SINDARIN_PHRASE(ui_end_play, "End play", "Dejar de jugar");
SINDARIN_PHRASE(ui_floor_advice, "Double-click a tile for a furni, and drag to move it.",
                "Doble clic en una casilla pone un furni; arrástralo para moverlo.");
SINDARIN_PHRASE(ui_mend_to_play, "Mend the errors under Problems to play.",
                "Corrige los errores de Problemas para poder jugar.");
SINDARIN_PHRASE(ui_mend_the_text, "Part of the text cannot be read. Mend it there first.",
                "Parte del texto no se entiende. Corrígela allí primero.");
SINDARIN_PHRASE(ui_no_furni_picked, "no furni", "ningún furni");
SINDARIN_PHRASE(ui_flag_is_off, "off", "no");
SINDARIN_PHRASE(ui_quoted, "“{0}”", "«{0}»");
SINDARIN_PHRASE(ui_source, "Source", "Fuente");

}  // namespace sindarin::msg
