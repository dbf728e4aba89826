#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(off_the_screen, "{0} is off the screen, which covers {1}",
                "{0} está fuera de la pantalla, que abarca {1}");
SINDARIN_PHRASE(made_for_another_screen, "was the script made for a larger screen?",
                "¿se hizo el script para una pantalla más grande?");
SINDARIN_PHRASE(input_to_nowhere, "this Location is 'nowhere', so there is no place to go",
                "este Location es 'nowhere', así que no hay adónde ir");

SINDARIN_PHRASE(window_off_screen, "the window {0} is off the screen", "la ventana {0} está fuera de la pantalla");
SINDARIN_PHRASE(point_of_window_off_screen, "{0} is off the screen, where the window {1} is now",
                "{0} queda fuera de la pantalla, tal como está ahora la ventana {1}");
SINDARIN_PHRASE(region_empty, "the region {0} has no pixels", "la región {0} no tiene ningún píxel");
SINDARIN_PHRASE(region_off_screen, "the region {0} is off the screen, which is {1}",
                "la región {0} está fuera de la pantalla, que es {1}");
SINDARIN_PHRASE(region_partly_off_screen, "the region {0} is partly off the screen, which is {1}",
                "parte de la región {0} está fuera de la pantalla, que es {1}");
SINDARIN_PHRASE(image_is_empty, "this Image is empty", "este Image está vacío");
SINDARIN_PHRASE(load_an_image, "give it a picture first, with image(path) or capture(region)",
                "dale antes una imagen, con image(ruta) o capture(región)");
SINDARIN_PHRASE(image_is_transparent, "this image has no fully opaque pixel, so it would match anywhere",
                "esta imagen no tiene ningún píxel totalmente opaco, así que coincidiría en cualquier sitio");
SINDARIN_PHRASE(no_images_to_find, "this list of images is empty, so there is nothing to look for",
                "esta lista de imágenes está vacía, así que no hay nada que buscar");
SINDARIN_PHRASE(search_on_line, "the search on line {0}", "la búsqueda de la línea {0}");
SINDARIN_PHRASE(search_in_file, "the search on line {0} of {1}", "la búsqueda de la línea {0} de {1}");
SINDARIN_PHRASE(missed_by_likeness, "{0}; {1} asked for {2}%, and its best candidate was {3}% alike, at {4}",
                "{0}; {1} pedía un {2} %, y su mejor candidato se parecía un {3} %, en {4}");
SINDARIN_PHRASE(missed_exactly, "{0}; {1} found no copy, and the best candidate is {2}% alike, at {3}",
                "{0}; {1} no encontró ninguna copia, y el mejor candidato se parece un {2} %, en {3}");
SINDARIN_PHRASE(missed_wholly, "{0}; {1} found nothing at all alike", "{0}; {1} no encontró nada parecido");
SINDARIN_PHRASE(try_find_like, "find_like also finds a thing that has changed a little",
                "find_like también encuentra algo que ha cambiado un poco");
SINDARIN_PHRASE(font_not_learned, "this Font was never learned", "este Font nunca se aprendió");
SINDARIN_PHRASE(learn_a_font, "give it a value with learn_font(samples, texts)",
                "dale un valor con learn_font(muestras, textos)");

SINDARIN_PHRASE(label_in_the_way, "a macro's label covers what is to be read, and does not make way",
                "el rótulo de una macro tapa lo que hay que leer, y no se aparta");

}  // namespace sindarin::msg
