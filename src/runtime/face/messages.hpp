#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(shown_at_nowhere, "nothing can be shown at nowhere", "no se puede mostrar nada en nowhere");
SINDARIN_PHRASE(frame_is_empty, "the region {0} has no pixels to put a frame round",
                "la región {0} no tiene ningún píxel que enmarcar");
SINDARIN_PHRASE(answer_is_no_option, "the answer {0}, from user_answer, is not one of the options",
                "la respuesta {0}, de user_answer, no es una de las opciones");

SINDARIN_PHRASE(not_a_sound, "{0} is not a WAV file", "{0} no es un archivo WAV");
SINDARIN_PHRASE(sound_damaged, "the sound {0} is damaged, or has been cut short",
                "el sonido {0} está dañado o incompleto");
SINDARIN_PHRASE(sound_is_compressed, "the sound {0} is compressed in a way that cannot be played",
                "el sonido {0} está comprimido de una forma que no se puede reproducir");
SINDARIN_PHRASE(save_as_plain_wav, "open it in a sound editor, and save it as WAV with 16-bit PCM",
                "ábrelo en un editor de sonido y guárdalo como WAV con PCM de 16 bits");
SINDARIN_PHRASE(sound_too_large, "{0} is larger than the limit of 64 MiB for a sound",
                "{0} supera el límite de 64 MiB para un sonido");

}  // namespace sindarin::msg
