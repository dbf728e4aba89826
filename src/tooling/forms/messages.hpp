#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

// The headings of a palette.
SINDARIN_PHRASE(shelf_triggers, "When something happens", "Cuando pase algo");
SINDARIN_PHRASE(shelf_mouse, "Mouse", "Ratón");
SINDARIN_PHRASE(shelf_keyboard, "Keyboard", "Teclado");
SINDARIN_PHRASE(shelf_waiting, "Waiting", "Esperas");
SINDARIN_PHRASE(shelf_choices, "Choosing and repeating", "Decidir y repetir");
SINDARIN_PHRASE(shelf_screen, "The screen", "La pantalla");
SINDARIN_PHRASE(shelf_messages, "Messages and sounds", "Avisos y sonidos");
SINDARIN_PHRASE(shelf_windows, "Windows", "Ventanas");
SINDARIN_PHRASE(shelf_tasks, "Tasks and functions", "Tareas y funciones");
SINDARIN_PHRASE(shelf_variables, "Variables and settings", "Variables y ajustes");
SINDARIN_PHRASE(shelf_logic, "Comparing and combining", "Comparar y combinar");
SINDARIN_PHRASE(shelf_numbers, "Numbers and places", "Números y posiciones");
SINDARIN_PHRASE(shelf_text, "Text", "Texto");
SINDARIN_PHRASE(shelf_lists, "Lists", "Listas");
SINDARIN_PHRASE(shelf_maps, "Records and maps", "Registros y mapas");
SINDARIN_PHRASE(shelf_dates, "Dates and times", "Fechas y horas");
SINDARIN_PHRASE(shelf_outside, "Files and programs", "Archivos y programas");
SINDARIN_PHRASE(shelf_rooms, "Wired rooms", "Salas Wired");
SINDARIN_PHRASE(shelf_tests, "Tests", "Pruebas");
SINDARIN_PHRASE(shelf_own, "This macro's own", "De esta macro");

