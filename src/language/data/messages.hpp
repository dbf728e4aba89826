#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(not_a_decimal, "{0} is not a number written like 1234.5", "{0} no es un número escrito como 1234.5");
SINDARIN_PHRASE(not_a_decimal_with_comma, "{0} is not a number written like 1234,5 or 1.234,5",
                "{0} no es un número escrito como 1234,5 o 1.234,5");
SINDARIN_PHRASE(name_the_comma, "if it has a decimal comma, use to_decimal(text, \",\")",
                "si lleva coma decimal, usa to_decimal(texto, \",\")");
SINDARIN_PHRASE(text_decimal_too_large, "{0} is too large for a Decimal", "{0} es demasiado grande para un Decimal");

SINDARIN_PHRASE(json_malformed, "the text is not JSON: at line {0}, column {1}, it has {2}",
                "el texto no es JSON: en la línea {0}, columna {1}, tiene {2}");
SINDARIN_PHRASE(json_ends_early, "the text is not JSON: it ends too soon, at line {0}",
                "el texto no es JSON: se acaba antes de tiempo, en la línea {0}");
SINDARIN_PHRASE(json_is_empty, "the text is not JSON: it is empty", "el texto no es JSON: está vacío");
SINDARIN_PHRASE(
    json_rules, "JSON has its names and texts in double quotes, no comments, and no comma after the last item",
    "en JSON los nombres y los textos van entre comillas dobles, y no hay comentarios ni coma tras el último elemento");
SINDARIN_PHRASE(json_too_deep, "the JSON is nested deeper than the limit of 100 levels",
                "el JSON supera el límite de 100 niveles de anidamiento");
SINDARIN_PHRASE(json_wrong_at, "in the JSON, {0} must be {1}, but it is {2}",
                "en el JSON, {0} tiene que ser {1}, pero es {2}");
SINDARIN_PHRASE(json_wrong_whole, "the JSON must be {0}, but it is {1}", "el JSON tiene que ser {0}, pero es {1}");
SINDARIN_PHRASE(json_wrong_key, "in the JSON, the key of {0} must be {1}",
                "en el JSON, la clave de {0} tiene que ser {1}");
SINDARIN_PHRASE(json_written_like, "in JSON, that is written like {0}", "en JSON, eso se escribe como {0}");
SINDARIN_PHRASE(json_a_list, "a list in square brackets", "una lista entre corchetes");
SINDARIN_PHRASE(json_an_object, "an object in braces", "un objeto entre llaves");
SINDARIN_PHRASE(json_the_text, "the text {0}", "el texto {0}");
SINDARIN_PHRASE(json_other_parts, "a list of something else", "una lista de otra cosa");
SINDARIN_PHRASE(field_is_not_given, "{0} is missing, and only the script can work out its first value",
                "falta {0}, y su primer valor solo lo puede calcular el script");
SINDARIN_PHRASE(write_first_value_out, "in the record, write that first value out, with no sums, variables or calls",
                "en el registro, escribe ese primer valor tal cual, sin cuentas, variables ni llamadas");
SINDARIN_PHRASE(too_large_to_store, "a persistent variable would take more than the limit of 900 MB to store",
                "una variable persistent ocuparía más que el límite de 900 MB al guardarla");

}  // namespace sindarin::msg
