#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(no_such_column, "{0} has no column headed {1}", "{0} no tiene ninguna columna con el encabezado {1}");
SINDARIN_PHRASE(file_begins, "it begins with {0}", "empieza por {0}");
SINDARIN_PHRASE(column_is_repeated, "{0} has more than one column headed {1}",
                "{0} tiene más de una columna con el encabezado {1}");
SINDARIN_PHRASE(row_is_too_wide, "line {0} of {1} has {2} cells, but there are only {3} headings",
                "la línea {0} de {1} tiene {2} celdas, pero solo hay {3} encabezados");
SINDARIN_PHRASE(quote_the_cell,
                "a cell that holds the separator goes in double quotes, and every column needs a heading",
                "una celda que contiene el separador va entre comillas dobles, y cada columna necesita un encabezado");
SINDARIN_PHRASE(row_has_open_quote, "a quote in line {0} of {1} is never closed",
                "hay unas comillas sin cerrar en la línea {0} de {1}");
SINDARIN_PHRASE(row_has_stray_quote, "a cell in line {0} of {1} begins with a quote, but goes on after the next one",
                "una celda de la línea {0} de {1} empieza por comillas, pero sigue después de las siguientes");
SINDARIN_PHRASE(double_the_quotes, R"(put the whole cell in quotes, and double those inside it: """Big"" Joe")",
                R"(pon toda la celda entre comillas y duplica las de dentro: """El Niño"" Pérez")");
SINDARIN_PHRASE(too_many_columns, "line {0} has more than the limit of 16,384 cells",
                "la línea {0} supera el límite de 16.384 celdas");

SINDARIN_PHRASE(is_a_picture, "{0} is a picture, not a text file", "{0} es una imagen, no un archivo de texto");
SINDARIN_PHRASE(is_a_document, "{0} is a formatted document or an archive, not plain text",
                "{0} es un documento con formato o un archivo comprimido, no texto sin formato");
SINDARIN_PHRASE(is_not_text, "{0} is not text: it is binary, or UTF-16 without a byte order mark, or UTF-32",
                "{0} no es texto: es binario, o UTF-16 sin marca de orden de bytes, o UTF-32");
SINDARIN_PHRASE(damaged_utf16, "{0} is marked as UTF-16, but is damaged or cut short",
                "{0} está marcado como UTF-16, pero está dañado o incompleto");
SINDARIN_PHRASE(damaged_utf8, "{0} is marked as UTF-8, but is damaged in line {1}",
                "{0} está marcado como UTF-8, pero está dañado en la línea {1}");
SINDARIN_PHRASE(mixed_encodings, "{0} mixes two encodings: line {1} is not UTF-8, but line {2} is",
                "{0} mezcla dos codificaciones: la línea {1} no está en UTF-8, pero la línea {2} sí");
SINDARIN_PHRASE(retype_the_accents, "in an editor, type again the accents that look wrong, and save it as UTF-8",
                "en un editor, vuelve a escribir los acentos que se vean mal y guárdalo en UTF-8");
SINDARIN_PHRASE(no_converter, "this system's iconv cannot convert from {0} to {1}",
                "el iconv de este sistema no puede convertir de {0} a {1}");
SINDARIN_PHRASE(save_as_plain_text, "open it in an editor and save it as plain text, in UTF-8",
                "ábrelo en un editor y guárdalo como texto sin formato, en UTF-8");
SINDARIN_PHRASE(not_in_encoding, "the file is in Windows-1252, which has no character {0}",
                "el archivo está en Windows-1252, que no tiene el carácter {0}");

SINDARIN_PHRASE(no_such_columns, "{0} has no column headed like any of the fields: {1}",
                "{0} no tiene ninguna columna con el encabezado de alguno de los campos: {1}");

}  // namespace sindarin::msg