// What a slot is called, and what it adds to a sentence if it is optional.
SINDARIN_PHRASE(role_point, "place", "posición");
SINDARIN_PHRASE(role_from, "from", "desde");
SINDARIN_PHRASE(role_to, "to", "hasta");
SINDARIN_PHRASE(role_offset, "distance", "distancia");
SINDARIN_PHRASE(role_corner, "corner", "esquina");
SINDARIN_PHRASE(role_tile, "tile", "casilla");
SINDARIN_PHRASE(role_places, "places", "posiciones");
SINDARIN_PHRASE(role_region, "region", "región");
SINDARIN_PHRASE(with_region, " in {0}", " en {0}");
SINDARIN_PHRASE(role_bar, "bar", "barra");
SINDARIN_PHRASE(role_colour, "colour", "color");
SINDARIN_PHRASE(role_image, "picture", "imagen");
SINDARIN_PHRASE(role_samples, "samples", "muestras");
SINDARIN_PHRASE(role_texts, "texts", "textos");
SINDARIN_PHRASE(role_font, "font", "fuente");
SINDARIN_PHRASE(role_tolerance, "tolerance", "tolerancia");
SINDARIN_PHRASE(with_tolerance, ", with a tolerance of {0}", ", con tolerancia {0}");
SINDARIN_PHRASE(role_percent, "likeness (%)", "parecido (%)");
SINDARIN_PHRASE(with_percent, ", at least {0}% alike", ", con un parecido del {0} %");
SINDARIN_PHRASE(role_level, "level", "nivel");
SINDARIN_PHRASE(role_keys, "key", "tecla");
SINDARIN_PHRASE(role_stand_in, "other key", "otra tecla");
SINDARIN_PHRASE(role_tapped, "key for a tap", "tecla de un toque");
SINDARIN_PHRASE(with_tapped, ", and as {0} for a tap", ", y como {0} con un toque");
SINDARIN_PHRASE(role_text, "text", "texto");
SINDARIN_PHRASE(role_piece, "piece", "trozo");
SINDARIN_PHRASE(role_old, "old text", "texto viejo");
SINDARIN_PHRASE(role_new, "new text", "texto nuevo");
SINDARIN_PHRASE(role_line, "line", "línea");
SINDARIN_PHRASE(role_word, "word", "palabra");
SINDARIN_PHRASE(role_separator, "separator", "separador");
SINDARIN_PHRASE(with_separator, ", at each {0}", ", por cada {0}");
SINDARIN_PHRASE(role_prompt, "question", "pregunta");
SINDARIN_PHRASE(role_options, "options", "opciones");
SINDARIN_PHRASE(role_heading, "heading", "encabezado");
SINDARIN_PHRASE(role_reason, "reason", "motivo");
SINDARIN_PHRASE(role_caption, "caption", "rótulo");
SINDARIN_PHRASE(with_caption, ", shown as {0}", ", con el rótulo {0}");
SINDARIN_PHRASE(role_test_name, "name", "nombre");
SINDARIN_PHRASE(role_path, "file", "archivo");
SINDARIN_PHRASE(role_script, "macro file", "archivo de la macro");
SINDARIN_PHRASE(role_program, "program", "programa");
SINDARIN_PHRASE(with_program, " of the program {0}", " del programa {0}");
SINDARIN_PHRASE(role_arguments, "argument", "argumento");
SINDARIN_PHRASE(role_title, "title", "título");
SINDARIN_PHRASE(role_window, "window", "ventana");
SINDARIN_PHRASE(role_only_in, "only in the window", "solo en la ventana");
SINDARIN_PHRASE(with_only_in, ", only in {0}", ", solo en {0}");
SINDARIN_PHRASE(role_only_if, "only if", "solo si");
SINDARIN_PHRASE(with_only_if, ", only if {0}", ", solo si {0}");
SINDARIN_PHRASE(role_condition, "condition", "condición");
SINDARIN_PHRASE(role_other_condition, "other condition", "otra condición");
SINDARIN_PHRASE(role_duration, "time", "tiempo");
SINDARIN_PHRASE(role_limit, "at most", "como mucho");
SINDARIN_PHRASE(with_limit, ", for {0} at most", ", como mucho {0}");
SINDARIN_PHRASE(role_amount, "amount", "cantidad");
SINDARIN_PHRASE(role_times, "times", "veces");
SINDARIN_PHRASE(role_milliseconds, "milliseconds", "milisegundos");
SINDARIN_PHRASE(with_milliseconds, ", for {0} ms", ", durante {0} ms");
SINDARIN_PHRASE(role_status, "exit code", "código de salida");
SINDARIN_PHRASE(with_status, ", with the code {0}", ", con el código {0}");
SINDARIN_PHRASE(role_first, "first", "primero");
SINDARIN_PHRASE(role_last, "last", "último");
SINDARIN_PHRASE(role_stride, "step", "paso");
SINDARIN_PHRASE(with_stride, ", in steps of {0}", ", de {0} en {0}");
SINDARIN_PHRASE(role_least, "least", "mínimo");
SINDARIN_PHRASE(with_least, ", from {0}", ", de {0}");
SINDARIN_PHRASE(role_most, "most", "máximo");
SINDARIN_PHRASE(with_most, " to {0}", " a {0}");
SINDARIN_PHRASE(role_n, "number", "número");
SINDARIN_PHRASE(role_a, "one value", "un valor");
SINDARIN_PHRASE(role_b, "another value", "otro valor");
SINDARIN_PHRASE(role_start, "start", "inicio");
SINDARIN_PHRASE(role_index, "position (from 0)", "lugar (desde 0)");
SINDARIN_PHRASE(role_x, "across (x)", "horizontal (x)");
SINDARIN_PHRASE(role_y, "down (y)", "vertical (y)");
SINDARIN_PHRASE(role_width, "width", "ancho");
SINDARIN_PHRASE(role_height, "height", "alto");
SINDARIN_PHRASE(role_red, "red", "rojo");
SINDARIN_PHRASE(role_green, "green", "verde");
SINDARIN_PHRASE(role_blue, "blue", "azul");
SINDARIN_PHRASE(role_value, "value", "valor");
SINDARIN_PHRASE(with_value, ", at first {0}", ", al principio {0}");
SINDARIN_PHRASE(role_list, "list", "lista");
SINDARIN_PHRASE(role_item, "item", "elemento");
SINDARIN_PHRASE(role_records, "list of records", "lista de registros");
SINDARIN_PHRASE(role_record, "record", "registro");
SINDARIN_PHRASE(role_filled, "record, list or map", "registro, lista o mapa");
SINDARIN_PHRASE(role_field, "field", "campo");
SINDARIN_PHRASE(role_map, "map", "mapa");
SINDARIN_PHRASE(role_key, "key", "clave");
SINDARIN_PHRASE(role_key_name, "name of the key", "nombre de la clave");
SINDARIN_PHRASE(role_value_name, "name of the value", "nombre del valor");
SINDARIN_PHRASE(role_otherwise, "if it is missing", "si no está");
SINDARIN_PHRASE(role_cells, "cells", "celdas");
SINDARIN_PHRASE(role_json, "JSON text", "texto JSON");
SINDARIN_PHRASE(role_pattern, "pattern", "patrón");
SINDARIN_PHRASE(role_decimals, "decimals", "decimales");
SINDARIN_PHRASE(role_degrees, "degrees", "grados");
SINDARIN_PHRASE(role_filler, "filler", "relleno");
SINDARIN_PHRASE(with_filler, " with {0}", " con {0}");
SINDARIN_PHRASE(role_mark, "decimal mark", "signo decimal");
SINDARIN_PHRASE(with_mark, ", with {0} before its decimals", ", con {0} antes de los decimales");
SINDARIN_PHRASE(role_moment, "date and time", "fecha y hora");
SINDARIN_PHRASE(role_layout, "layout", "formato");
SINDARIN_PHRASE(role_days, "days", "días");
SINDARIN_PHRASE(role_seconds, "seconds", "segundos");
SINDARIN_PHRASE(role_time_of_day, "time of day", "hora del día");
SINDARIN_PHRASE(with_name, ", calling it {0}", ", llamándolo {0}");
SINDARIN_PHRASE(role_task, "task", "tarea");
SINDARIN_PHRASE(role_target, "variable to change", "variable que cambia");
SINDARIN_PHRASE(role_year, "year", "año");
SINDARIN_PHRASE(role_month, "month", "mes");
SINDARIN_PHRASE(role_day, "day", "día");
SINDARIN_PHRASE(role_hour, "hour", "hora");
SINDARIN_PHRASE(role_minute, "minute", "minuto");
SINDARIN_PHRASE(role_second, "second", "segundo");
SINDARIN_PHRASE(with_hour, ", at hour {0}", ", a las {0} h");
SINDARIN_PHRASE(with_minute, ", minute {0}", " {0} min");
SINDARIN_PHRASE(with_second, ", second {0}", " {0} s");
SINDARIN_PHRASE(role_user, "user", "usuario");
SINDARIN_PHRASE(role_furni_or_user, "furni or user", "furni o usuario");
SINDARIN_PHRASE(role_antenna, "antenna", "antena");
SINDARIN_PHRASE(role_variable, "room variable", "variable de la sala");
SINDARIN_PHRASE(role_holder, "holder", "dueño");
SINDARIN_PHRASE(with_holder, " of {0}", " de {0}");
SINDARIN_PHRASE(with_other, ", with {1} {0}", ", con {1} {0}");

