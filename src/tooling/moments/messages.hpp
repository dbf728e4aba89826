#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(seen_asks_exact, "an exact match", "una copia exacta");
SINDARIN_PHRASE(seen_asks_tolerance, "a match within a tolerance of {0}", "una copia con una tolerancia de {0}");
SINDARIN_PHRASE(seen_asks_likeness, "{0}%", "un {0} %");
SINDARIN_PHRASE(seen_nearest_alike, "The nearest was {0}% alike; the step asks for {1}.",
                "Lo más parecido llegó al {0} %, y el paso pide {1}.");
SINDARIN_PHRASE(seen_nearest_differs, "The colours of the nearest were off by up to {0}; the step asks for {1}.",
                "Los colores de lo más parecido se desviaban hasta {0}, y el paso pide {1}.");
SINDARIN_PHRASE(seen_nothing_alike, "Nothing there was like the picture.", "No había nada parecido a la imagen.");
SINDARIN_PHRASE(seen_outside_region, "It was at {0}, which is outside the region that the step searches.",
                "Estaba en {0}, fuera de la región en la que busca el paso.");
SINDARIN_PHRASE(seen_found, "It was found at {0}.", "Se encontró en {0}.");
SINDARIN_PHRASE(seen_found_alike, "It was found at {0}, {1}% alike.", "Se encontró en {0}, con un parecido del {1} %.");
SINDARIN_PHRASE(seen_likeness, "The nearest was {0}% alike.", "Lo más parecido llegó al {0} %.");
SINDARIN_PHRASE(seen_no_such_color,
                "The colour was not there. The nearest was {0}, which is off by {1}; the step allows {2}.",
                "El color no estaba. El más cercano era {0}, que se desvía {1}, y el paso admite {2}.");
SINDARIN_PHRASE(seen_bar, "The bar was measured as {0}% full.", "La barra se midió llena al {0} %.");
SINDARIN_PHRASE(seen_count, "Pixels with the colour: {0} of {1}.", "Píxeles de ese color: {0} de {1}.");
SINDARIN_PHRASE(seen_pixel, "The point {0} had the colour {1}.", "El punto {0} tenía el color {1}.");
SINDARIN_PHRASE(seen_pixel_matches, "The point {0} had the colour {1}, which matches the one in the step.",
                "El punto {0} tenía el color {1}, que coincide con el del paso.");
SINDARIN_PHRASE(seen_pixel_differs, "The point {0} had the colour {1}, which is off by {3} from the step's {2}.",
                "El punto {0} tenía el color {1}, que se desvía {3} del {2} del paso.");
SINDARIN_PHRASE(seen_text, "It read {0}.", "Se leyó {0}.");
SINDARIN_PHRASE(seen_no_text, "It read no text there.", "No se leyó ningún texto.");
SINDARIN_PHRASE(seen_no_number, "It got no number from this picture.", "No se sacó ningún número de esta imagen.");
SINDARIN_PHRASE(seen_no_reading, "It did not finish reading this picture.", "No se terminó de leer esta imagen.");
SINDARIN_PHRASE(seen_no_such_words, "The words {0} were not found.", "No se encontró el texto {0}.");

SINDARIN_PHRASE(seen_move_region, "Move the region, or make it larger.", "Mueve la región o hazla más grande.");
SINDARIN_PHRASE(seen_region_too_small, "The picture is larger than the region, so make the region larger.",
                "La imagen es más grande que la región, así que agranda la región.");
SINDARIN_PHRASE(seen_probably_absent, "It was probably not on the screen. If you can see it here, capture it again.",
                "Seguramente no estaba en la pantalla. Si lo ves aquí, vuelve a capturarlo.");
SINDARIN_PHRASE(seen_capture_again, "If that is the right thing, it has changed a lot, so capture it again.",
                "Si es lo que buscas, ha cambiado mucho, así que vuelve a capturarlo.");
SINDARIN_PHRASE(seen_try_likeness, "If that is the right thing, search by likeness (find_like), or capture it again.",
                "Si es lo que buscas, busca por parecido (find_like) o vuelve a capturarlo.");
SINDARIN_PHRASE(seen_try_likeness_or_tolerance,
                "If that is the right thing, search by likeness (find_like), or allow a tolerance of {0} or more.",
                "Si es lo que buscas, busca por parecido (find_like) o admite una tolerancia de {0} o más.");
SINDARIN_PHRASE(seen_try_tolerance, "If that is the right thing, allow a tolerance of {0} or more.",
                "Si es lo que buscas, admite una tolerancia de {0} o más.");
