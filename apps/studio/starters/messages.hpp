#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

// The gallery.
SINDARIN_PHRASE(ui_new_macro, "New macro", "Nueva macro");
SINDARIN_PHRASE(ui_gallery_heading, "What should your macro do?", "¿Qué quieres que haga tu macro?");
SINDARIN_PHRASE(ui_gallery_advice, "Answer a few questions, and it is ready to run. You can change all of it later.",
                "Responde a unas preguntas y estará lista para usar. Después podrás cambiarlo todo.");
SINDARIN_PHRASE(ui_tile_clicker, "Auto-clicker", "Autoclic");
SINDARIN_PHRASE(ui_tile_clicker_is, "Clicks again and again, until you turn it off.",
                "Hace clic una y otra vez, hasta que lo apagas.");
SINDARIN_PHRASE(ui_tile_timer, "Keys on a timer", "Teclas periódicas");
SINDARIN_PHRASE(ui_tile_timer_is, "Presses your spells or skills every so often.",
                "Pulsa tus habilidades cada cierto tiempo.");
SINDARIN_PHRASE(ui_tile_healer, "Heal when a bar drops", "Curar al bajar la vida");
SINDARIN_PHRASE(ui_tile_healer_is, "Watches your health, and drinks a potion in time.",
                "Vigila tu barra de vida y toma una poción a tiempo.");
SINDARIN_PHRASE(ui_tile_picture, "Click a picture", "Clic en una imagen");
SINDARIN_PHRASE(ui_tile_picture_is, "Clicks on a button or an item whenever it appears.",
                "Hace clic en un botón o un objeto en cuanto aparece.");
SINDARIN_PHRASE(ui_tile_spreadsheet, "Type a spreadsheet", "Escribir una tabla");
SINDARIN_PHRASE(ui_tile_spreadsheet_is, "Fills in a form once for each of its rows.",
                "Rellena un formulario con cada fila de un CSV.");
SINDARIN_PHRASE(ui_tile_shortcuts, "Text shortcuts", "Atajos de texto");
SINDARIN_PHRASE(ui_tile_shortcuts_is, "Turns a short word into a whole text as you type.",
                "Convierte una palabra corta en un texto entero.");
SINDARIN_PHRASE(ui_tile_empty, "Empty macro", "Macro vacía");
SINDARIN_PHRASE(ui_tile_empty_is, "Start from nothing, and add your own steps.",
                "Empieza de cero y añade tus propios pasos.");

// What all the starters have.
SINDARIN_PHRASE(ui_create_macro, "Create &macro", "Crear &macro");
SINDARIN_PHRASE(ui_more_choices, "More choices", "Más opciones");
SINDARIN_PHRASE(ui_in_field, "in '{0}', {1}", "en '{0}', {1}");
SINDARIN_PHRASE(ui_remove_row, "Remove this row", "Quitar esta fila");
SINDARIN_PHRASE(ui_will_be_saved_in, "It will be saved in {0}", "Se guardará en {0}");
SINDARIN_PHRASE(ui_macro_not_saved, "The macro could not be saved. Your answers are still here.",
                "No se ha podido guardar la macro. Tus respuestas siguen aquí.");
SINDARIN_PHRASE(ui_file_in_the_way, "it is a file, not a folder", "es un archivo, no una carpeta");
SINDARIN_PHRASE(ui_save_elsewhere, "Another &folder…", "&Otra carpeta…");
SINDARIN_PHRASE(ui_macro_is_ready, "Your macro is ready. Press Run, and then its on and off key. It is saved as {0}",
                "Tu macro está lista. Pulsa Ejecutar y luego su tecla de encendido. Está guardada como {0}");
SINDARIN_PHRASE(ui_works_in, "It works in", "Funciona en");
SINDARIN_PHRASE(ui_any_window, "Any window", "Cualquier ventana");
SINDARIN_PHRASE(ui_all_the_screen, "The whole screen", "Toda la pantalla");
SINDARIN_PHRASE(ui_one_window, "This window:", "Esta ventana:");
SINDARIN_PHRASE(ui_part_of_title, "A part of its title that never changes", "Una parte de su título que nunca cambie");
SINDARIN_PHRASE(ui_title_is_empty, "write a part of the window's title", "escribe una parte del título de la ventana");
SINDARIN_PHRASE(ui_title_is_not_its, "{0} does not lead to the window that you captured, whose title is {1}",
                "{0} no lleva a la ventana que has capturado, cuyo título es {1}");