// The choices of a slot.
SINDARIN_PHRASE(role_button, "button", "botón");
SINDARIN_PHRASE(choice_button_left, "left", "izquierdo");
SINDARIN_PHRASE(choice_button_right, "right", "derecho");
SINDARIN_PHRASE(choice_button_middle, "middle", "central");
SINDARIN_PHRASE(role_direction, "direction", "dirección");
SINDARIN_PHRASE(choice_direction_down, "down", "abajo");
SINDARIN_PHRASE(choice_direction_up, "up", "arriba");
SINDARIN_PHRASE(choice_direction_left, "left", "a la izquierda");
SINDARIN_PHRASE(choice_direction_right, "right", "a la derecha");
SINDARIN_PHRASE(role_unit, "unit", "unidad");
SINDARIN_PHRASE(choice_unit_sec, "[second|seconds]", "[segundo|segundos]");
SINDARIN_PHRASE(choice_unit_msec, "[millisecond|milliseconds]", "[milisegundo|milisegundos]");
SINDARIN_PHRASE(choice_unit_min, "[minute|minutes]", "[minuto|minutos]");
SINDARIN_PHRASE(choice_unit_hours, "[hour|hours]", "[hora|horas]");
SINDARIN_PHRASE(role_truth, "yes or no", "sí o no");
SINDARIN_PHRASE(choice_truth_true, "yes", "sí");
SINDARIN_PHRASE(choice_truth_false, "no (off)", "no (apagado)");
SINDARIN_PHRASE(role_comparison, "comparison", "comparación");
SINDARIN_PHRASE(choice_comparison_less, "<is|is not> less than", "<es|sea> menor que");
SINDARIN_PHRASE(choice_comparison_more, "<is|is not> more than", "<es|sea> mayor que");
SINDARIN_PHRASE(choice_comparison_equal, "<is|is not> equal to", "<es|sea> igual a");
SINDARIN_PHRASE(choice_comparison_other, "<differs|does not differ> from", "<es|sea> distinto de");
SINDARIN_PHRASE(choice_comparison_at_most, "<is|is not> at most", "<es|sea> como mucho");
SINDARIN_PHRASE(choice_comparison_at_least, "<is|is not> at least", "<es|sea> al menos");
SINDARIN_PHRASE(role_crossing, "what it does", "qué hace");
SINDARIN_PHRASE(choice_crossing_less, "<drops|does not drop> below", "<baja|baje> del");
SINDARIN_PHRASE(choice_crossing_more, "<rises|does not rise> above", "<pasa|pase> del");
SINDARIN_PHRASE(choice_crossing_at_least, "<reaches|does not reach>", "<llega|llegue> al");
SINDARIN_PHRASE(role_sight, "seen or not", "se ve o no");
SINDARIN_PHRASE(choice_sight_other, "<is|is not> in sight", "<se ve|se vea>");
SINDARIN_PHRASE(choice_sight_equal, "<is not|is> in sight", "no <se ve|se vea>");
SINDARIN_PHRASE(choice_sign_equal, "becomes", "pasa a ser");
SINDARIN_PHRASE(choice_sign_add, "goes up by", "aumenta en");
SINDARIN_PHRASE(choice_sign_subtract, "goes down by", "disminuye en");
SINDARIN_PHRASE(choice_sign_multiply, "is multiplied by", "se multiplica por");
SINDARIN_PHRASE(choice_sign_divide, "is divided by", "se divide entre");
SINDARIN_PHRASE(choice_sign_remainder, "becomes its remainder by", "pasa a ser su resto entre");
SINDARIN_PHRASE(role_reach, "the key itself", "la propia tecla");
SINDARIN_PHRASE(choice_reach_passing, "letting the key through", "dejando pasar la tecla");
SINDARIN_PHRASE(choice_reach_blocking, "keeping the key from other programs", "sin dejar pasar la tecla");
SINDARIN_PHRASE(role_instantly, "when", "cuándo");
SINDARIN_PHRASE(choice_instantly_instantly, "without waiting for a space", "sin esperar a un espacio");

// Types, in plain words.
SINDARIN_PHRASE(one_number, "number", "número");
SINDARIN_PHRASE(many_number, "numbers", "números");
SINDARIN_PHRASE(one_decimal, "decimal number", "número decimal");
SINDARIN_PHRASE(many_decimal, "decimal numbers", "números decimales");
SINDARIN_PHRASE(one_string, "text", "texto");
SINDARIN_PHRASE(many_string, "texts", "textos");
SINDARIN_PHRASE(one_location, "place", "posición");
SINDARIN_PHRASE(many_location, "places", "posiciones");
SINDARIN_PHRASE(one_color, "colour", "color");
SINDARIN_PHRASE(many_color, "colours", "colores");
SINDARIN_PHRASE(one_macrokey, "key", "tecla");
SINDARIN_PHRASE(many_macrokey, "keys", "teclas");
SINDARIN_PHRASE(one_region, "region", "región");
SINDARIN_PHRASE(many_region, "regions", "regiones");
SINDARIN_PHRASE(one_image, "picture", "imagen");
SINDARIN_PHRASE(many_image, "pictures", "imágenes");
SINDARIN_PHRASE(one_font, "font", "fuente");
SINDARIN_PHRASE(many_font, "fonts", "fuentes");
SINDARIN_PHRASE(one_window, "window", "ventana");
SINDARIN_PHRASE(many_window, "windows", "ventanas");
SINDARIN_PHRASE(one_moment, "date and time", "fecha y hora");
SINDARIN_PHRASE(many_moment, "dates", "fechas");
SINDARIN_PHRASE(one_record, "{0} record", "registro {0}");
SINDARIN_PHRASE(many_record, "{0} records", "registros {0}");
SINDARIN_PHRASE(one_list, "list of {0}", "lista de {0}");
SINDARIN_PHRASE(many_list, "lists of {0}", "listas de {0}");
SINDARIN_PHRASE(one_map, "map of {0} by {1}", "mapa de {0} por {1}");
SINDARIN_PHRASE(many_map, "maps of {0} by {1}", "mapas de {0} por {1}");

// Commands.
SINDARIN_PHRASE(does_click, "{0}-click on {1}", "hacer clic {0} en {1}");
SINDARIN_PHRASE(does_click_here, "{0}-click where the pointer is", "hacer clic {0} donde esté el puntero");
SINDARIN_PHRASE(does_double_click, "double-click ({0}) on {1}", "hacer doble clic {0} en {1}");
SINDARIN_PHRASE(does_double_click_here, "double-click ({0}) where the pointer is",
                "hacer doble clic {0} donde esté el puntero");
SINDARIN_PHRASE(does_mouse_move, "move the pointer to {0}", "mover el puntero a {0}");
SINDARIN_PHRASE(does_move_by, "move the mouse by {0}", "desplazar el ratón {0}");
SINDARIN_PHRASE(does_glide, "glide the pointer to {0} in {1}", "deslizar el puntero a {0} en {1}");
SINDARIN_PHRASE(does_glide_by, "glide the mouse by {0} in {1}", "deslizar el ratón {0} en {1}");
SINDARIN_PHRASE(does_plain_drag, "drag from {0} to {1}", "arrastrar de {0} a {1}");
SINDARIN_PHRASE(does_scroll, "turn the wheel {0} by {1} [notch|notches]", "girar la rueda {0} {1} [paso|pasos]");
SINDARIN_PHRASE(does_mouse_press, "hold the {0} button down", "mantener pulsado el botón {0}");
SINDARIN_PHRASE(does_mouse_release, "let go of the {0} button", "soltar el botón {0}");
SINDARIN_PHRASE(does_drag, "drag {0} [item|items] of a pile from {1} to {2}",
                "arrastrar {0} [objeto|objetos] de un montón de {1} a {2}");
SINDARIN_PHRASE(does_drag_all, "drag a whole pile from {0} to {1}", "arrastrar un montón entero de {0} a {1}");
SINDARIN_PHRASE(does_push_key, "press {0}", "pulsar {0}");
SINDARIN_PHRASE(does_type, "type {0}", "escribir {0}");
SINDARIN_PHRASE(does_say, "type {0} and press Enter", "escribir {0} y pulsar Intro");
SINDARIN_PHRASE(does_paste, "paste {0}", "pegar {0}");
SINDARIN_PHRASE(does_key_press, "hold {0} down", "mantener pulsada {0}");
SINDARIN_PHRASE(does_key_release, "let go of {0}", "soltar {0}");
SINDARIN_PHRASE(does_wait, "wait {0}", "esperar {0}");
SINDARIN_PHRASE(does_io_delay, "from now on, leave {0} after each key or click",
                "desde ahora, dejar {0} tras cada tecla o clic");
