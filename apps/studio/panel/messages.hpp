#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(ui_start, "Start", "Iniciar");
SINDARIN_PHRASE(ui_resume, "Resume", "Reanudar");
SINDARIN_PHRASE(ui_panel_pause, "Pause", "Pausar");
SINDARIN_PHRASE(ui_panel_stop, "Stop", "Detener");
SINDARIN_PHRASE(ui_options, "Options", "Opciones");
SINDARIN_PHRASE(ui_to_tray, "Hide in the tray", "Ocultar en la bandeja");
SINDARIN_PHRASE(ui_show_panel, "Show the panel", "Mostrar el panel");
SINDARIN_PHRASE(ui_quit_panel, "Quit", "Salir");
SINDARIN_PHRASE(ui_no_countdown, "None", "Ninguna");
SINDARIN_PHRASE(ui_one_second, "1 second", "1 segundo");
SINDARIN_PHRASE(ui_seconds, "{0} seconds", "{0} segundos");
SINDARIN_PHRASE(ui_open_at_login, "&Open this panel when I log in", "&Abrir este panel al iniciar sesión");
SINDARIN_PHRASE(ui_messages, "Messages", "Mensajes");
SINDARIN_PHRASE(ui_no_messages_yet, "The macro's messages appear here.", "Aquí salen los mensajes de la macro.");
SINDARIN_PHRASE(ui_ready, "Ready. Nothing happens until you press Start.",
                "Lista. No pasa nada hasta que pulses Iniciar.");
SINDARIN_PHRASE(ui_cannot_start, "It cannot be started.", "No se puede iniciar.");
SINDARIN_PHRASE(ui_macro_changed, "The macro's file has changed, and has been loaded again.",
                "El archivo de la macro ha cambiado, y se ha vuelto a cargar.");
SINDARIN_PHRASE(ui_macro_does_more,
                "It has not started, since it has changed and can now do more. Read the list above first.",
                "No se ha iniciado, porque ha cambiado y ahora puede hacer más cosas. Lee antes la lista de arriba.");
SINDARIN_PHRASE(ui_cannot_open_macro, "This macro cannot be opened", "No se puede abrir esta macro");
SINDARIN_PHRASE(ui_macro_has_errors, "This macro has mistakes", "Esta macro tiene errores");
SINDARIN_PHRASE(ui_tell_its_author, "They are listed below. Show them to whoever wrote it.",
                "Los tienes más abajo. Enséñaselos a quien la escribió.");
SINDARIN_PHRASE(ui_room_is_no_macro, "{0} is a Wired room, and not a macro", "{0} es una sala Wired, no una macro");
SINDARIN_PHRASE(ui_rooms_open_in_studio, "open it in Sindarin Studio", "ábrela en Sindarin Studio");
SINDARIN_PHRASE(ui_abilities,
                "Start it only if you trust its author. It can:", "Iníciala solo si confías en su autor. Puede:");
SINDARIN_PHRASE(ui_can_start_programs, "start other programs", "iniciar otros programas");
SINDARIN_PHRASE(ui_can_write_files, "write files", "escribir archivos");
SINDARIN_PHRASE(ui_can_read_clipboard, "read the clipboard", "leer el portapapeles");
SINDARIN_PHRASE(ui_can_watch_typing, "watch for words that you type", "detectar palabras que tecleas");
SINDARIN_PHRASE(ui_can_call_unseen, "run other scripts, which could not be checked",
                "ejecutar otros scripts, que no se han podido comprobar");

}  // namespace sindarin::msg
