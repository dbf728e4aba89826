#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

// What the macros are called, and the comments in them.
SINDARIN_PHRASE(starter_clicker, "Auto-clicker", "Autoclic");
SINDARIN_PHRASE(starter_timer, "Timed keys", "Teclas periódicas");
SINDARIN_PHRASE(starter_healer, "Healer", "Curación");
SINDARIN_PHRASE(starter_picture, "Picture clicker", "Clic en imagen");
SINDARIN_PHRASE(starter_spreadsheet, "Row typist", "Escribir filas");
SINDARIN_PHRASE(starter_shortcuts, "Text shortcuts", "Atajos de texto");
SINDARIN_PHRASE(starter_clicker_does, "Clicks again and again.", "Hace clic una y otra vez.");
SINDARIN_PHRASE(starter_timer_does, "Presses keys, each at its own pace.", "Pulsa teclas, cada una a su ritmo.");
SINDARIN_PHRASE(starter_healer_does, "Drinks a potion whenever the health bar is low.",
                "Toma una poción siempre que la barra de vida esté baja.");
SINDARIN_PHRASE(starter_picture_does, "Clicks on a picture whenever it appears.",
                "Hace clic en una imagen siempre que aparece.");
SINDARIN_PHRASE(starter_spreadsheet_does, "Types the rows of a spreadsheet. Put the cursor in the first field.",
                "Escribe las filas de una hoja de cálculo. Pon el cursor en el primer campo.");
SINDARIN_PHRASE(starter_shortcuts_does, "Replaces short words with longer texts as you type.",
                "Cambia palabras cortas por textos más largos mientras escribes.");
SINDARIN_PHRASE(starter_how_to_use, "Run it, and then press its key to turn it on and off.",
                "Ejecútala y luego pulsa su tecla para encenderla y apagarla.");
SINDARIN_PHRASE(starter_why_short_hold, "Such quick clicks have to be shorter too.",
                "Unos clics tan seguidos también tienen que ser más cortos.");
SINDARIN_PHRASE(starter_why_above_zero, "A bar that is hidden by a menu reads as 0.",
                "Una barra tapada por un menú se lee como 0.");
SINDARIN_PHRASE(starter_why_one_line, "A line break or a tab inside a cell would act as a key.",
                "Un salto de línea o un tabulador dentro de una celda actuarían como teclas.");

// The names of their variables and tasks.
SINDARIN_PHRASE(starter_name_start, "start_key", "interruptor");
SINDARIN_PHRASE(starter_name_window, "game_window", "ventana");
SINDARIN_PHRASE(starter_name_active, "active", "activo");
SINDARIN_PHRASE(starter_name_period, "interval", "intervalo");
SINDARIN_PHRASE(starter_name_place, "place", "lugar");
SINDARIN_PHRASE(starter_name_key, "key_{0}", "tecla_{0}");
SINDARIN_PHRASE(starter_name_numbered_pause, "pause_{0}", "pausa_{0}");
SINDARIN_PHRASE(starter_name_press, "press_{0}", "pulsar_{0}");
SINDARIN_PHRASE(starter_name_health, "health", "vida");
SINDARIN_PHRASE(starter_name_full_color, "health_colour", "color_de_vida");
SINDARIN_PHRASE(starter_name_tolerance, "tolerance", "tolerancia");
SINDARIN_PHRASE(starter_name_limit, "limit", "limite");
SINDARIN_PHRASE(starter_name_potion, "potion", "pocion");
SINDARIN_PHRASE(starter_name_second_key, "second_key", "segunda_tecla");
SINDARIN_PHRASE(starter_name_cool_down, "cool_down", "espera");
SINDARIN_PHRASE(starter_name_heal, "heal", "curar");
SINDARIN_PHRASE(starter_name_target, "target", "objetivo");
SINDARIN_PHRASE(starter_name_pause, "pause", "pausa");
SINDARIN_PHRASE(starter_name_watch, "watch", "vigilar");
SINDARIN_PHRASE(starter_name_file, "file", "archivo");
SINDARIN_PHRASE(starter_name_column, "column_{0}", "columna_{0}");
SINDARIN_PHRASE(starter_name_between_fields, "between_fields", "entre_campos");
SINDARIN_PHRASE(starter_name_after_row, "after_row", "tras_la_fila");
SINDARIN_PHRASE(starter_name_rows_skipped, "rows_skipped", "filas_saltadas");
SINDARIN_PHRASE(starter_name_rows_done, "rows_done", "filas_hechas");
SINDARIN_PHRASE(starter_name_type_rows, "type_rows", "escribir_filas");
SINDARIN_PHRASE(starter_name_type_cell, "type_cell", "escribir_celda");
SINDARIN_PHRASE(starter_name_cell, "cell", "celda");

