#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(ui_helpers, "Window and variables", "Ventana y variables");
SINDARIN_PHRASE(ui_insert, "Put this line at the top of the script", "Poner esta línea al principio del script");
SINDARIN_PHRASE(ui_give_a_name, "Give the variable a name. The arrow then puts it at the top of the script.",
                "Ponle un nombre a la variable. Luego la flecha la baja al principio del script.");
SINDARIN_PHRASE(ui_capture_both, "Capture location and colour", "Capturar posición y color");
SINDARIN_PHRASE(ui_key, "Key", "Tecla");
SINDARIN_PHRASE(ui_press_a_key, "press it here", "púlsala aquí");
SINDARIN_PHRASE(ui_choose_a_key, "Click in the Key field, and press a key.",
                "Haz clic en el campo Tecla y pulsa una tecla.");
SINDARIN_PHRASE(ui_thumbnail, "The captured image", "La imagen capturada");
SINDARIN_PHRASE(ui_capture_an_image, "Press Capture, and drag a box round the thing to find.",
                "Pulsa Capturar y arrastra un recuadro sobre lo que hay que buscar.");
SINDARIN_PHRASE(ui_window, "Window", "Ventana");
SINDARIN_PHRASE(ui_no_window, "None: the whole screen", "Ninguna: toda la pantalla");
SINDARIN_PHRASE(ui_pick_window, "Pick by clicking", "Elegir con un clic");
SINDARIN_PHRASE(ui_why_attach, "With a window chosen, coordinates follow it and no key reaches another.",
                "Si eliges una ventana, las coordenadas la siguen y ninguna tecla llega a otra.");
SINDARIN_PHRASE(ui_script_attaches, "The script attaches to {0} by itself, so that is the window in use.",
                "El script ya se une a {0}, así que esa es la ventana que se usa.");
SINDARIN_PHRASE(ui_tab_location, "Location", "Posición (Location)");
SINDARIN_PHRASE(ui_tab_macrokey, "Macrokey", "Tecla (Macrokey)");
SINDARIN_PHRASE(ui_tab_number, "Number", "Número (Number)");
SINDARIN_PHRASE(ui_tab_string, "String", "Texto (String)");
SINDARIN_PHRASE(ui_tab_image, "Image", "Imagen (Image)");
SINDARIN_PHRASE(ui_tab_region, "Region", "Región (Region)");
SINDARIN_PHRASE(ui_tab_font, "Font", "Fuente (Font)");
SINDARIN_PHRASE(ui_r, "R", "Rojo");
SINDARIN_PHRASE(ui_g, "G", "Verde");
SINDARIN_PHRASE(ui_b, "B", "Azul");
SINDARIN_PHRASE(ui_shift_box, "SHIFT", "MAYÚS (shift)");
SINDARIN_PHRASE(ui_capture_from_location, "Capture from the location", "Capturar desde la posición");
SINDARIN_PHRASE(ui_not_a_number, "a Number is a whole number of up to 18 digits, with no points or commas",
                "un número (Number) es entero y tiene hasta 18 cifras, sin puntos ni comas");
SINDARIN_PHRASE(ui_region_width, "Width", "Ancho");
SINDARIN_PHRASE(ui_region_height, "Height", "Alto");
SINDARIN_PHRASE(ui_show_region, "Show it", "Verla");
SINDARIN_PHRASE(ui_capture_a_region, "Press Capture and drag a box, or give it a width and a height.",
                "Pulsa Capturar y arrastra un recuadro, o dale un ancho y un alto.");
SINDARIN_PHRASE(ui_region_shown, "The region is inside the frame. Click or press Escape to go back.",
                "La región está dentro del recuadro. Haz clic o pulsa Escape para volver.");
SINDARIN_PHRASE(ui_region_not_shown, "The region is off the screen. Click or press Escape to go back.",
                "La región queda fuera de la pantalla. Haz clic o pulsa Escape para volver.");
SINDARIN_PHRASE(ui_update_variable, "Update the variable of this name", "Actualizar la variable que se llama así");
SINDARIN_PHRASE(ui_updates_line, "updates line {0}", "actualiza la línea {0}");
SINDARIN_PHRASE(ui_ask_to_update, "The script already has {0}, in line {1}. Update it?",
                "El script ya tiene {0}, en la línea {1}. ¿Actualizarla?");
SINDARIN_PHRASE(ui_old_and_new_value, "Now: {0}\nNew: {1}", "Ahora: {0}\nNuevo valor: {1}");
SINDARIN_PHRASE(ui_update_replaces, "This replaces {0}, which Undo cannot bring back.",
                "Se reemplazará {0}, y eso no se puede deshacer.");
