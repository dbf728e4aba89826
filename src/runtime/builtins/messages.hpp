#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(help_millis, "The milliseconds since the run started.",
                "Los milisegundos desde que empezó la ejecución.");
SINDARIN_PHRASE(help_pointer, "Where the mouse pointer is.", "Dónde está el puntero del ratón.");
SINDARIN_PHRASE(help_pressed, "Whether the user, not the script, holds all those keys or mouse buttons.",
                "Si el usuario, no el script, mantiene pulsadas todas esas teclas o botones del ratón.");
SINDARIN_PHRASE(help_clipboard, "The text on the clipboard; empty if it has none.",
                "El texto del portapapeles; vacío si no tiene.");
SINDARIN_PHRASE(help_set_clipboard, "Puts the text on the clipboard, where it stays after the run.",
                "Pone el texto en el portapapeles, donde sigue tras la ejecución.");
SINDARIN_PHRASE(help_ask, "Shows the prompt, and gives the line that the user answers.",
                "Muestra la pregunta y devuelve la línea que conteste el usuario.");
SINDARIN_PHRASE(help_read_lines, "The lines of a text file, in any encoding that a script may have.",
                "Las líneas de un archivo de texto, en cualquiera de las codificaciones de un script.");
SINDARIN_PHRASE(
    help_read_column, "The cells under a heading of a CSV file, whatever its separator. Empty rows are left out.",
    "Las celdas bajo un encabezado de un archivo CSV, sea cual sea su separador. Las filas vacías se omiten.");
SINDARIN_PHRASE(help_write_file, "Replaces the file with the text, in UTF-8.",
                "Sustituye el archivo por el texto, en UTF-8.");
SINDARIN_PHRASE(help_append_line, "Adds a line to the end of the file, in the file's own encoding.",
                "Añade una línea al final del archivo, en la codificación que este tenga.");
SINDARIN_PHRASE(help_file_exists, "Whether there is such a file or folder.", "Si existe ese archivo o carpeta.");
SINDARIN_PHRASE(help_run, "Runs a program, waits for it, and gives its output. It is an error if the program fails.",
                "Ejecuta un programa, lo espera y devuelve su salida. Es un error que el programa falle.");
SINDARIN_PHRASE(help_launch, "Starts a program, and does not wait for it.", "Inicia un programa sin esperarlo.");
SINDARIN_PHRASE(help_paint, "Colours a part of the simulated screen.", "Colorea una parte de la pantalla simulada.");
SINDARIN_PHRASE(help_user_key,
                "In a test, presses the keys as if you had, for 50 milliseconds unless you give a time. The test goes "
                "on meanwhile.",
                "En una prueba, pulsa las teclas como si fueras tú, durante 50 milisegundos si no indicas otro tiempo. "
                "Mientras tanto, la prueba sigue.");
SINDARIN_PHRASE(
    help_user_type,
    "In a test, types the text as if you had, a character each 50 milliseconds. The test goes on meanwhile.",
    "En una prueba, teclea el texto como si fueras tú, a un carácter cada 50 milisegundos. Mientras tanto, "
    "la prueba sigue.");
SINDARIN_PHRASE(help_running, "Whether that task has been started, and has not yet ended.",
                "Si esa tarea se ha iniciado y aún no ha terminado.");
SINDARIN_PHRASE(help_sent, "The trace so far, without its times.", "La traza hasta ahora, sin los tiempos.");
SINDARIN_PHRASE(only_in_tests, "{0} works only in a test or a dry run",
                "{0} solo funciona en una prueba o en una simulación");
SINDARIN_PHRASE(text_has_zero, "a name or an argument cannot hold the character U+0000",
                "un nombre o un argumento no puede contener el carácter U+0000");
SINDARIN_PHRASE(sent_not_kept, "'sent' cannot be used only in a script that is called by a computed path",
                "'sent' no se puede usar solo en un script al que se llama con una ruta calculada");
SINDARIN_PHRASE(help_screen, "The Region of the whole screen; after 'attach', of the window's inside.",
                "El Region de toda la pantalla; tras 'attach', el del interior de la ventana.");
SINDARIN_PHRASE(
    help_near, "Whether two colours differ by no more than the tolerance in red, in green and in blue.",
    "Si dos colores no se diferencian en más de la tolerancia ni en el rojo, ni en el verde, ni en el azul.");