// The labels of their settings, which are also the questions that ask for them.
SINDARIN_PHRASE(starter_start_key, "On and off key", "Tecla de encendido");
SINDARIN_PHRASE(starter_window, "Title of the window", "Título de la ventana");
SINDARIN_PHRASE(starter_click_period, "Milliseconds between clicks", "Milisegundos entre clics");
SINDARIN_PHRASE(starter_click_place, "Where to click", "Dónde hacer clic");
SINDARIN_PHRASE(starter_numbered_key, "Key {0}", "Tecla {0}");
SINDARIN_PHRASE(starter_seconds_between, "Seconds of pause after key {0}", "Segundos de pausa tras la tecla {0}");
SINDARIN_PHRASE(starter_minutes_between, "Minutes of pause after key {0}", "Minutos de pausa tras la tecla {0}");
SINDARIN_PHRASE(starter_milliseconds_between, "Milliseconds of pause after key {0}",
                "Milisegundos de pausa tras la tecla {0}");
SINDARIN_PHRASE(starter_bar, "Health bar", "Barra de vida");
SINDARIN_PHRASE(starter_bar_color, "Colour of the bar", "Color de la barra");
SINDARIN_PHRASE(starter_tolerance, "Tolerance of the colour", "Tolerancia del color");
SINDARIN_PHRASE(starter_limit, "Heal below (%)", "Curar por debajo del (%)");
SINDARIN_PHRASE(starter_potion, "Potion key", "Tecla de la poción");
SINDARIN_PHRASE(starter_second_key, "Second key", "Segunda tecla");
SINDARIN_PHRASE(starter_cool_down, "Seconds between potions", "Segundos entre pociones");
SINDARIN_PHRASE(starter_likeness, "Least likeness (%)", "Parecido mínimo (%)");
SINDARIN_PHRASE(starter_pause_after_click, "Milliseconds after each click", "Milisegundos tras cada clic");
SINDARIN_PHRASE(starter_file, "CSV file", "Archivo CSV");
SINDARIN_PHRASE(starter_between_fields, "Key between fields", "Tecla entre campos");
SINDARIN_PHRASE(starter_after_row, "Key after each row", "Tecla tras cada fila");
SINDARIN_PHRASE(starter_pause_after_row, "Milliseconds after each row", "Milisegundos tras cada fila");
SINDARIN_PHRASE(starter_rows_skipped, "Rows to skip at the start", "Filas que saltar al principio");

// What they show, and the names of their tests.
SINDARIN_PHRASE(starter_is_on, "Macro ON. To turn it off, press ", "Macro ENCENDIDA. Para apagarla, pulsa ");
SINDARIN_PHRASE(starter_is_off, "Macro off. To turn it on, press ", "Macro apagada. Para encenderla, pulsa ");
SINDARIN_PHRASE(starter_rows_done, "Rows done: ", "Filas hechas: ");
SINDARIN_PHRASE(starter_no_rows_left, "There are no rows left", "No quedan más filas");
SINDARIN_PHRASE(starter_clicker_test, "clicks only once it is on", "solo hace clic una vez encendida");
SINDARIN_PHRASE(starter_timer_test, "presses only once it is on", "solo pulsa una vez encendida");
SINDARIN_PHRASE(starter_healer_test, "heals only when the bar is low", "solo cura con la barra baja");
SINDARIN_PHRASE(starter_picture_test, "clicks on the picture", "hace clic en la imagen");
SINDARIN_PHRASE(starter_shortcuts_test, "replaces a shortcut", "cambia un atajo");

// Why answers cannot work.
SINDARIN_PHRASE(starter_key_is_stop_key, "the on and off key cannot be the stop key, which ends every macro",
                "la tecla de encendido no puede ser la de parada, que termina todas las macros");
SINDARIN_PHRASE(starter_key_is_pause_key, "the on and off key cannot be the pause key",
                "la tecla de encendido no puede ser la de pausa");
SINDARIN_PHRASE(starter_key_is_pressed, "the on and off key cannot be one that the macro itself presses",
                "la tecla de encendido no puede ser una de las que pulsa la propia macro");
