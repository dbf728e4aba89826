#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(ui_name_of_a_device, "on Windows no file can be called {0}",
                "en Windows ningún archivo puede llamarse {0}");
SINDARIN_PHRASE(ui_name_is_file_name, "the picture's file is called after the variable",
                "el archivo de la imagen se llama como la variable");
SINDARIN_PHRASE(ui_save_script_first, "The picture is kept beside the script, so the script must be saved first.",
                "La imagen se guarda junto al script, así que antes hay que guardar el script.");
SINDARIN_PHRASE(ui_name_of_no_file, "no file can be called {0}", "ningún archivo puede llamarse {0}");
SINDARIN_PHRASE(ui_tolerance, "Tolerance", "Tolerancia");
SINDARIN_PHRASE(ui_show_matches, "Show where it matches", "Ver dónde coincide");
SINDARIN_PHRASE(ui_matches_shown, "Matches: {0}. Click or press Escape to go back.",
                "Coincidencias: {0}. Haz clic o pulsa Escape para volver.");
SINDARIN_PHRASE(ui_no_match, "It matches nowhere", "No coincide en ningún sitio");
SINDARIN_PHRASE(ui_one_match, "It matches at {0}", "Coincide en {0}");
SINDARIN_PHRASE(ui_several_matches, "It matches in {0} places, first at {1}",
                "Coincide en {0} sitios; el primero, {1}");
SINDARIN_PHRASE(ui_likeness_there, "Likeness: {0}%", "Parecido: {0} %");
SINDARIN_PHRASE(ui_best_likeness, "Best likeness: {0}% at {1}", "Mayor parecido: {0} % en {1}");
SINDARIN_PHRASE(ui_not_looked, "Press the eye to look for it on the screen",
                "Pulsa el ojo para buscarla en la pantalla");
SINDARIN_PHRASE(ui_as_last_seen, "As last seen behind the Studio", "Según lo último visto tras el Studio");
SINDARIN_PHRASE(ui_look_again, "Look again", "Volver a mirar");
SINDARIN_PHRASE(ui_kind_of_search, "How to look for it", "Cómo buscarla");
SINDARIN_PHRASE(ui_search_exactly, "Exact (find), with tolerance", "Exacta (find), con tolerancia");
SINDARIN_PHRASE(ui_search_alike, "Alike (find_like), at least", "Parecida (find_like), al menos");
SINDARIN_PHRASE(ui_searches_explained,
                "Exact is for what always looks the same, such as a button. Alike is for what changes its size, its "
                "light or its background.",
                "Exacta sirve para lo que siempre se ve igual, como un botón. Parecida sirve para lo que cambia de "
                "tamaño, de luz o de fondo.");
SINDARIN_PHRASE(ui_tolerance_explained, "How much the colour of each pixel may differ, from 0 to 255",
                "Cuánto puede variar el color de cada píxel, de 0 a 255");
SINDARIN_PHRASE(ui_least_likeness, "Least likeness", "Parecido mínimo");
SINDARIN_PHRASE(ui_picture_editor, "Touch up the picture", "Retocar la imagen");
SINDARIN_PHRASE(ui_canvas, "The picture, enlarged. The arrow keys aim, and Space erases.",
                "La imagen, ampliada. Las flechas apuntan y Espacio borra.");
SINDARIN_PHRASE(ui_magnification, "Zoom", "Aumento");
SINDARIN_PHRASE(ui_frames, "Frames", "Fotogramas");
SINDARIN_PHRASE(ui_add_frame, "Add a frame", "Añadir un fotograma");
SINDARIN_PHRASE(ui_remove_frame, "Remove this frame", "Quitar este fotograma");
SINDARIN_PHRASE(ui_no_frame_yet, "press Add a frame, and drag a box round the thing to find",
                "pulsa Añadir un fotograma y arrastra un recuadro sobre lo que hay que buscar");
SINDARIN_PHRASE(ui_erase_background, "Erase the background", "Borrar el fondo");
SINDARIN_PHRASE(ui_why_erase, "What you erase does not count, so the thing is found on any background.",
                "Lo que borras no cuenta, así que la imagen se encuentra sobre cualquier fondo.");
SINDARIN_PHRASE(ui_erase_color, "Click on a colour to erase it", "Borrar un color con un clic");
SINDARIN_PHRASE(ui_similar_colors, "Similar colours", "Colores parecidos");
SINDARIN_PHRASE(ui_erase_everywhere, "Everywhere in the picture", "En toda la imagen");
SINDARIN_PHRASE(ui_rub_out, "Rub out by dragging", "Borrar con la goma");
SINDARIN_PHRASE(ui_eraser_side, "Size", "Tamaño");
SINDARIN_PHRASE(ui_undo_erasing, "Undo", "Deshacer");
SINDARIN_PHRASE(ui_use_picture, "Use this picture", "Usar esta imagen");
SINDARIN_PHRASE(ui_drop_touches, "Give up your changes to the picture?", "¿Descartar los cambios de la imagen?");
SINDARIN_PHRASE(ui_keep_editing, "Go on touching up", "Seguir retocando");

}  // namespace sindarin::msg
