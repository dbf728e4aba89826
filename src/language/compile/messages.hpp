#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(did_not_return, "{0} must give {1}, but reached its end without a 'return'",
                "{0} tiene que devolver {1}, pero ha llegado a su final sin un 'return'");
SINDARIN_PHRASE(timed_out, "the time ran out before this came true",
                "se ha agotado el tiempo antes de que esto se cumpliera");
SINDARIN_PHRASE(add_an_else, "to go on instead, put 'else' and a command after the time-out",
                "para seguir adelante, pon 'else' y un comando tras el tiempo límite");

SINDARIN_PHRASE(too_many_types, "the script uses more than the limit of 65,000 different types",
                "el script supera el límite de 65.000 tipos distintos");

}  // namespace sindarin::msg