SINDARIN_PHRASE(starter_key_is_in_shortcut, "the on and off key is needed to type the shortcut {0}",
                "la tecla de encendido hace falta para escribir el atajo {0}");
SINDARIN_PHRASE(starter_choose_start_key, "capture another on and off key", "captura otra tecla de encendido");
SINDARIN_PHRASE(starter_key_is_missing, "'{0}' has no key yet", "'{0}' todavía no tiene ninguna tecla");
SINDARIN_PHRASE(starter_key_is_on_mouse, "'{0}' is a button of the mouse, which this macro cannot press",
                "'{0}' es un botón del ratón, y esta macro no puede pulsarlo");
SINDARIN_PHRASE(starter_capture_the_key, "press its Capture button, and then a key of the keyboard",
                "pulsa su botón Capturar y después una tecla del teclado");
SINDARIN_PHRASE(starter_title_has_control, "the window's title cannot hold a line break or a control character",
                "el título de la ventana no puede llevar saltos de línea ni caracteres de control");
SINDARIN_PHRASE(starter_needs_a_key, "add at least one key", "añade al menos una tecla");
SINDARIN_PHRASE(starter_needs_a_bar, "capture the health bar first", "captura antes la barra de vida");
SINDARIN_PHRASE(starter_bar_is_short, "the box is too short to be measured: it needs {0} pixels",
                "el recuadro es demasiado corto para medirlo: necesita {0} píxeles");
SINDARIN_PHRASE(starter_no_bar_of_color, "the box has no bar of that colour",
                "en el recuadro no hay ninguna barra de ese color");
SINDARIN_PHRASE(starter_capture_whole_bar, "capture the whole bar again, while it is full",
                "vuelve a capturar la barra entera, cuando esté llena");
SINDARIN_PHRASE(starter_needs_a_picture, "capture the picture first", "captura antes la imagen");
SINDARIN_PHRASE(starter_capture_more, "capture more of the thing", "captura un trozo mayor");
SINDARIN_PHRASE(starter_needs_a_file, "choose the CSV file first", "elige antes el archivo CSV");
SINDARIN_PHRASE(starter_needs_a_column, "tick at least one column", "marca al menos una columna");
SINDARIN_PHRASE(starter_path_is_odd, "the name of {0} has an invisible character, so rename it",
                "el nombre de {0} tiene un carácter invisible, así que cámbialo");
SINDARIN_PHRASE(starter_is_workbook, "{0} is a workbook or a document, not a CSV file",
                "{0} es un libro o un documento, no un archivo CSV");
SINDARIN_PHRASE(starter_save_as_csv,
                "in Excel or LibreOffice, choose File, Save As, and the type CSV. In Google Sheets, choose File, "
                "Download, CSV",
                "en Excel o LibreOffice, elige Archivo, Guardar como y el tipo CSV. En Hojas de cálculo de Google, "
                "elige Archivo, Descargar, CSV");
SINDARIN_PHRASE(starter_no_rows, "{0} has no rows to type", "{0} no tiene ninguna fila que escribir");
SINDARIN_PHRASE(starter_needs_headings, "it needs a row of headings, and at least one row below that",
                "necesita una fila de encabezados y al menos otra debajo");
SINDARIN_PHRASE(starter_needs_a_shortcut, "write at least one shortcut", "escribe al menos un atajo");
SINDARIN_PHRASE(starter_shortcut_is_empty, "shortcut {0} is empty", "el atajo {0} está vacío");
SINDARIN_PHRASE(starter_text_is_empty, "the shortcut {0} has no text", "el atajo {0} no tiene texto");
SINDARIN_PHRASE(starter_shortcut_has_space, "a shortcut is one word, but {0} has a space",
                "un atajo es una sola palabra, pero {0} tiene un espacio");
SINDARIN_PHRASE(starter_shortcut_is_repeated, "the shortcut {0} is there twice, since capitals do not count",
                "el atajo {0} está repetido, porque las mayúsculas no cuentan");
SINDARIN_PHRASE(starter_shortcut_is_cut_short,
                "the shortcut {0} could never be typed, since {1} would be replaced first",
                "el atajo {0} no se podría escribir nunca, porque antes se cambiaría {1}");
SINDARIN_PHRASE(starter_text_has_control, "the text of {0} has a character that cannot be typed: {1}",
                "el texto de {0} tiene un carácter que no se puede escribir: {1}");

}  // namespace sindarin::msg