SINDARIN_PHRASE(help_find_color, "The first pixel of that colour, in reading order, or nowhere.",
                "El primer píxel de ese color, en orden de lectura, o nowhere.");
SINDARIN_PHRASE(help_image, "Loads a PNG or BMP file.", "Carga un archivo PNG o BMP.");
SINDARIN_PHRASE(help_capture, "A part of the screen as it is now.", "Una parte de la pantalla tal como está ahora.");
SINDARIN_PHRASE(help_find,
                "The centre of the first place that shows the image, in reading order, or nowhere. Its transparent "
                "pixels are ignored.",
                "El centro del primer sitio donde aparece la imagen, en orden de lectura, o nowhere. Sus píxeles "
                "transparentes no cuentan.");
SINDARIN_PHRASE(help_find_all,
                "The centres of all the places that show the image, leaving out those that overlap an earlier one.",
                "Los centros de todos los sitios donde aparece la imagen, salvo los que se solapan con uno anterior.");
SINDARIN_PHRASE(help_find_like,
                "The centre of the place that is most like the image, even at another size or in another light. It is "
                "nowhere if the likeness is below that percent, which is 75 unless you give one.",
                "El centro del sitio que más se parece a la imagen, aunque tenga otro tamaño u otra luz. Es nowhere si "
                "el parecido no llega a ese porcentaje, que es 75 si no das otro.");
SINDARIN_PHRASE(help_find_all_like,
                "The centres of all the places that are like the image, the best first, leaving out those that overlap "
                "a better one.",
                "Los centros de todos los sitios que se parecen a la imagen, de mejor a peor, salvo los que se solapan "
                "con uno mejor.");
SINDARIN_PHRASE(help_likeness, "How like the image the best place is, from 0 to 100. An exact copy has 100.",
                "Cuánto se parece a la imagen el mejor sitio, de 0 a 100. Una copia exacta tiene 100.");
SINDARIN_PHRASE(bad_tolerance, "a tolerance is 0 or more, but this is {0}",
                "una tolerancia es 0 o más, pero esta es {0}");
SINDARIN_PHRASE(bad_percent, "a percent is from 0 to 100, but this is {0}",
                "un porcentaje va de 0 a 100, pero este es {0}");
SINDARIN_PHRASE(too_many_images, "this list has {0} images, and one search takes at most {1}",
                "esta lista tiene {0} imágenes, y una búsqueda admite {1} como mucho");
SINDARIN_PHRASE(help_screenshot, "Saves the screen, or a part of it, as a PNG file.",
                "Guarda la pantalla, o una parte, en un archivo PNG.");
SINDARIN_PHRASE(help_read_text, "The English or Spanish text that a part of the screen shows. It needs Tesseract.",
                "El texto en español o en inglés que muestra una parte de la pantalla. Necesita Tesseract.");
SINDARIN_PHRASE(help_read_number,
                "The one whole number that a part of the screen shows. Any doubt is an error. It needs Tesseract.",
                "El único número entero que muestra una parte de la pantalla. Cualquier duda es un error. Necesita "
                "Tesseract.");
SINDARIN_PHRASE(help_find_text,
                "The centre of those words on the screen, whatever their case and accents, or nowhere. It needs "
                "Tesseract.",
                "El centro de esas palabras en la pantalla, sin distinguir mayúsculas ni tildes, o nowhere. Necesita "
                "Tesseract.");
SINDARIN_PHRASE(help_count_color, "How many pixels of the region have that colour.",
                "Cuántos píxeles de la región tienen ese color.");
SINDARIN_PHRASE(help_bar_fill,
                "How full a bar of that colour is, from 0 to 100, along the region's longer side. Text written over it "
                "does not matter.",
                "Lo llena que está una barra de ese color, de 0 a 100, a lo largo del lado mayor de la región. No "
                "importa que lleve texto encima.");
SINDARIN_PHRASE(help_pixel, "The colour of one pixel of an image, whose top left corner is [0,0].",
                "El color de un píxel de una imagen, cuya esquina superior izquierda es [0,0].");
SINDARIN_PHRASE(help_distance, "How far apart two Locations are in a straight line, to the nearest pixel.",
                "La distancia en línea recta entre dos Location, redondeada al píxel más cercano.");