SINDARIN_PHRASE(does_hold_time, "from now on, hold each key or click for {0}",
                "desde ahora, mantener {0} cada tecla o clic");
SINDARIN_PHRASE(does_status, "show {0} over the game", "mostrar {0} sobre el juego");
SINDARIN_PHRASE(does_status_at, "show {0} over the game at {1}", "mostrar {0} sobre el juego en {1}");
SINDARIN_PHRASE(does_print, "note {0} in the console", "anotar {0} en la consola");
SINDARIN_PHRASE(does_notify, "send the notification {0}", "enviar la notificación {0}");
SINDARIN_PHRASE(does_beep, "beep", "pitar");
SINDARIN_PHRASE(does_play, "play the sound {0}", "reproducir el sonido {0}");
SINDARIN_PHRASE(does_highlight, "draw a frame round {0}", "dibujar un marco en {0}");
SINDARIN_PHRASE(does_highlight_point, "draw a mark at {0}", "dibujar una marca en {0}");
SINDARIN_PHRASE(does_attach, "work in the window {0}", "trabajar en la ventana {0}");
SINDARIN_PHRASE(does_attach_window, "work in {0}", "trabajar en {0}");
SINDARIN_PHRASE(does_detach, "work on the whole screen", "trabajar en toda la pantalla");
SINDARIN_PHRASE(does_toggle, "start or stop the task {0}", "iniciar o parar la tarea {0}");
SINDARIN_PHRASE(does_start, "start the task {0}", "iniciar la tarea {0}");
SINDARIN_PHRASE(does_cancel, "stop the task {0}", "parar la tarea {0}");
SINDARIN_PHRASE(does_date, "put today's date in {0}, {1} and {2}", "guardar la fecha de hoy en {0}, {1} y {2}");
SINDARIN_PHRASE(does_time, "put the time in {0}, {1} and {2}", "guardar la hora en {0}, {1} y {2}");

// Triggers.
SINDARIN_PHRASE(upon_key, "when {0} is pressed", "cuando se pulse {0}");
SINDARIN_PHRASE(upon_when, "when {0}", "cuando {0}");
SINDARIN_PHRASE(upon_every, "every {0}", "cada {0}");
SINDARIN_PHRASE(upon_time, "every day at {0}", "cada día a las {0}");
SINDARIN_PHRASE(upon_hold, "while {0} is held down", "mientras se mantenga pulsada {0}");
SINDARIN_PHRASE(upon_release, "when {0} is let go", "cuando se suelte {0}");
SINDARIN_PHRASE(upon_text, "when the word {0} is typed", "cuando se escriba la palabra {0}");
SINDARIN_PHRASE(upon_remap, "make {0} work as {1}", "hacer que {0} funcione como {1}");
SINDARIN_PHRASE(upon_stop, "when the macro is stopped", "cuando se detenga la macro");
SINDARIN_PHRASE(upon_error, "when there is an error", "cuando haya un error");
SINDARIN_PHRASE(upon_signal, "when the room signals {0}", "cuando la sala envíe la señal {0}");
SINDARIN_PHRASE(about_key, "The steps inside run each time that you press the key.",
                "Los pasos de dentro se hacen cada vez que pulsas la tecla.");
SINDARIN_PHRASE(about_when,
                "The steps inside run once when the condition comes true. To run again, it must first be false again.",
                "Los pasos de dentro se hacen una vez cuando la condición pasa a cumplirse. Para que se repitan, antes "
                "tiene que dejar de cumplirse.");
SINDARIN_PHRASE(about_every, "The steps inside run again and again, with that much time from one start to the next.",
                "Los pasos de dentro se hacen una y otra vez, con ese tiempo entre un comienzo y el siguiente.");
SINDARIN_PHRASE(about_time, "The steps inside run each day when your clock shows that time, such as 03:30 or 21:15.",
                "Los pasos de dentro se hacen cada día cuando tu reloj marca esa hora, como 03:30 o 21:15.");
SINDARIN_PHRASE(about_stop, "The steps inside run as the macro ends.",
                "Los pasos de dentro se hacen al terminar la macro.");
SINDARIN_PHRASE(about_signal, "The steps inside run when a Wired room sends that signal.",
                "Los pasos de dentro se hacen cuando una sala Wired envía esa señal.");

// Other statements.
SINDARIN_PHRASE(does_click_picture, "{0}-click on the picture {1}", "hacer clic {0} en la imagen {1}");
SINDARIN_PHRASE(does_double_click_picture, "double-click ({0}) on the picture {1}",
                "hacer doble clic {0} en la imagen {1}");
SINDARIN_PHRASE(does_click_exact, "{0}-click on the exact picture {1}", "hacer clic {0} en la imagen exacta {1}");
SINDARIN_PHRASE(does_click_words, "{0}-click on the words {1}", "hacer clic {0} en las palabras {1}");
SINDARIN_PHRASE(does_wait_until, "wait until {0}", "esperar hasta que {0}");
SINDARIN_PHRASE(does_if, "if {0}", "si {0}");
SINDARIN_PHRASE(does_for_ever, "repeat for ever", "repetir siempre");
SINDARIN_PHRASE(does_repeat, "repeat {0} [time|times]", "repetir {0} [vez|veces]");
SINDARIN_PHRASE(does_while, "repeat while {0}", "repetir mientras {0}");
SINDARIN_PHRASE(does_for_range, "repeat with {0} from {1} to {2}", "repetir con {0} desde {1} hasta {2}");
SINDARIN_PHRASE(does_for_each, "repeat for each {0} of {1}", "repetir para cada {0} de {1}");
SINDARIN_PHRASE(does_for_keys, "repeat for each key {0} of {1}", "repetir para cada clave {0} de {1}");
SINDARIN_PHRASE(does_for_entries, "repeat for each key {0} and value {1} of {2}",
                "repetir para cada clave {0} y valor {1} de {2}");