SINDARIN_PHRASE(ui_update_of_setting,
                "It is a setting, so a value that you have chosen under Settings still comes first.",
                "Es un ajuste, así que si has elegido un valor en Ajustes, ese sigue mandando.");
SINDARIN_PHRASE(
    ui_update_of_persistent, "It is persistent, so a value that the macro has stored still comes first.",
    "Se guarda entre ejecuciones (persistent), así que si la macro ya ha guardado un valor, ese sigue mandando.");
SINDARIN_PHRASE(ui_update_it, "Update", "Actualizar");
SINDARIN_PHRASE(ui_not_now, "Not now", "Ahora no");
SINDARIN_PHRASE(ui_changed_meanwhile, "the script has changed meanwhile, so press the arrow again",
                "el script ha cambiado mientras tanto, así que vuelve a pulsar la flecha");
SINDARIN_PHRASE(ui_touch_up, "Touch up…", "Retocar…");
SINDARIN_PHRASE(ui_add_finding_line, "Add a line that finds it", "Añadir una línea que la busque");
SINDARIN_PHRASE(ui_matches_show_here, "Once you have a picture, this tells where it matches.",
                "Cuando tengas una imagen, aquí verás dónde coincide.");
SINDARIN_PHRASE(ui_count_of_frames, "{0} frames", "{0} fotogramas");
SINDARIN_PHRASE(ui_capture_it_anew, "Capture it anew: {0}", "Vuelve a capturarla: {0}");
SINDARIN_PHRASE(ui_capture_sample, "Capture a sample", "Capturar una muestra");
SINDARIN_PHRASE(ui_sample_says, "It says", "Aquí pone");
SINDARIN_PHRASE(ui_remove_sample, "Remove", "Quitar");
SINDARIN_PHRASE(ui_samples, "Samples", "Muestras");
SINDARIN_PHRASE(ui_drag_a_sample,
                "Drag a box round one line of text, with a little background all round it. Escape cancels.",
                "Arrastra un recuadro sobre una línea de texto, con un poco de fondo alrededor. Escape cancela.");
SINDARIN_PHRASE(ui_how_to_teach,
                "Teach Sindarin the numbers of your game: capture one, and type what it says. Add samples until it has "
                "every digit.",
                "Enséñale a Sindarin los números de tu juego: captura uno y escribe lo que pone. Añade muestras hasta "
                "que tenga todas las cifras.");
SINDARIN_PHRASE(ui_font_needs_sample, "Press Capture a sample, and drag a box round a number in the game.",
                "Pulsa Capturar una muestra y arrastra un recuadro sobre un número del juego.");
SINDARIN_PHRASE(ui_type_sample, "Type what sample {0} says.", "Escribe lo que pone en la muestra {0}.");
SINDARIN_PHRASE(ui_type_it_exactly, "Type all of it, with its spaces and signs such as % or /.",
                "Escríbelo todo, con sus espacios y signos como % o /.");
SINDARIN_PHRASE(ui_learning_font, "Learning…", "Aprendiendo…");
SINDARIN_PHRASE(ui_mend_sample, "Correct the text of sample {0}, or remove it.",
                "Corrige el texto de la muestra {0}, o quítala.");
SINDARIN_PHRASE(ui_sample_unreadable, "the picture {0} is missing or damaged, so remove that sample",
                "la imagen {0} falta o está dañada, así que quita esa muestra");
SINDARIN_PHRASE(ui_capture_to_read, "Capture a sample to see what it reads there.",
                "Captura una muestra para ver qué lee ahí.");
SINDARIN_PHRASE(ui_reads_now, "In {0} it now reads: {1}", "En {0} ahora lee: {1}");
SINDARIN_PHRASE(ui_read_at_last_look, "In {0}, behind the Studio, it last read: {1}",
                "En {0}, detrás del Studio, lo último que leyó es: {1}");
SINDARIN_PHRASE(ui_has_all_digits, "It knows all ten digits.", "Ya conoce las diez cifras.");
SINDARIN_PHRASE(ui_lacks_digits, "Digits that it still lacks: {0}", "Cifras que aún le faltan: {0}");

SINDARIN_PHRASE(ui_replace_picture, "There is already a file called {0} beside the script. Replace it?",
                "Ya hay un archivo llamado {0} junto al script. ¿Reemplazarlo?");

}  // namespace sindarin::msg
