#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(ui_helpers, "Window and variables", "Ventana y variables");
SINDARIN_PHRASE(ui_insert, "Put this line at the top of the script", "Poner esta línea al principio del script");
SINDARIN_PHRASE(ui_give_a_name, "Give the variable a name. The arrow then puts it at the top of the script.",
                "Ponle un nombre a la variable. Luego la flecha la baja al principio del script.");
SINDARIN_PHRASE(ui_r, "R", "R");
SINDARIN_PHRASE(ui_g, "G", "G");
SINDARIN_PHRASE(ui_b, "B", "B");
SINDARIN_PHRASE(ui_capture_both, "Capture location and colour", "Capturar posición y color");
SINDARIN_PHRASE(ui_capture_from_location, "Capture from the location", "Capturar desde Location");
SINDARIN_PHRASE(ui_key, "Key", "Tecla");
SINDARIN_PHRASE(ui_press_a_key, "press it here", "púlsala aquí");
SINDARIN_PHRASE(ui_choose_a_key, "Click in the Key field, and press a key.",
                "Haz clic en el campo Tecla y pulsa una tecla.");
SINDARIN_PHRASE(ui_not_a_number, "a Number is a whole number of up to 18 digits, with no points or commas",
                "un Number es un número entero de hasta 18 cifras, sin puntos ni comas");
SINDARIN_PHRASE(ui_thumbnail, "The captured image", "La imagen capturada");
SINDARIN_PHRASE(ui_tolerance, "Tolerance", "Tolerancia");
SINDARIN_PHRASE(ui_show_matches, "Show where it matches", "Ver dónde coincide");
SINDARIN_PHRASE(ui_capture_an_image, "Press Capture, and drag a box round the thing to find.",
                "Pulsa Capturar y arrastra un recuadro sobre lo que hay que buscar.");
SINDARIN_PHRASE(ui_name_of_a_device, "on Windows no file can be called {0}",
                "en Windows ningún archivo puede llamarse {0}");
SINDARIN_PHRASE(ui_name_is_file_name, "the picture's file is called after the variable",
                "el archivo de la imagen se llama como la variable");
SINDARIN_PHRASE(ui_save_script_first, "The picture is kept beside the script, so the script must be saved first.",
                "La imagen se guarda junto al script, así que antes hay que guardar el script.");
SINDARIN_PHRASE(ui_replace_picture, "There is already a file called {0} beside the script. Replace it?",
                "Ya hay un archivo llamado {0} junto al script. ¿Reemplazarlo?");
SINDARIN_PHRASE(ui_no_match, "it matches nowhere now", "ahora no coincide en ningún sitio");
SINDARIN_PHRASE(ui_one_match, "it matches at {0}", "coincide en {0}");
SINDARIN_PHRASE(ui_several_matches, "it matches in {0} places, first at {1}",
                "coincide en {0} sitios; el primero, {1}");
SINDARIN_PHRASE(ui_window, "Window", "Ventana");
SINDARIN_PHRASE(ui_no_window, "None: the whole screen", "Ninguna: toda la pantalla");
SINDARIN_PHRASE(ui_pick_window, "Pick by clicking", "Elegir con un clic");
SINDARIN_PHRASE(ui_why_attach, "With a window chosen, coordinates follow it and no key reaches another.",
                "Si eliges una ventana, las coordenadas la siguen y ninguna tecla llega a otra.");
SINDARIN_PHRASE(ui_script_attaches, "The script attaches to {0} by itself, so that is the window in use.",
                "El script ya se une a {0}, así que esa es la ventana que se usa.");
SINDARIN_PHRASE(ui_matches_shown, "Matches: {0}. Click or press Escape to go back.",
                "Coincidencias: {0}. Haz clic o pulsa Escape para volver.");

}  // namespace sindarin::msg