SINDARIN_PHRASE(does_break, "stop repeating", "dejar de repetir");
SINDARIN_PHRASE(does_continue, "skip to the next round", "saltar a la vuelta siguiente");
SINDARIN_PHRASE(does_exit, "end the macro", "terminar la macro");
SINDARIN_PHRASE(does_exit_with, "end the macro with the code {0}", "terminar la macro con el código {0}");
SINDARIN_PHRASE(does_within, "do this for {0} at most", "hacer esto durante {0} como mucho");
SINDARIN_PHRASE(does_exclusive, "do this without being interrupted", "hacer esto sin interrupciones");
SINDARIN_PHRASE(does_try, "try this", "intentar esto");
SINDARIN_PHRASE(does_fail, "stop with the error {0}", "fallar con el error {0}");
SINDARIN_PHRASE(does_task, "the task {0}", "la tarea {0}");
SINDARIN_PHRASE(does_function, "the function {0}", "la función {0}");
SINDARIN_PHRASE(does_return, "end this task or function", "terminar esta tarea o función");
SINDARIN_PHRASE(does_return_value, "give back {0}", "devolver {0}");
SINDARIN_PHRASE(does_test, "the test {0}", "la prueba {0}");
SINDARIN_PHRASE(does_assert, "check that {0}", "comprobar que {0}");
SINDARIN_PHRASE(about_if, "The steps inside run only if the condition holds at that moment.",
                "Los pasos de dentro se hacen solo si la condición se cumple en ese momento.");
SINDARIN_PHRASE(about_else, "The steps inside run when those of the step before do not.",
                "Los pasos de dentro se hacen cuando no se hacen los del paso anterior.");
SINDARIN_PHRASE(about_while, "The steps inside run again and again. The condition is looked at before each round.",
                "Los pasos de dentro se hacen una y otra vez. La condición se mira antes de cada vuelta.");
SINDARIN_PHRASE(does_else_if, "otherwise, if {0}", "si no, si {0}");
SINDARIN_PHRASE(does_else, "otherwise", "si no");
SINDARIN_PHRASE(does_timeout, "if the time runs out", "si se acaba el tiempo");
SINDARIN_PHRASE(does_catch, "if that fails, with the reason in {0}", "si falla, con el motivo en {0}");
SINDARIN_PHRASE(does_call, "run the macro {0}", "ejecutar la macro {0}");
SINDARIN_PHRASE(does_declare, "new variable {0} ({1})", "nueva variable {0} ({1})");
SINDARIN_PHRASE(does_keep, "variable {0} ({1}), kept from run to run",
                "variable {0} ({1}), que se guarda de una vez para otra");
SINDARIN_PHRASE(does_setting, "setting {0} ({2}), at first {1}", "ajuste {0} ({2}), al principio {1}");
SINDARIN_PHRASE(does_record, "the record {0}, with these fields", "el registro {0}, con estos campos");
SINDARIN_PHRASE(does_field, "field {0} ({1})", "campo {0} ({1})");
SINDARIN_PHRASE(about_record,
                "Keeps values that belong together, such as the key and the length of a potion. Add its fields inside "
                "it, and then variables of its type.",
                "Reúne valores que van juntos, como la tecla y la duración de una poción. Añade dentro sus campos, y "
                "después variables de su tipo.");
SINDARIN_PHRASE(about_field, "Each record of this type has its own value in the field.",
                "Cada registro de este tipo tiene su propio valor en el campo.");
SINDARIN_PHRASE(about_building, "A field that you leave out has its first value.",
                "Un campo que no indiques tiene su valor inicial.");
SINDARIN_PHRASE(about_map, "A map keeps a value under each key, such as an amount under each name.",
                "Un mapa guarda un valor en cada clave, como una cantidad en cada nombre.");
SINDARIN_PHRASE(about_for_entries, "The steps inside run once for each key, in the order in which the keys were added.",
                "Los pasos de dentro se hacen una vez por cada clave, en el orden en que se añadieron.");
SINDARIN_PHRASE(does_own_function, "do {0}", "hacer {0}");

// Conditions and values.
SINDARIN_PHRASE(reads_bar, "{0} {3} {4}% (a bar of colour {1})", "{0} {3} {4} % (barra de color {1})");
SINDARIN_PHRASE(reads_like, "{0} {3}", "{3} {0}");
SINDARIN_PHRASE(reads_exact, "exactly {0} {3}", "{3} exactamente {0}");
SINDARIN_PHRASE(reads_point, "{0} <has|does not have> the colour {1}, give or take {2}",
                "{0} <tiene|tenga> el color {1}, con tolerancia {2}");
SINDARIN_PHRASE(reads_colour, "the colour {0} {3}", "{3} el color {0}");
SINDARIN_PHRASE(reads_words, "the text {0} {2}", "{2} el texto {0}");
SINDARIN_PHRASE(reads_and, "{0} and {1}", "{0} y {1}");
SINDARIN_PHRASE(reads_or, "{0} or {1}", "{0} o {1}");
SINDARIN_PHRASE(reads_not, "it <is not|is> true that {0}", "no <es|sea> cierto que {0}");
SINDARIN_PHRASE(reads_pixel, "the colour at {0}", "el color de {0}");
SINDARIN_PHRASE(reads_place, "the place with x {0} and y {1}", "la posición con x {0} e y {1}");
SINDARIN_PHRASE(reads_region, "the region at x {0} and y {1}, {2} wide and {3} high",
                "la región en x {0} e y {1}, de {2} de ancho y {3} de alto");
SINDARIN_PHRASE(reads_mix, "the colour with red {0}, green {1} and blue {2}",
                "el color con rojo {0}, verde {1} y azul {2}");
SINDARIN_PHRASE(reads_shifted, "{0} moved by {1}", "{0} desplazada {1}");
SINDARIN_PHRASE(reads_shifted_back, "{0} moved back by {1}", "{0} retrocedida {1}");
SINDARIN_PHRASE(reads_nowhere, "nowhere", "ningún sitio");
SINDARIN_PHRASE(reads_remainder, "the remainder of {0} ÷ {1}", "el resto de {0} ÷ {1}");
SINDARIN_PHRASE(reads_negative, "minus {0}", "menos {0}");
SINDARIN_PHRASE(reads_newline, "a new line", "un salto de línea");
SINDARIN_PHRASE(reads_item, "item {1} of {0}", "el elemento {1} de {0}");
SINDARIN_PHRASE(reads_component, "the {1} of {0}", "{1} de {0}");
SINDARIN_PHRASE(reads_empty_list, "an empty list", "una lista vacía");
SINDARIN_PHRASE(reads_empty_map, "an empty map", "un mapa vacío");
SINDARIN_PHRASE(reads_entry, "the value for {1} in {0}", "el valor de {1} en {0}");
SINDARIN_PHRASE(reads_record, "a {0} record", "un registro {0}");
SINDARIN_PHRASE(reads_template, "a text with values in it", "un texto con valores dentro");
SINDARIN_PHRASE(about_template, "Fixed texts and values, one after another.", "Textos fijos y valores, uno tras otro.");
SINDARIN_PHRASE(about_division, "Two whole numbers give a whole number, so 7 ÷ 2 is 3. For 3.5, write 7.0.",
                "Dos números enteros dan un entero, así que 7 ÷ 2 es 3. Para que dé 3,5, escribe 7,0.");