SINDARIN_PHRASE(
    help_nearest,
    "The place in the list that is nearest to p, or nowhere if there is none. Items that are nowhere are left out.",
    "El sitio de la lista más cercano a p, o nowhere si no hay ninguno. Los elementos que son nowhere no cuentan.");
SINDARIN_PHRASE(help_centre, "The Location in the middle of a Region.",
                "El Location que está en el centro de un Region.");
SINDARIN_PHRASE(help_center, "The same as centre.", "Lo mismo que centre.");
SINDARIN_PHRASE(outside_image, "{0} is outside this image, whose pixels go from [0,0] to {1}",
                "{0} está fuera de esta imagen, cuyos píxeles van de [0,0] a {1}");
SINDARIN_PHRASE(
    help_learn_font, "Learns a game's letters from pictures of one line each, and from what each of them says.",
    "Aprende las letras de un juego a partir de imágenes de una línea cada una, y de lo que dice cada una.");
SINDARIN_PHRASE(
    help_read_text_in_font,
    "The text that a part of the screen shows in a learned Font. What fits none of its letters reads as '?'.",
    "El texto que muestra una parte de la pantalla en un Font aprendido. Lo que no encaja con ninguna de sus letras se "
    "lee como '?'.");
SINDARIN_PHRASE(
    help_read_number_in_font,
    "The one whole number that a part of the screen shows in a learned Font. Any doubt is an error.",
    "El único número entero que muestra una parte de la pantalla en un Font aprendido. Cualquier duda es un error.");
SINDARIN_PHRASE(help_windows, "The titles of the open windows.", "Los títulos de las ventanas abiertas.");
SINDARIN_PHRASE(help_active_window, "The title of the window that gets the keys; empty if there is none.",
                "El título de la ventana que recibe las teclas; vacío si no hay ninguna.");
SINDARIN_PHRASE(help_window, "The one Window that has that title. It is an error if there is none.",
                "El único Window que tiene ese título. Si no hay ninguno, es un error.");
SINDARIN_PHRASE(help_front_window, "The Window that gets the keys. It is an error if there is none.",
                "El Window que recibe las teclas. Si no hay ninguno, es un error.");
SINDARIN_PHRASE(help_window_at, "The Window that a click at that point would reach. It is an error if there is none.",
                "El Window al que llegaría un clic en ese punto. Si no hay ninguno, es un error.");
SINDARIN_PHRASE(help_find_windows, "All the Windows that match the title, with the oldest first.",
                "Todos los Window que coinciden con el título, empezando por el más antiguo.");
SINDARIN_PHRASE(help_window_exists, "Whether any window has that in its title, or whether that Window is still open.",
                "Si alguna ventana tiene eso en su título, o si ese Window sigue abierto.");
SINDARIN_PHRASE(help_maximize, "Brings a window to the front, and makes it fill its monitor.",
                "Trae una ventana al frente y hace que llene su monitor.");
SINDARIN_PHRASE(help_minimize, "Puts a window away, as its minimise button does.",
                "Retira una ventana, como su botón de minimizar.");
SINDARIN_PHRASE(help_restore, "Brings a window to the front, as it was before it was minimised or maximised.",
                "Trae una ventana al frente, tal como estaba antes de minimizarla o maximizarla.");
SINDARIN_PHRASE(help_monitors, "The Region of each monitor, with the main one first.",
                "El Region de cada monitor, empezando por el principal.");
SINDARIN_PHRASE(help_work_area,
                "What panels and the taskbar leave of the main monitor, or of the one that shows most of that Region.",
                "Lo que los paneles y la barra de tareas dejan libre del monitor principal, o del que muestra la mayor "
                "parte de ese Region.");
SINDARIN_PHRASE(help_window_region, "Where the inside of a window is on the screen.",
                "Dónde está en la pantalla el interior de una ventana.");
SINDARIN_PHRASE(help_activate, "Brings a window to the front, so that it gets the keys.",
                "Trae una ventana al frente, para que reciba las teclas.");
SINDARIN_PHRASE(help_move_window,
                "Puts the inside of a window at that Region of the screen, as nearly as the window allows.",
                "Coloca el interior de una ventana en ese Region de la pantalla, hasta donde la ventana lo permita.");
