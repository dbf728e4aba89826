#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(windows_too_old, "Sindarin needs Windows 10, version 1903 or later",
                "Sindarin necesita Windows 10, versión 1903 o posterior");
SINDARIN_PHRASE(reason_bad_name, "Windows does not allow that name", "Windows no permite ese nombre");
SINDARIN_PHRASE(reason_needs_administrator, "it must run as administrator", "debe ejecutarse como administrador");
SINDARIN_PHRASE(desktop_locked,
                "the desktop is locked, or another screen is in front of it, so it cannot be seen or sent input",
                "el escritorio está bloqueado, o hay otra pantalla delante, así que no se puede ver ni manejar");
SINDARIN_PHRASE(keep_desktop_unlocked, "with 'attach', a macro waits until you are back",
                "con 'attach', la macro espera a que vuelvas");
SINDARIN_PHRASE(window_is_elevated, "the window {0} runs as administrator, so Windows would drop what is sent to it",
                "la ventana {0} se ejecuta como administrador, así que Windows descartaría lo que se le envíe");
SINDARIN_PHRASE(run_as_administrator, "start that program without those rights, or run Sindarin as administrator too",
                "abre ese programa sin esos permisos, o ejecuta también Sindarin como administrador");
SINDARIN_PHRASE(input_refused, "Windows refused the macro's keys or clicks: {0}",
                "Windows ha rechazado las teclas o los clics de la macro: {0}");
SINDARIN_PHRASE(input_method_stays_on,
                "the input method of the window {0} does not turn off, and would change the text",
                "el método de entrada de la ventana {0} no se desactiva, y cambiaría el texto");
SINDARIN_PHRASE(turn_input_method_off, "switch it to Latin letters yourself, or use 'paste'",
                "cámbialo tú a letras latinas, o usa 'paste'");
SINDARIN_PHRASE(unsafe_for_batch, "{0} is a batch file, and would take {1} for a command and not for text",
                "{0} es un archivo por lotes, y tomaría {1} por una orden y no por texto");
SINDARIN_PHRASE(batch_characters, "leave out line ends and {0}, or pass the text in a file",
                "quita los saltos de línea y {0}, o pasa el texto en un archivo");
SINDARIN_PHRASE(install_tesseract_data,
                "run its installer again and choose the language, or put {0} in its tessdata folder",
                "vuelve a ejecutar su instalador y elige el idioma, o pon {0} en su carpeta tessdata");
SINDARIN_PHRASE(install_tesseract, "install Tesseract for Windows, with Spanish, in its usual folder or on the PATH",
                "instala Tesseract para Windows, con el español, en su carpeta habitual o en el PATH");

}  // namespace sindarin::msg
