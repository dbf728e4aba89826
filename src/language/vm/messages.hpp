#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(division_by_zero, "division by zero", "división por cero");
SINDARIN_PHRASE(overflow, "overflow: the result does not fit in a Number",
                "desbordamiento: el resultado no cabe en un Number");
SINDARIN_PHRASE(string_too_long, "this String would be longer than the limit of 64 MiB",
                "este String superaría el límite de 64 MiB");
SINDARIN_PHRASE(calls_too_deep, "calls are nested deeper than the limit of 10,000",
                "las llamadas anidadas superan el límite de 10.000");
SINDARIN_PHRASE(range_of_numbers, "Numbers go from -9223372036854775808 to 9223372036854775807",
                "los Number van de -9223372036854775808 a 9223372036854775807");
SINDARIN_PHRASE(calls_itself, "does a script or a function keep calling itself? To repeat for ever, use 'while true'",
                "¿hay un script o una función que se llama sin parar? Para repetir sin fin, usa 'while true'");
SINDARIN_PHRASE(step_of_zero, "the step of a 'for' cannot be 0", "el paso de un 'for' no puede ser 0");
SINDARIN_PHRASE(index_out_of_range, "the index {0} is out of range: this list's items go from 0 to {1}",
                "el índice {0} está fuera de rango: los elementos de esta lista van del 0 al {1}");
SINDARIN_PHRASE(index_in_empty_list, "the index {0} is out of range: this list is empty",
                "el índice {0} está fuera de rango: esta lista está vacía");
SINDARIN_PHRASE(name_too_long, "{0} is longer than the limit of 128 KiB for a name, a path or an argument",
                "{0} supera el límite de 128 KiB para un nombre, una ruta o un argumento");
SINDARIN_PHRASE(list_too_long, "this list would be longer than the limit of 16 million items",
                "esta lista superaría el límite de 16 millones de elementos");
SINDARIN_PHRASE(sum_with_nowhere, "this Location is 'nowhere', which has no coordinates",
                "este Location es 'nowhere', que no tiene coordenadas");
SINDARIN_PHRASE(compare_with_nowhere, "check first, as in 'if spot != nowhere'",
                "compruébalo antes, como en 'if sitio != nowhere'");
SINDARIN_PHRASE(button_is_no_key, "{0} can be watched for with 'on key' and 'pressed', but not sent as a key",
                "{0} se puede vigilar con 'on key' y 'pressed', pero no enviar como tecla");
SINDARIN_PHRASE(use_click, "use 'click' or 'mousepress'", "usa 'click' o 'mousepress'");

}  // namespace sindarin::msg
