#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(division_by_zero, "division by zero", "división por cero");
SINDARIN_PHRASE(overflow, "overflow: the result does not fit in a Number",
                "desbordamiento: el resultado no cabe en un Number");
SINDARIN_PHRASE(calls_too_deep, "calls are nested deeper than the limit of 10,000",
                "las llamadas anidadas superan el límite de 10.000");
SINDARIN_PHRASE(range_of_numbers, "Numbers go from -9223372036854775808 to 9223372036854775807",
                "los Number van de -9223372036854775808 a 9223372036854775807");
SINDARIN_PHRASE(calls_itself, "does a script or a function keep calling itself? To repeat for ever, use 'while true'",
                "¿hay un script o una función que se llama sin parar? Para repetir sin fin, usa 'while true'");
SINDARIN_PHRASE(step_of_zero, "the step of a 'for' cannot be 0", "el paso de un 'for' no puede ser 0");
SINDARIN_PHRASE(sum_with_nowhere, "this Location is 'nowhere', which has no coordinates",
                "este Location es 'nowhere', que no tiene coordenadas");
SINDARIN_PHRASE(button_is_no_key, "{0} can be watched for with 'on key' and 'pressed', but not sent as a key",
                "{0} se puede vigilar con 'on key' y 'pressed', pero no enviar como tecla");
SINDARIN_PHRASE(use_click, "use 'click', 'mousepress' or 'scroll'", "usa 'click', 'mousepress' o 'scroll'");

SINDARIN_PHRASE(decimal_overflow, "overflow: the result does not fit in a Decimal",
                "desbordamiento: el resultado no cabe en un Decimal");
SINDARIN_PHRASE(range_of_decimals, "Decimals go from -9223372036854.775808 to 9223372036854.775807",
                "los Decimal van de -9223372036854.775808 a 9223372036854.775807");

}  // namespace sindarin::msg
