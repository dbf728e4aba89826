#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(message_without_length, "a message has no valid Content-Length header",
                "un mensaje no lleva una cabecera Content-Length válida");
SINDARIN_PHRASE(message_too_large, "a message is larger than the limit of 32 MiB",
                "un mensaje supera el límite de 32 MiB");
SINDARIN_PHRASE(message_too_deep, "a message is nested deeper than the limit of 100 levels",
                "un mensaje supera el límite de 100 niveles de anidamiento");
SINDARIN_PHRASE(message_is_no_json, "a message is not valid JSON", "un mensaje no es JSON válido");
SINDARIN_PHRASE(message_is_no_request, "a message must have a method, and an id that is a number or a text",
                "un mensaje tiene que llevar un método, y un id que sea un número o un texto");
SINDARIN_PHRASE(request_is_malformed, "a parameter is missing or has the wrong type: {0}",
                "falta un parámetro o tiene un tipo incorrecto: {0}");
SINDARIN_PHRASE(no_such_request, "there is no request called {0}", "no hay ninguna petición llamada {0}");
SINDARIN_PHRASE(server_not_started, "the first request must be 'initialize'",
                "la primera petición tiene que ser 'initialize'");
SINDARIN_PHRASE(server_started_twice, "'initialize' may be sent only once",
                "'initialize' solo se puede enviar una vez");
SINDARIN_PHRASE(server_is_shut_down, "only 'exit' may follow 'shutdown'",
                "después de 'shutdown' solo puede venir 'exit'");
SINDARIN_PHRASE(document_not_open, "the editor has not opened {0}", "el editor no ha abierto {0}");
SINDARIN_PHRASE(rename_meets_lone_returns,
                "nothing was renamed, since {0} has lines that end in CR alone, and editors count those in different "
                "ways. Save it with LF or CRLF line ends first",
                "no se ha cambiado el nombre, porque {0} tiene líneas que acaban solo en CR, y cada editor las cuenta "
                "a su manera. Guárdalo antes con finales de línea LF o CRLF");
SINDARIN_PHRASE(rename_touches_data, "This name is also used outside the script",
                "Este nombre también se usa fuera del script");

}  // namespace sindarin::msg