SINDARIN_PHRASE(help_close_window, "Asks a window to close, as its close button does.",
                "Pide a una ventana que se cierre, como su botón de cerrar.");
SINDARIN_PHRASE(help_show, "In a test, draws an image with its top left corner at that place.",
                "En una prueba, dibuja una imagen con su esquina superior izquierda en ese sitio.");
SINDARIN_PHRASE(
    help_fake_window,
    "In a test, opens a window at that Region of the screen, as if that program had. It draws nothing.",
    "En una prueba, abre una ventana en ese Region de la pantalla, como si fuera de ese programa. No dibuja nada.");
SINDARIN_PHRASE(help_room_open, "Opens a Wired room, in place of any that is open.",
                "Abre una sala Wired, en lugar de la que hubiera abierta.");
SINDARIN_PHRASE(help_room_enter, "A user enters the room, at [0,0].", "Un usuario entra en la sala, en [0,0].");
SINDARIN_PHRASE(help_room_leave, "A user leaves, and loses all but their permanent variables.",
                "Un usuario sale, y pierde sus variables salvo las permanentes.");
SINDARIN_PHRASE(help_room_walk, "A user jumps to a tile at once. The tiles between do not count.",
                "Un usuario salta a una casilla al instante. Las casillas intermedias no cuentan.");
SINDARIN_PHRASE(help_room_go, "A user starts to walk to a tile, one step each 500 msec. The script does not wait.",
                "Un usuario empieza a andar hacia una casilla, un paso cada 500 msec. El script no espera.");
SINDARIN_PHRASE(help_room_position, "The tile of a user or a furni. It is nowhere for a furni that has been removed.",
                "La casilla de un usuario o de un furni. Es nowhere si el furni se ha quitado.");
SINDARIN_PHRASE(help_room_click_tile, "A user clicks a tile, and stays where they are.",
                "Un usuario hace clic en una casilla, y se queda donde está.");
SINDARIN_PHRASE(help_room_act, "A user does an action, such as waving or dancing.",
                "Un usuario hace una acción, como saludar o bailar.");
SINDARIN_PHRASE(help_room_click, "A user clicks a furni or another user.",
                "Un usuario hace clic en un furni o en otro usuario.");
SINDARIN_PHRASE(help_room_say, "A user says something.", "Un usuario dice algo.");
SINDARIN_PHRASE(help_room_signal, "Sends a signal to an antenna.", "Envía una señal a una antena.");
SINDARIN_PHRASE(help_room_get, "The value of a global variable, or of one that a furni or a user holds.",
                "El valor de una variable global, o de una que tiene un furni o un usuario.");
SINDARIN_PHRASE(help_room_has, "Whether a furni or a user holds the variable.",
                "Si un furni o un usuario tiene la variable.");
SINDARIN_PHRASE(help_room_set, "Sets a variable. If the furni or user does not have it yet, it is given first.",
                "Cambia una variable. Si el furni o el usuario aún no la tiene, antes se la da.");
SINDARIN_PHRASE(move_clamped, "{0} is off the screen, so the pointer goes to {1}",
                "{0} está fuera de la pantalla, así que el puntero va a {1}");
SINDARIN_PHRASE(drag_amount_too_small, "'drag' needs an amount of 1 or more, but this is {0}",
                "'drag' necesita una cantidad de 1 o más, pero esta es {0}");
SINDARIN_PHRASE(drag_all_instead, "to move the whole pile, write ALL", "para mover todo el montón, escribe ALL");
SINDARIN_PHRASE(move_too_far, "'mousemove by' goes {1} at most in each direction, but this is {0}",
                "'mousemove by' llega como mucho a {1} en cada dirección, pero aquí es {0}");
SINDARIN_PHRASE(negative_scroll, "'scroll' needs a number of steps of 0 or more, but this is {0}",
                "'scroll' necesita 0 o más pasos, pero aquí son {0}");
SINDARIN_PHRASE(drag_interrupted, "the drag was cut short, since the window was left in the middle of it",
                "el arrastre se ha cortado, porque se ha salido de la ventana a la mitad");
