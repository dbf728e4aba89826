#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(left_half_written, "{0}. It is half written, and its whole text is beside it in {1}",
                "{0}. Ha quedado a medio escribir, y su texto completo está a su lado, en {1}");
SINDARIN_PHRASE(standard_output, "standard output", "la salida estándar");

SINDARIN_PHRASE(desktop_lost, "the connection to the desktop (the X server) was lost",
                "se ha perdido la conexión con el escritorio (el servidor X)");

SINDARIN_PHRASE(cannot_start, "cannot start {0}: {1}", "no se puede iniciar {0}: {1}");
SINDARIN_PHRASE(program_not_found, "cannot find a program called {0}", "no se encuentra ningún programa llamado {0}");
SINDARIN_PHRASE(its_last_words, "it said: {0}", "ha dicho: {0}");
SINDARIN_PHRASE(run_failed, "{0} ended with status {1}", "{0} ha terminado con el estado {1}");
SINDARIN_PHRASE(answer_too_long, "the text is longer than the limit of 64 MiB", "el texto supera el límite de 64 MiB");
SINDARIN_PHRASE(no_answer, "there is no answer, since standard input has ended",
                "no hay respuesta, porque la entrada estándar ha terminado");

SINDARIN_PHRASE(tesseract_lacks, "'read_text' needs Tesseract's data for {0}, which is missing or damaged",
                "'read_text' necesita los datos de Tesseract para {0}, que faltan o están dañados");
SINDARIN_PHRASE(spanish_data, "Spanish", "el español");
SINDARIN_PHRASE(english_data, "English", "el inglés");
SINDARIN_PHRASE(spanish_and_english_data, "Spanish and English", "el español y el inglés");
SINDARIN_PHRASE(tesseract_missing, "'read_text' needs the program tesseract, which is not installed",
                "'read_text' necesita el programa tesseract, que no está instalado");

}  // namespace sindarin::msg
