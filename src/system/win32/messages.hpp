#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(reason_bad_name, "Windows does not allow that name", "Windows no permite ese nombre");
SINDARIN_PHRASE(reason_needs_administrator, "it must run as administrator", "debe ejecutarse como administrador");
SINDARIN_PHRASE(unsafe_for_batch, "{0} is a batch file, and would take {1} for a command and not for text",
                "{0} es un archivo por lotes, y tomaría {1} por una orden y no por texto");
SINDARIN_PHRASE(batch_characters, "leave out line ends and {0}, or pass the text in a file",
                "quita los saltos de línea y {0}, o pasa el texto en un archivo");

}  // namespace sindarin::msg
