#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(paste_not_taken, "the active window did not take the pasted text within two seconds",
                "la ventana activa no ha recogido el texto pegado en dos segundos");
SINDARIN_PHRASE(paste_needs_a_field, "it needs a text field that pastes with Ctrl+V; elsewhere, use 'type'",
                "hace falta un campo de texto que pegue con Ctrl+V; si no lo hay, usa 'type'");
SINDARIN_PHRASE(paste_displaced, "another program took over the clipboard before the text was pasted",
                "otro programa se ha quedado con el portapapeles antes de que se pegara el texto");

SINDARIN_PHRASE(cannot_be_typed, "the text holds {0}, which is not a character that can be typed",
                "el texto contiene {0}, que no es un carácter que se pueda teclear");
SINDARIN_PHRASE(push_key_instead, "for a key such as Escape, use key 'escape'",
                "para una tecla como Escape, usa key 'escape'");

}  // namespace sindarin::msg
