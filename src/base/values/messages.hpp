#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(see_key_names, "a key is one character, or a name such as 'enter', 'space', 'ctrl', 'F1' or 'numpad5'",
                "una tecla es un carácter, o un nombre como 'enter', 'space', 'ctrl', 'F1' o 'numpad5'");
SINDARIN_PHRASE(see_key_names_in_terminal, "'sindarin help keys' lists the key names",
                "'sindarin help keys' muestra los nombres de las teclas");
SINDARIN_PHRASE(
    bad_hotkey, "a hotkey is one key or mouse button, with any modifiers and at most one other key before it",
    "un atajo es una tecla o un botón del ratón, con las modificadoras que quieras y, como mucho, otra tecla delante");
SINDARIN_PHRASE(wheel_is_never_held, "the wheel turns, but is never held or released",
                "la rueda gira, pero no se puede mantener pulsada ni soltar");
SINDARIN_PHRASE(put_wheel_last, "put it last, as in 'capslock' + 'wheel_up'",
                "ponla al final, como en 'capslock' + 'wheel_up'");
SINDARIN_PHRASE(use_on_key, "use 'on key'", "usa 'on key'");
SINDARIN_PHRASE(no_stand_in, "this names no key to press instead",
                "esto no indica ninguna tecla que pulsar en su lugar");
SINDARIN_PHRASE(remapped_to_itself, "{0} is remapped to itself", "{0} se reasigna a sí misma");
SINDARIN_PHRASE(empty_typed_word, "the text is empty, so there is nothing to wait for",
                "el texto está vacío, así que no hay nada que esperar");
SINDARIN_PHRASE(typed_word_too_long, "'on text' can wait for {0} characters at most",
                "'on text' puede esperar {0} caracteres como mucho");
SINDARIN_PHRASE(typed_word_has_control, "the text of 'on text' cannot hold a line break or a tab",
                "el texto de 'on text' no puede llevar saltos de línea ni tabuladores");

SINDARIN_PHRASE(no_time_of_day, "{0} is not a time of day", "{0} no es una hora del día");
SINDARIN_PHRASE(times_of_day_look_like, "times go from \"00:00\" to \"23:59\", and may have seconds: \"03:30:15\"",
                "las horas van de \"00:00\" a \"23:59\", y pueden llevar segundos: \"03:30:15\"");

}  // namespace sindarin::msg
