#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(unknown_flag, "there is no option {0}", "no existe la opción {0}");
SINDARIN_PHRASE(flag_takes_no_value, "the option {0} takes no value", "la opción {0} no lleva ningún valor");
SINDARIN_PHRASE(bad_duration, "{0} needs a duration such as 90, 1.5s, 500ms, 10min or 2h, not {1}",
                "{0} necesita una duración como 90, 1.5s, 500ms, 10min o 2h, no {1}");
SINDARIN_PHRASE(unexpected_argument, "the argument {0} is one too many", "sobra el argumento {0}");
SINDARIN_PHRASE(see_usage, "'{0} help' shows how to use it", "'{0} help' muestra cómo se usa");

SINDARIN_PHRASE(flag_needs_value, "the option {0} needs a value", "la opción {0} necesita un valor");

}  // namespace sindarin::msg
