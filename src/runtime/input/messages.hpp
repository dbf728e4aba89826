#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(cannot_be_typed, "the text holds {0}, which is not a character that can be typed",
                "el texto contiene {0}, que no es un carácter que se pueda teclear");
SINDARIN_PHRASE(push_key_instead, "for a key such as Escape, use key 'escape'",
                "para una tecla como Escape, usa key 'escape'");

}  // namespace sindarin::msg