SINDARIN_PHRASE(reads_year, "the year of {0}", "el año de {0}");
SINDARIN_PHRASE(reads_month, "the month of {0}", "el mes de {0}");
SINDARIN_PHRASE(reads_day, "the day of the month of {0}", "el día del mes de {0}");
SINDARIN_PHRASE(reads_hour, "the hour of {0}", "la hora de {0}");
SINDARIN_PHRASE(reads_minute, "the minute of {0}", "el minuto de {0}");
SINDARIN_PHRASE(reads_second, "the second of {0}", "el segundo de {0}");
SINDARIN_PHRASE(reads_weekday, "the day of the week of {0} (Monday is 1)",
                "el día de la semana de {0} (el lunes es 1)");

// Built-in functions.
SINDARIN_PHRASE(says_pressed, "{0} <is|is not> held down", "<está|esté> pulsada {0}");
SINDARIN_PHRASE(says_running, "the task {0} <is|is not> running", "<está|esté> en marcha la tarea {0}");
SINDARIN_PHRASE(says_window_exists, "the window {0} <is|is not> open", "<está|esté> abierta la ventana {0}");
SINDARIN_PHRASE(says_near, "the colours {0} and {1} <are|are not> alike, give or take {2}",
                "los colores {0} y {1} <se parecen|se parezcan>, con tolerancia {2}");
SINDARIN_PHRASE(says_contains, "{0} <contains|does not contain> {1}", "{0} <contiene|contenga> {1}");
SINDARIN_PHRASE(says_map_contains, "{0} <has|does not have> the key {1}", "{0} <tiene|tenga> la clave {1}");
SINDARIN_PHRASE(says_starts_with, "{0} <starts|does not start> with {1}", "{0} <empieza|empiece> por {1}");
SINDARIN_PHRASE(says_ends_with, "{0} <ends|does not end> with {1}", "{0} <termina|termine> en {1}");
SINDARIN_PHRASE(says_matches, "{0} <has|does not have> a match for the pattern {1}",
                "{0} <contiene|contenga> el patrón {1}");
SINDARIN_PHRASE(says_confirm, "the user <says|does not say> yes to {0}", "el usuario <responde|responda> que sí a {0}");
SINDARIN_PHRASE(says_file_exists, "the file {0} <exists|does not exist>", "<existe|exista> el archivo {0}");
SINDARIN_PHRASE(says_room_has, "the room <has|does not have> the variable {0}",
                "la sala <tiene|tenga> la variable {0}");
SINDARIN_PHRASE(says_get_bit, "bit {1} of {0} <is|is not> on", "el bit {1} de {0} <está|esté> a uno");
SINDARIN_PHRASE(says_find_like, "where the picture {0} is", "donde esté la imagen {0}");
SINDARIN_PHRASE(says_find, "where exactly {0} is", "donde esté exactamente {0}");
SINDARIN_PHRASE(says_find_all_like, "every place with the picture {0}", "cada sitio con la imagen {0}");
SINDARIN_PHRASE(says_find_all, "every place with exactly {0}", "cada sitio con exactamente {0}");
SINDARIN_PHRASE(says_find_color, "where the colour {0} is", "donde esté el color {0}");
SINDARIN_PHRASE(says_find_text, "where the text {0} is", "donde esté el texto {0}");
SINDARIN_PHRASE(says_likeness, "the best likeness of {0}", "el mayor parecido de {0}");
SINDARIN_PHRASE(says_screen, "the whole window or screen", "toda la ventana o pantalla");
SINDARIN_PHRASE(says_capture, "a snapshot of {0}", "una captura de {0}");
SINDARIN_PHRASE(says_screenshot, "save a screenshot as {0}", "guardar una captura de pantalla como {0}");
SINDARIN_PHRASE(says_bar_fill, "how full the bar {0} is of {1}", "el nivel de la barra {0} de color {1}");
SINDARIN_PHRASE(says_count_color, "the number of pixels of {0} in {1}", "el número de píxeles {0} en {1}");
SINDARIN_PHRASE(says_pixel, "the colour of {0} at {1}", "el color de {0} en {1}");
SINDARIN_PHRASE(says_read_text, "the text read in {0}", "el texto leído en {0}");
SINDARIN_PHRASE(says_read_number, "the number read in {0}", "el número leído en {0}");
SINDARIN_PHRASE(says_read_text_in_font, "the text read in {0} with the font {1}",
                "el texto leído en {0} con la fuente {1}");
SINDARIN_PHRASE(says_read_number_in_font, "the number read in {0} with the font {1}",
                "el número leído en {0} con la fuente {1}");
