#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(its_last_words, "it said: {0}", "ha dicho: {0}");
SINDARIN_PHRASE(run_failed, "{0} ended with status {1}", "{0} ha terminado con el estado {1}");
SINDARIN_PHRASE(no_answer, "there is no answer, since standard input has ended",
                "no hay respuesta, porque la entrada estándar ha terminado");
SINDARIN_PHRASE(tesseract_lacks, "'read_text' needs Tesseract's data for {0}, which is missing or damaged",
                "'read_text' necesita los datos de Tesseract para {0}, que faltan o están dañados");
SINDARIN_PHRASE(spanish_data, "Spanish", "el español");
SINDARIN_PHRASE(english_data, "English", "el inglés");
SINDARIN_PHRASE(spanish_and_english_data, "Spanish and English", "el español y el inglés");

}  // namespace sindarin::msg
