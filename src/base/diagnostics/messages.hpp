#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(label_error, "error", "error");
SINDARIN_PHRASE(label_warning, "warning", "aviso");
SINDARIN_PHRASE(label_note, "note", "nota");
SINDARIN_PHRASE(label_hint, "hint", "sugerencia");
SINDARIN_PHRASE(did_you_mean, "did you mean {0}?", "¿querías decir {0}?");
SINDARIN_PHRASE(more_errors, "{0} has {1} errors: the first 50 are shown, and there are {2} more",
                "{0} tiene {1} errores: se muestran los 50 primeros y hay {2} más");
SINDARIN_PHRASE(more_warnings, "{0} has {1} warnings: the first 50 are shown, and there are {2} more",
                "{0} tiene {1} avisos: se muestran los 50 primeros y hay {2} más");

}  // namespace sindarin::msg