SINDARIN_PHRASE(says_learn_font, "the font in which {0} says {1}", "la fuente en la que {0} dice {1}");
SINDARIN_PHRASE(says_distance, "the distance from {0} to {1}", "la distancia de {0} a {1}");
SINDARIN_PHRASE(says_nearest, "the one of {0} that is nearest to {1}", "la más cercana a {1} de {0}");
SINDARIN_PHRASE(says_centre, "the centre of {0}", "el centro de {0}");
SINDARIN_PHRASE(says_pointer, "where the pointer is", "donde esté el puntero");
SINDARIN_PHRASE(says_millis, "the milliseconds since the start", "los milisegundos desde el inicio");
SINDARIN_PHRASE(says_ask, "the answer to {0}", "la respuesta a {0}");
SINDARIN_PHRASE(says_choose, "the answer to {0}, out of {1}", "la respuesta a {0}, de entre {1}");
SINDARIN_PHRASE(says_clipboard, "what is on the clipboard", "lo que haya en el portapapeles");
SINDARIN_PHRASE(says_set_clipboard, "copy {0} to the clipboard", "copiar {0} al portapapeles");
SINDARIN_PHRASE(says_read_lines, "the lines of the file {0}", "las líneas del archivo {0}");
SINDARIN_PHRASE(says_read_column, "the column {1} of the sheet {0}", "la columna {1} de la hoja {0}");
SINDARIN_PHRASE(says_write_file, "make the file {0} hold only {1}", "dejar en el archivo {0} solo {1}");
SINDARIN_PHRASE(says_append_line, "add the line {1} to the file {0}", "añadir la línea {1} al archivo {0}");
SINDARIN_PHRASE(says_run, "run the program {0} to its end", "ejecutar hasta el final el programa {0}");
SINDARIN_PHRASE(says_launch, "open the program {0}", "abrir el programa {0}");
SINDARIN_PHRASE(says_windows, "the titles of all windows", "los títulos de todas las ventanas");
SINDARIN_PHRASE(says_active_window, "the title of the window in front", "el título de la ventana de delante");
SINDARIN_PHRASE(says_window, "the window {0}", "la ventana {0}");
SINDARIN_PHRASE(says_front_window, "the window in front", "la ventana de delante");
SINDARIN_PHRASE(says_window_at, "the window at {0}", "la ventana que hay en {0}");
SINDARIN_PHRASE(says_find_windows, "every window called {0}", "cada ventana llamada {0}");
SINDARIN_PHRASE(says_window_region, "the inside of the window {0}", "el interior de la ventana {0}");
SINDARIN_PHRASE(says_monitors, "the region of each monitor", "la región de cada monitor");
SINDARIN_PHRASE(says_work_area, "the free part of the desktop", "la parte libre del escritorio");
SINDARIN_PHRASE(says_activate, "bring the window {0} to the front", "traer al frente la ventana {0}");
SINDARIN_PHRASE(says_move_window, "fit the window {0} to {1}", "ajustar la ventana {0} a {1}");
SINDARIN_PHRASE(says_maximize, "maximise the window {0}", "maximizar la ventana {0}");
SINDARIN_PHRASE(says_minimize, "minimise the window {0}", "minimizar la ventana {0}");
SINDARIN_PHRASE(says_restore, "restore the window {0}", "restaurar la ventana {0}");
SINDARIN_PHRASE(says_close_window, "close the window {0}", "cerrar la ventana {0}");
SINDARIN_PHRASE(says_min, "the smaller of {0} and {1}", "el menor de {0} y {1}");
SINDARIN_PHRASE(says_max, "the larger of {0} and {1}", "el mayor de {0} y {1}");
SINDARIN_PHRASE(says_abs, "{0} without its sign", "{0} sin su signo");
SINDARIN_PHRASE(says_power, "{0} to the power of {1}", "{0} elevado a {1}");
SINDARIN_PHRASE(says_random, "a random number from 0 to {0}", "un número al azar de 0 a {0}");
SINDARIN_PHRASE(says_random_between, "a random number between {0} and {1}", "un número al azar entre {0} y {1}");
SINDARIN_PHRASE(says_round, "{0} rounded", "{0} redondeado");
SINDARIN_PHRASE(says_floor, "{0} rounded down", "{0} redondeado hacia abajo");
SINDARIN_PHRASE(says_ceiling, "{0} rounded up", "{0} redondeado hacia arriba");
SINDARIN_PHRASE(says_sqrt, "the square root of {0}", "la raíz cuadrada de {0}");
SINDARIN_PHRASE(says_sin, "the sine of {0} [degree|degrees]", "el seno de {0} [grado|grados]");
SINDARIN_PHRASE(says_cos, "the cosine of {0} [degree|degrees]", "el coseno de {0} [grado|grados]");
SINDARIN_PHRASE(says_angle, "the angle from {0} to {1}", "el ángulo de {0} a {1}");
SINDARIN_PHRASE(says_format, "{0} written with {1} [decimal|decimals]", "{0} escrito con {1} [decimal|decimales]");
SINDARIN_PHRASE(says_to_decimal, "{0} as a decimal number", "{0} como número decimal");
SINDARIN_PHRASE(says_set_bit, "{0} with bit {1} on", "{0} con el bit {1} a uno");
SINDARIN_PHRASE(says_clear_bit, "{0} with bit {1} off", "{0} con el bit {1} a cero");
SINDARIN_PHRASE(says_toggle_bit, "{0} with bit {1} flipped", "{0} con el bit {1} invertido");
SINDARIN_PHRASE(says_bit_count, "how many bits of {0} are on", "cuántos bits de {0} están a uno");
SINDARIN_PHRASE(says_next_high_bit, "the first bit of {0} that is on, from {1} up",
                "el primer bit a uno de {0}, subiendo desde el {1}");
SINDARIN_PHRASE(says_next_low_bit, "the first bit of {0} that is off, from {1} up",
                "el primer bit a cero de {0}, subiendo desde el {1}");
SINDARIN_PHRASE(says_previous_high_bit, "the first bit of {0} that is on, from {1} down",
                "el primer bit a uno de {0}, bajando desde el {1}");
SINDARIN_PHRASE(says_previous_low_bit, "the first bit of {0} that is off, from {1} down",
                "el primer bit a cero de {0}, bajando desde el {1}");
SINDARIN_PHRASE(says_bit_and, "the bits that are on in both {0} and {1}", "los bits a uno tanto en {0} como en {1}");
SINDARIN_PHRASE(says_bit_or, "the bits that are on in {0} or in {1}", "los bits a uno en {0} o en {1}");
SINDARIN_PHRASE(says_bit_xor, "the bits in which {0} and {1} differ", "los bits en que difieren {0} y {1}");
SINDARIN_PHRASE(says_bit_not, "{0} with every bit flipped", "{0} con todos los bits invertidos");
SINDARIN_PHRASE(says_shift_left, "{0} shifted left by {1} [bit|bits]", "{0} desplazado {1} [bit|bits] a la izquierda");
SINDARIN_PHRASE(says_shift_right, "{0} shifted right by {1} [bit|bits]", "{0} desplazado {1} [bit|bits] a la derecha");
SINDARIN_PHRASE(says_length, "the length of {0}", "la longitud de {0}");
SINDARIN_PHRASE(says_upper, "{0} in capitals", "{0} en mayúsculas");
SINDARIN_PHRASE(says_lower, "{0} in small letters", "{0} en minúsculas");
SINDARIN_PHRASE(says_trim, "{0} without the spaces round it", "{0} sin espacios alrededor");
SINDARIN_PHRASE(says_index_of, "the position of {1} in {0}", "el lugar de {1} en {0}");
SINDARIN_PHRASE(says_substring, "{2} [letter|letters] of {0} from position {1}",
                "{2} [letra|letras] de {0} desde el lugar {1}");