SINDARIN_PHRASE(ui_title_fits_two, "write more of the title, since it fits both {0} and {1}",
                "escribe un trozo mayor del título, porque vale tanto para {0} como para {1}");

// The auto-clicker, and keys on a timer.
SINDARIN_PHRASE(ui_clicks_a_second, "100 is ten clicks a second, and 1000 is one.",
                "100 son diez clics por segundo, y 1000 es uno.");
SINDARIN_PHRASE(ui_which_button, "Mouse button", "Botón del ratón");
SINDARIN_PHRASE(ui_at_the_pointer, "Wherever the pointer is", "Donde esté el puntero");
SINDARIN_PHRASE(ui_at_the_point, "At the point {0}", "En el punto {0}");
SINDARIN_PHRASE(ui_add_key, "&Add a key", "&Añadir una tecla");
SINDARIN_PHRASE(ui_press_this, "Press", "Pulsar");
SINDARIN_PHRASE(ui_every_this, "every", "cada");
SINDARIN_PHRASE(ui_key_to_press, "Key to press", "Tecla que pulsar");
SINDARIN_PHRASE(ui_how_often, "How often", "Cada cuánto");
SINDARIN_PHRASE(ui_unit_of_time, "Unit of time", "Unidad de tiempo");
SINDARIN_PHRASE(ui_in_seconds, "seconds", "segundos");
SINDARIN_PHRASE(ui_in_minutes, "minutes", "minutos");
SINDARIN_PHRASE(ui_in_milliseconds, "milliseconds", "milisegundos");

// The healer.
SINDARIN_PHRASE(ui_capture_the_full_bar, "With your health full, press Capture and drag a box round the bar.",
                "Con la vida llena, pulsa Capturar y arrastra un recuadro alrededor de la barra.");
SINDARIN_PHRASE(ui_drag_round_bar, "Drag a box round the whole health bar, which should be full. Escape cancels.",
                "Arrastra un recuadro alrededor de toda la barra de vida, que debe estar llena. Escape cancela.");
SINDARIN_PHRASE(ui_read_again, "&Read again", "&Leer otra vez");
SINDARIN_PHRASE(ui_bar_reads, "It reads {0} %", "Ahora lee un {0} %");
SINDARIN_PHRASE(ui_bar_can_be_tried, "To try it, lose some health and read it again.",
                "Para probarla, pierde algo de vida y léela otra vez.");
SINDARIN_PHRASE(ui_bar_should_agree, "If the game shows about the same, it is measured well.",
                "Si el juego marca más o menos lo mismo, se mide bien.");
SINDARIN_PHRASE(ui_bar_is_not_full, "If the bar is full, capture it again with a closer box.",
                "Si la barra está llena, vuelve a capturarla con un recuadro más ajustado.");
SINDARIN_PHRASE(ui_bar_is_out_of_sight, "The bar is not on the screen now. Open the game, and read it again.",
                "La barra no está ahora en la pantalla. Abre el juego y léela otra vez.");
SINDARIN_PHRASE(ui_has_second_key, "The potion needs a second key", "La poción necesita una segunda tecla");
SINDARIN_PHRASE(ui_bar_changes_color, "The bar changes colour as it drops", "La barra cambia de color al bajar");
SINDARIN_PHRASE(ui_bar_changes_color_means,
                "The macro then heals as soon as the colour changes, and also while a menu hides the bar.",
                "La macro curará en cuanto cambie el color, y también mientras un menú tape la barra.");

// The picture.
SINDARIN_PHRASE(ui_picture_to_click, "Picture", "Imagen");
SINDARIN_PHRASE(ui_capture_the_thing, "While the game shows it, press Capture and drag a box close round it.",
                "Cuando se vea en el juego, pulsa Capturar y arrastra un recuadro ajustado a su alrededor.");
SINDARIN_PHRASE(ui_drag_round_thing, "Drag a box close round the thing to click on. Escape cancels.",
                "Arrastra un recuadro ajustado alrededor de lo que hay que pulsar. Escape cancela.");