SINDARIN_PHRASE(seen_lower_likeness, "If that is the right thing, ask for {0}% or less, or capture it again.",
                "Si es lo que buscas, pide un {0} % o menos, o vuelve a capturarlo.");
SINDARIN_PHRASE(seen_if_wrong_thing, "If that is the wrong thing, make the region smaller or the search stricter.",
                "Si no es lo que buscas, reduce la región o haz la búsqueda más estricta.");
SINDARIN_PHRASE(seen_check_likeness, "Compare that with the number that the step asks for.",
                "Compáralo con el número que pide el paso.");
SINDARIN_PHRASE(seen_color_absent, "See whether the region is in the right place, and capture the colour again.",
                "Mira si la región está en su sitio, y vuelve a capturar el color.");
SINDARIN_PHRASE(seen_check_bar,
                "If it looks otherwise, draw the region closely round the whole bar, or allow more tolerance.",
                "Si no es lo que ves, ajusta la región a la barra entera o admite más tolerancia.");
SINDARIN_PHRASE(seen_check_count,
                "If you expected more, allow more tolerance. If you expected fewer, make the region smaller.",
                "Si esperabas más, admite más tolerancia. Si esperabas menos, reduce la región.");
SINDARIN_PHRASE(seen_check_point, "See whether the point is in the right place.", "Mira si el punto está en su sitio.");
SINDARIN_PHRASE(seen_try_near,
                "If that should count as the same colour, compare them with a tolerance of {0} or more (near).",
                "Si debería contar como el mismo color, compáralos con una tolerancia de {0} o más (near).");
SINDARIN_PHRASE(seen_check_text,
                "Draw the region closely round the text, with nothing else in it. If the game has a font of its own, "
                "teach it to the macro (learn_font).",
                "Ajusta la región al texto, sin nada más dentro. Si el juego tiene su propia letra, enséñasela a la "
                "macro (learn_font).");
SINDARIN_PHRASE(seen_check_words,
                "If you can read them here, search a smaller region round them, or look for a picture of them.",
                "Si aquí puedes leerlo, busca en una región más pequeña a su alrededor, o busca una imagen suya.");

SINDARIN_PHRASE(draft_name, "line {0} works on {1}", "la línea {0} funciona con {1}");
SINDARIN_PHRASE(
    draft_runs_the_step,
    "The test runs the macro's own step on this picture. It fails now, and it will pass once you have repaired the "
    "step.",
    "La prueba ejecuta el propio paso de la macro con esta imagen. Ahora falla, y pasará cuando arregles el paso.");
SINDARIN_PHRASE(
    draft_is_a_copy,
    "A test cannot reach this step, so it holds a copy of it, and it fails now. It follows the script's top-level "
    "variables and picture files. If you change the step itself, make the same change in the test.",
    "Una prueba no puede llegar a este paso, así que lleva una copia suya, y ahora falla. Sigue las variables "
    "generales y los archivos de imagen del script. Si cambias el propio paso, haz el mismo cambio en la prueba.");
SINDARIN_PHRASE(draft_is_frozen,
                "A test cannot reach this step or its values, so it holds a copy of them, and it fails now. When you "
                "repair the step, make the same change in the test.",
                "Una prueba no puede llegar a este paso ni a sus valores, así que lleva una copia, y ahora falla. "
                "Cuando arregles el paso, haz el mismo cambio en la prueba.");
SINDARIN_PHRASE(draft_ignores_form,
                "{0} A test takes each setting as the script writes it, and not as the form of settings has it.",
                "{0} Una prueba toma cada ajuste tal como está escrito en el script, y no del formulario de ajustes.");
SINDARIN_PHRASE(draft_impossible, "no test could be made that fails on this picture and would pass after a repair",
                "no se ha podido crear una prueba que falle con esta imagen y pase tras un arreglo");
SINDARIN_PHRASE(
    draft_how_to_reach,
    "a test can reach a step that is in a function or a handler, and whose picture and region are top-level variables",
    "una prueba puede llegar a un paso que esté en una función o en un manejador, y cuya imagen y región sean "
    "variables generales");
SINDARIN_PHRASE(draft_declarations_fail, "every test of this script would fail before it could show a picture: {0}",
                "toda prueba de este script fallaría antes de poder mostrar una imagen: {0}");
SINDARIN_PHRASE(draft_move_the_read,
                "a test starts with the script's top-level declarations, so read the screen in a function or a handler",
                "una prueba empieza por las declaraciones generales del script, así que lee la pantalla en una función "
                "o en un manejador");

}  // namespace sindarin::msg