SINDARIN_PHRASE(says_replace, "{0} with {2} in place of {1}", "{0} con {2} en lugar de {1}");
SINDARIN_PHRASE(says_split, "{0} cut at each {1}", "{0} partido por cada {1}");
SINDARIN_PHRASE(says_split_csv, "the cells of {0}", "las celdas de {0}");
SINDARIN_PHRASE(says_join, "{0} joined by {1}", "{0} unida con {1}");
SINDARIN_PHRASE(says_to_number, "{0} as a number", "{0} como número");
SINDARIN_PHRASE(says_to_text, "{0} as text", "{0} como texto");
SINDARIN_PHRASE(says_pad, "{0} filled on the left to {1} [character|characters]",
                "{0} rellenado por la izquierda hasta {1} [carácter|caracteres]");
SINDARIN_PHRASE(says_match, "the first match of the pattern {1} in {0}, and its groups",
                "la primera coincidencia del patrón {1} en {0}, y sus grupos");
SINDARIN_PHRASE(says_match_all, "every match of the pattern {1} in {0}", "cada coincidencia del patrón {1} en {0}");
SINDARIN_PHRASE(says_replace_matches, "{0} with {2} in place of the pattern {1}",
                "{0} con {2} en lugar del patrón {1}");
SINDARIN_PHRASE(says_append, "add {1} to the list {0}", "añadir {1} a la lista {0}");
SINDARIN_PHRASE(says_remove_at, "take item {1} out of the list {0}", "quitar el elemento {1} de la lista {0}");
SINDARIN_PHRASE(says_count, "how many times {1} is in {0}", "cuántas veces está {1} en {0}");
SINDARIN_PHRASE(says_sort, "put the list {0} in order", "ordenar la lista {0}");
SINDARIN_PHRASE(says_copy, "a copy of {0}", "una copia de {0}");
SINDARIN_PHRASE(says_insert, "put {2} into the list {0} at position {1}",
                "insertar {2} en el lugar {1} de la lista {0}");
SINDARIN_PHRASE(says_sum, "the sum of {0}", "la suma de {0}");
SINDARIN_PHRASE(says_reverse, "turn the list {0} back to front", "dar la vuelta a la lista {0}");
SINDARIN_PHRASE(says_shuffle, "shuffle the list {0}", "barajar la lista {0}");
SINDARIN_PHRASE(says_sort_by, "put {0} in order by the field {1}", "ordenar {0} por el campo {1}");
SINDARIN_PHRASE(says_map_length, "the number of keys in {0}", "el número de claves de {0}");
SINDARIN_PHRASE(says_get, "the value for {1} in {0} (or {2} if it is missing)",
                "el valor de {1} en {0} (o {2} si no está)");
SINDARIN_PHRASE(says_remove, "take the key {1} out of the map {0}", "quitar la clave {1} del mapa {0}");
SINDARIN_PHRASE(says_keys, "the keys of {0}", "las claves de {0}");
SINDARIN_PHRASE(says_to_json, "{0} as JSON", "{0} como JSON");
SINDARIN_PHRASE(says_from_json, "fill {0} from the JSON in {1}", "rellenar {0} con el JSON que hay en {1}");
SINDARIN_PHRASE(says_read_file, "the text of the file {0}", "el texto del archivo {0}");
SINDARIN_PHRASE(says_read_rows, "fill {0} with the rows of the sheet {1}", "llenar {0} con las filas de la hoja {1}");
SINDARIN_PHRASE(says_append_row, "add a row to the sheet {0} with {1}", "añadir a la hoja {0} una fila con {1}");
SINDARIN_PHRASE(says_now, "this moment", "este momento");
SINDARIN_PHRASE(says_moment, "day {2} of month {1} of {0}", "el día {2} del mes {1} de {0}");
SINDARIN_PHRASE(says_add_days, "{0} plus {1} [day|days]", "{0} más {1} [día|días]");
SINDARIN_PHRASE(says_add_seconds, "{0} plus {1} [second|seconds]", "{0} más {1} [segundo|segundos]");
SINDARIN_PHRASE(says_seconds_between, "the seconds from {0} to {1}", "los segundos desde {0} hasta {1}");
SINDARIN_PHRASE(says_date_text, "{0} written as {1}", "{0} con el formato {1}");
SINDARIN_PHRASE(says_to_moment, "the date in {0}, read as {1}", "la fecha de {0}, leída con el formato {1}");
SINDARIN_PHRASE(says_room_open, "open the room {0}", "abrir la sala {0}");
SINDARIN_PHRASE(says_room_enter, "let {0} into the room", "hacer entrar en la sala a {0}");
SINDARIN_PHRASE(says_room_leave, "take {0} out of the room", "hacer salir de la sala a {0}");
SINDARIN_PHRASE(says_room_walk, "have {0} jump to the tile {1}", "llevar a {0} a la casilla {1}");
SINDARIN_PHRASE(says_room_go, "have {0} start to walk to the tile {1}",
                "hacer que {0} eche a andar hacia la casilla {1}");
SINDARIN_PHRASE(says_room_position, "the tile of {0} in the room", "la casilla de {0} en la sala");
SINDARIN_PHRASE(says_room_click_tile, "have {0} click on the tile {1}", "hacer que {0} haga clic en la casilla {1}");
SINDARIN_PHRASE(says_room_act, "have {0} do the action {1}", "hacer que {0} haga la acción {1}");
SINDARIN_PHRASE(says_room_click, "have {0} click on {1}", "hacer que {0} haga clic en {1}");
SINDARIN_PHRASE(says_room_say, "have {0} say {1}", "hacer que {0} diga {1}");
SINDARIN_PHRASE(says_room_signal, "signal {0} to the room", "enviar la señal {0} a la sala");
SINDARIN_PHRASE(says_room_get, "the room's variable {0}", "la variable de la sala {0}");
SINDARIN_PHRASE(says_room_set, "set the room's variable {0}{1} to {2}", "poner a {2} la variable de la sala {0}{1}");
SINDARIN_PHRASE(says_paint, "pretend that {0} has the colour {1}", "simular que {0} tiene el color {1}");
SINDARIN_PHRASE(says_show, "pretend that {0} is at {1}", "simular que {0} está en {1}");
SINDARIN_PHRASE(says_fake_window, "pretend that the window {0} is at {1}", "simular que la ventana {0} está en {1}");
SINDARIN_PHRASE(says_user_key, "pretend that the user presses {0}", "simular que el usuario pulsa {0}");
SINDARIN_PHRASE(says_user_type, "pretend that the user types {0}", "simular que el usuario escribe {0}");
SINDARIN_PHRASE(says_user_answer, "pretend that the user answers {0}", "simular que el usuario responde {0}");
SINDARIN_PHRASE(says_sent, "all that the macro has sent", "todo lo que ha enviado la macro");

}  // namespace sindarin::msg
