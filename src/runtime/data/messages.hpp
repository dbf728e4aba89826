#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(file_too_large, "{0} is larger than the limit of 64 MiB for a text",
                "{0} supera el límite de 64 MiB para un texto");

SINDARIN_PHRASE(too_many_cells, "the rows of {0} would fill more than the limit of 64 million fields",
                "las filas de {0} llenarían más campos que el límite de 64 millones");
SINDARIN_PHRASE(fault_in_cell, "line {0} of {1}, for the field {2}: {3}", "línea {0} de {1}, para el campo {2}: {3}");
SINDARIN_PHRASE(cell_is_not, "{0} is not {1}", "{0} no es {1}");
SINDARIN_PHRASE(cell_has_two_readings,
                "{0} may have thousands or decimals, and the rest of the file does not settle which",
                "{0} puede llevar miles o decimales, y el resto del archivo no lo aclara");
SINDARIN_PHRASE(save_without_thousands,
                "save the numbers with no mark between their thousands, or make the field a String and use to_decimal",
                "guarda los números sin separador de miles, o haz que el campo sea un String y usa to_decimal");
SINDARIN_PHRASE(read_it_as_text, "for other ways of writing it, make the field a String and use to_decimal",
                "si está escrito de otra forma, haz que el campo sea un String y usa to_decimal");
SINDARIN_PHRASE(make_field_decimal, "make the field a Decimal", "haz que el campo sea un Decimal");
SINDARIN_PHRASE(
    read_dates_as_text,
    "a Moment is written 2026-03-09 or 2026-03-09 14:05; for other dates, make the field a String and use to_moment",
    "un Moment se escribe 2026-03-09 o 2026-03-09 14:05; para otras fechas, haz que el campo sea un String y usa "
    "to_moment");

SINDARIN_PHRASE(give_field_a_first_value,
                "if the field needs no column, write out a first value for it in the record, as in 'Number done = 0'",
                "si el campo no necesita columna, escribe su primer valor en el registro, como en 'Number hecho = 0'");

}  // namespace sindarin::msg