SINDARIN_PHRASE(simulation_has_no_windows,
                "a dry run or a test does not see your windows: 'attach' makes one up, and fake_window opens one",
                "una simulación o una prueba no ve tus ventanas: 'attach' se inventa una, y fake_window abre otra");
SINDARIN_PHRASE(no_active_window, "no window is active", "no hay ninguna ventana activa");
SINDARIN_PHRASE(no_window_at, "there is no window at {0}", "no hay ninguna ventana en {0}");
SINDARIN_PHRASE(window_at_nowhere, "there is no window at 'nowhere'", "no hay ninguna ventana en 'nowhere'");
SINDARIN_PHRASE(not_maximized, "the window {0} could not be maximised", "no se ha podido maximizar la ventana {0}");
SINDARIN_PHRASE(size_may_be_fixed, "some windows have a fixed size", "algunas ventanas tienen un tamaño fijo");
SINDARIN_PHRASE(not_minimized, "the window {0} could not be minimised", "no se ha podido minimizar la ventana {0}");
SINDARIN_PHRASE(not_restored, "the window {0} could not be restored", "no se ha podido restaurar la ventana {0}");
SINDARIN_PHRASE(not_activated, "the window {0} did not come to the front", "la ventana {0} no ha pasado al frente");
SINDARIN_PHRASE(show_nowhere, "this Location is 'nowhere', so there is no place to show the image",
                "este Location es 'nowhere', así que no hay dónde mostrar la imagen");
SINDARIN_PHRASE(not_held, "{0} does not have the variable {1}", "{0} no tiene la variable {1}");
SINDARIN_PHRASE(ask_room_has, "room_has tells whether it does", "room_has dice si la tiene");
SINDARIN_PHRASE(room_not_found, "there is no room file {0}", "no existe el archivo de sala {0}");
SINDARIN_PHRASE(walk_to_nowhere, "this Location is 'nowhere', so there is no tile to walk to",
                "este Location es 'nowhere', así que no hay casilla a la que ir");

SINDARIN_PHRASE(help_confirm, "Asks a question to be answered with yes or no. Gives 1 for yes, and otherwise 0.",
                "Hace una pregunta de sí o no. Devuelve 1 si la respuesta es sí, y si no, 0.");
SINDARIN_PHRASE(help_choose, "Asks the user to choose one of the options, and gives it. Empty if they cancel.",
                "Pide al usuario que elija una de las opciones, y la devuelve. Vacío si cancela.");
SINDARIN_PHRASE(help_user_answer,
                "In a test, gives the answer to the next question: a text, one of the options, or \"yes\".",
                "En una prueba, da la respuesta a la siguiente pregunta: un texto, una de las opciones o \"yes\".");
SINDARIN_PHRASE(no_options, "there are no options to choose from", "no hay ninguna opción que elegir");
SINDARIN_PHRASE(too_many_options, "{0} options are more than the limit of 1,000",
                "{0} opciones superan el límite de 1000");

SINDARIN_PHRASE(help_now, "The date and the time that your clock shows.", "La fecha y la hora que marca tu reloj.");
SINDARIN_PHRASE(help_read_file, "All the text of a file, however it was saved.",
                "Todo el texto de un archivo, esté como esté guardado.");
SINDARIN_PHRASE(
    help_read_rows,
    "Fills a list with a record for each row of a CSV file. Headings match fields whatever their case, accents, "
    "spaces and '_'. A file with semicolons may have decimal commas.",
    "Llena una lista con un registro por cada fila de un archivo CSV. Los encabezados casan con los campos sin "
    "importar mayúsculas, acentos, espacios ni '_'. Un archivo con punto y coma puede llevar comas decimales.");
SINDARIN_PHRASE(
    help_append_row,
    "Adds a row to the end of a CSV file, with the file's own separator and encoding. No cell becomes a formula.",
    "Añade una fila al final de un archivo CSV, con su mismo separador y codificación. Ninguna celda se "
    "convierte en una fórmula.");
SINDARIN_PHRASE(use_read_column, "for one column as a list of texts, use read_column(path, heading)",
                "para leer una columna como lista de textos, usa read_column(ruta, encabezado)");
SINDARIN_PHRASE(too_many_cells_in_row, "this row has more than the limit of 16,384 cells",
                "esta fila supera el límite de 16.384 celdas");

}  // namespace sindarin::msg