SINDARIN_PHRASE(ui_touch_it_up, "&Touch up…", "&Retocar…");
SINDARIN_PHRASE(ui_when_it_appears, "When it appears", "Cuando aparezca");
SINDARIN_PHRASE(ui_one_click, "Click on it", "Hacer clic");
SINDARIN_PHRASE(ui_two_clicks, "Double-click on it", "Hacer doble clic");
SINDARIN_PHRASE(ui_click_with_right, "Right-click on it", "Hacer clic con el botón derecho");
SINDARIN_PHRASE(ui_seen_once, "It is there once", "Aparece una vez");
SINDARIN_PHRASE(ui_seen_several_times, "It is there {0} times", "Aparece {0} veces");
SINDARIN_PHRASE(ui_stands_out, "Nothing else looks like it. It will be found at other sizes too.",
                "Nada más se le parece. Se encontrará también a otros tamaños.");
SINDARIN_PHRASE(ui_has_look_alike, "Something else is {0} % like it, so the macro will ask for {1} %.",
                "Hay otra cosa que se le parece un {0} %, así que la macro exigirá un {1} %.");

// The spreadsheet.
SINDARIN_PHRASE(ui_sheet_saved_as_csv, "A spreadsheet that is saved as CSV", "Una hoja de cálculo guardada como CSV");
SINDARIN_PHRASE(ui_choose_sheet, "C&hoose…", "&Elegir…");
SINDARIN_PHRASE(ui_sheet_filter, "Spreadsheets (*.csv *.tsv *.txt *.xlsx *.xls *.ods);;All files (*)",
                "Hojas de cálculo (*.csv *.tsv *.txt *.xlsx *.xls *.ods);;Todos los archivos (*)");
SINDARIN_PHRASE(ui_columns_to_type, "Columns to type", "Columnas que escribir");
SINDARIN_PHRASE(ui_first_row, "First row", "Primera fila");
SINDARIN_PHRASE(ui_last_row, "Last row", "Última fila");
SINDARIN_PHRASE(ui_type_it_sooner, "Type this column sooner", "Escribir esta columna antes");
SINDARIN_PHRASE(ui_type_it_later, "Type this column later", "Escribir esta columna después");
SINDARIN_PHRASE(ui_heading_line, "Line of the headings", "Línea de los encabezados");
SINDARIN_PHRASE(ui_no_heading, "(no heading)", "(sin encabezado)");
SINDARIN_PHRASE(ui_heading_twice, "(repeated) {0}", "(repetido) {0}");
SINDARIN_PHRASE(ui_rows_to_type, "Rows to type: {0}", "Filas que escribir: {0}");
SINDARIN_PHRASE(ui_tick_the_columns, "Tick the columns that your form has, and put them in its order.",
                "Marca las columnas que tiene tu formulario y ponlas en su orden.");
SINDARIN_PHRASE(
    ui_headings_are_lower,
    "The headings are in line {0}, and what is above them is not typed. If that is wrong, see More choices.",
    "Los encabezados están en la línea {0}, y lo de encima no se escribe. Si no es así, abre Más opciones.");
SINDARIN_PHRASE(ui_mend_the_sheet, "put the file right, or choose another", "corrige el archivo o elige otro");
SINDARIN_PHRASE(ui_look_at_columns, "the file has just been read, so check its columns first",
                "el archivo se acaba de leer, así que revisa antes sus columnas");

// Text shortcuts.
SINDARIN_PHRASE(ui_add_shortcut, "&Add a shortcut", "&Añadir un atajo");
SINDARIN_PHRASE(ui_when_i_type, "Shortcut", "Atajo");
SINDARIN_PHRASE(ui_write_instead, "The text to write in its place", "El texto que escribir en su lugar");
SINDARIN_PHRASE(ui_sample_shortcut, "Such as: gg", "Por ejemplo: bp");
SINDARIN_PHRASE(ui_sample_text, "Such as: Good game, everyone!", "Por ejemplo: ¡Buena partida a todos!");
SINDARIN_PHRASE(ui_replace_at_once, "Replace it at once, without waiting for a space",
                "Cambiarlo al instante, sin esperar a un espacio");

}  // namespace sindarin::msg
