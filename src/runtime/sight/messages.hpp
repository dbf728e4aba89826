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
SINDARIN_PHRASE(bad_tolerance, "a tolerance is 0 or more, but this is {0}",
                "una tolerancia es 0 o más, pero esta es {0}");

}  // namespace sindarin::msg
