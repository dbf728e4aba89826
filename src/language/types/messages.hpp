#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(a_type, "a {0}", "un {0}");
SINDARIN_PHRASE(any_value, "any other value", "cualquier otro valor");
SINDARIN_PHRASE(any_list, "a list", "una lista");
SINDARIN_PHRASE(a_list_of, "a list of {0}", "una lista de {0}");
SINDARIN_PHRASE(a_type_with_vowel, "an {0}", "un {0}");
SINDARIN_PHRASE(help_number, "A whole number, which may be 0 or negative. 'true' is 1 and 'false' is 0.",
                "Un número entero, que puede ser 0 o negativo. 'true' es 1 y 'false' es 0.");
SINDARIN_PHRASE(help_string, "Text in double quotes; two in a row stand for one. '+' joins it to any value.",
                "Texto entre comillas dobles; dos seguidas valen por una. '+' lo une a cualquier valor.");
SINDARIN_PHRASE(help_location,
                "A point of the screen, [x, y], in pixels from the top left corner. Locations add and subtract, and "
                "one can be multiplied or divided by a Number.",
                "Un punto de la pantalla, [x, y], en píxeles desde la esquina superior izquierda. Se pueden sumar y "
                "restar, y multiplicar o dividir por un Number.");
SINDARIN_PHRASE(
    help_color,
    "A colour, [red, green, blue], each from 0 to 255. Before a Location, 'color' reads that pixel of the screen.",
    "Un color, [rojo, verde, azul], cada uno de 0 a 255. Delante de un Location, 'color' lee ese píxel de la "
    "pantalla.");
SINDARIN_PHRASE(help_macrokey, "A set of keys, each in single quotes. '+' adds keys and '-' takes them away.",
                "Un conjunto de teclas, cada una entre comillas simples. '+' añade teclas y '-' las quita.");
SINDARIN_PHRASE(help_region, "A rectangle of the screen: [x, y, width, height].",
                "Un rectángulo de la pantalla: [x, y, ancho, alto].");
SINDARIN_PHRASE(help_image_type,
                "A picture to look for on the screen, from image(path) or capture(region). You can read its .width and "
                ".height. Two are equal if all their pixels are.",
                "Una imagen que buscar en la pantalla, sacada de image(ruta) o de capture(región). Puedes leer su "
                "ancho en .width y su alto en .height. Dos son iguales si lo son todos sus píxeles.");
SINDARIN_PHRASE(help_font_type,
                "The letters of a game, from learn_font(samples, texts), for read_text and read_number to read with.",
                "Las letras de un juego, sacadas de learn_font(muestras, textos), para que read_text y read_number "
                "lean con ellas.");
SINDARIN_PHRASE(help_window_type,
                "One window, whatever its title becomes, from window(title), front_window(), window_at(point) or "
                "find_windows(title). You can read its .title, .program and .region, as they are now.",
                "Una ventana concreta, aunque cambie de título, sacada de window(título), front_window(), "
                "window_at(punto) o find_windows(título). Puedes leer su título en .title, su programa en .program y "
                "su sitio en .region, tal como son ahora.");
SINDARIN_PHRASE(string_too_long, "this String would be longer than the limit of 64 MiB",
                "este String superaría el límite de 64 MiB");
SINDARIN_PHRASE(index_out_of_range, "the index {0} is out of range: this list's items go from 0 to {1}",
                "el índice {0} está fuera de rango: los elementos de esta lista van del 0 al {1}");
SINDARIN_PHRASE(index_in_empty_list, "the index {0} is out of range: this list is empty",
                "el índice {0} está fuera de rango: esta lista está vacía");
SINDARIN_PHRASE(name_too_long, "{0} is longer than the limit of 128 KiB for a name, a path or an argument",
                "{0} supera el límite de 128 KiB para un nombre, una ruta o un argumento");
SINDARIN_PHRASE(list_too_long, "this list would be longer than the limit of 16 million items",
                "esta lista superaría el límite de 16 millones de elementos");

SINDARIN_PHRASE(compare_with_nowhere, "check first, as in 'if spot != nowhere'",
                "compruébalo antes, como en 'if sitio != nowhere'");

SINDARIN_PHRASE(any_map, "a map", "un mapa");
SINDARIN_PHRASE(any_record, "a record", "un registro");
SINDARIN_PHRASE(a_map_of, "a map of {0} by {1}", "un mapa de {0} por {1}");
SINDARIN_PHRASE(help_decimal_type,
                "An exact number with up to six places after its point, such as 19.99. A Number becomes one where it "
                "is needed; round, floor and ceiling go back.",
                "Un número exacto con hasta seis cifras tras el punto, como 19.99. Un Number se convierte en uno "
                "donde haga falta; round, floor y ceiling hacen el camino de vuelta.");
SINDARIN_PHRASE(help_moment_type,
                "A date and a time, as your clock shows them, from now() or moment(year, month, day). You can read its "
                ".year, .month, .day, .hour, .minute, .second and .weekday, which is 1 on a Monday.",
                "Una fecha y una hora, tal como las marca tu reloj, sacadas de now() o de moment(año, mes, día). "
                "Puedes leer .year, .month, .day, .hour, .minute, .second y .weekday, que vale 1 los lunes.");
SINDARIN_PHRASE(map_too_large, "this map would have more than the limit of 16 million keys",
                "este mapa superaría el límite de 16 millones de claves");
SINDARIN_PHRASE(key_is_missing, "this map has no key {0}", "este mapa no tiene la clave {0}");
SINDARIN_PHRASE(look_before_reading, "ask first with contains(map, key), or use get(map, key, otherwise)",
                "pregunta antes con contains(mapa, clave), o usa get(mapa, clave, otro_valor)");

SINDARIN_PHRASE(too_many_fields, "{0} has more than the limit of 250 fields", "{0} supera el límite de 250 campos");
SINDARIN_PHRASE(type_too_deep, "lists, maps and records lie inside one another here beyond the limit of 100 levels",
                "aquí las listas, los mapas y los registros se anidan más allá del límite de 100 niveles");
SINDARIN_PHRASE(first_value_too_large, "each new {0} would start with more than the limit of 100,000 values in it",
                "cada {0} nuevo empezaría con más valores que el límite de 100.000");

}  // namespace sindarin::msg
