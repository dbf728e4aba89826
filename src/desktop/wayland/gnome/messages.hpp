#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(gnome_lacks_extension,
                "on GNOME, Sindarin needs its extension to hear the stop key, and sends no input without it",
                "en GNOME, Sindarin necesita su extensión para oír la tecla de parada, y sin ella no pulsa nada");
SINDARIN_PHRASE(gnome_extension_idle, "Sindarin's extension for GNOME is installed, but is not running",
                "la extensión de Sindarin para GNOME está instalada, pero no está en marcha");
SINDARIN_PHRASE(gnome_log_in_again,
                "log out and in again; if that does not help, turn it on in GNOME's Extensions program",
                "cierra la sesión y vuelve a entrar; si no basta, actívala en el programa Extensiones de GNOME");
SINDARIN_PHRASE(gnome_extension_differs, "the extension that GNOME is running belongs to another version of Sindarin",
                "la extensión que GNOME tiene en marcha es de otra versión de Sindarin");
SINDARIN_PHRASE(gnome_extension_failed, "Sindarin's extension for GNOME has failed: {0}",
                "la extensión de Sindarin para GNOME ha fallado: {0}");
SINDARIN_PHRASE(gnome_is_asking, "GNOME is asking whether Sindarin may control this desktop",
                "GNOME está preguntando si Sindarin puede controlar este escritorio");
SINDARIN_PHRASE(gnome_ask_again, "run the macro again, and choose Allow",
                "vuelve a ejecutar la macro y elige Permitir");
SINDARIN_PHRASE(gnome_consent_revoked, "you have taken back Sindarin's permission to control this desktop",
                "has retirado el permiso de Sindarin para controlar este escritorio");
SINDARIN_PHRASE(
    gnome_is_deaf,
    "GNOME does not hear the stop key while a macro holds that key or drags a window, so that may last only 3 seconds",
    "GNOME no oye la tecla de parada mientras una macro la mantiene pulsada o arrastra una ventana, así que eso solo "
    "puede durar 3 segundos");
SINDARIN_PHRASE(gnome_pointer_held, "the pointer cannot get to the place of the click, since a program is holding it",
                "el puntero no puede llegar al lugar del clic, porque un programa lo retiene");
SINDARIN_PHRASE(gnome_click_here, "in a game that has captured the mouse, use 'mousemove by' and 'click left here'",
                "en un juego que ha capturado el ratón, usa 'mousemove by' y 'click left here'");
SINDARIN_PHRASE(gnome_unshared, "the sharing of the screen was stopped, so the macro can no longer see it",
                "se ha dejado de compartir la pantalla, así que la macro ya no puede verla");
SINDARIN_PHRASE(gnome_extension_disabled, "GNOME has turned Sindarin's extension off, as it does when the screen locks",
                "GNOME ha desactivado la extensión de Sindarin, como hace al bloquear la pantalla");
SINDARIN_PHRASE(gnome_gives_no_picture, "GNOME gives no picture of the screen",
                "GNOME no da ninguna imagen de la pantalla");
SINDARIN_PHRASE(gnome_needs_pipewire, "see that PipeWire and WirePlumber are installed and running",
                "comprueba que PipeWire y WirePlumber están instalados y en marcha");
SINDARIN_PHRASE(gnome_keeps_key, "GNOME has {0} as a shortcut of its own, so it cannot stop or pause a macro",
                "GNOME tiene {0} como atajo propio, así que no puede parar ni pausar una macro");
SINDARIN_PHRASE(gnome_consent_known, "given; the icon in the top bar takes it back",
                "concedido; se retira con el icono de la barra superior");
SINDARIN_PHRASE(gnome_consent_unknown, "GNOME will ask for it when a macro first needs the desktop",
                "GNOME lo pedirá la primera vez que una macro necesite el escritorio");
SINDARIN_PHRASE(about_consent, "Permission", "Permiso");
SINDARIN_PHRASE(about_pixels, "Pixels", "Píxeles");

SINDARIN_PHRASE(gnome_too_old, "Sindarin needs GNOME 43 or later, and this is {0}",
                "Sindarin necesita GNOME 43 o posterior, y este es {0}");
SINDARIN_PHRASE(
    gnome_setup_why,
    "GNOME lets no ordinary program hear a stop key during a game, list the windows, or type every "
    "character. So Sindarin needs a small extension, which runs inside GNOME.",
    "GNOME no deja que un programa corriente oiga una tecla de parada durante un juego, enumere las ventanas "
    "ni escriba cualquier carácter. Por eso Sindarin necesita una pequeña extensión, que funciona dentro de "
    "GNOME.");
SINDARIN_PHRASE(
    gnome_setup_what,
    "This copies it to {0} and adds it to your enabled extensions. It serves only a program that you have "
    "allowed in a dialog, it does not hear what you type, and it shows an icon while a macro runs.",
    "Esto la copia en {0} y la añade a tus extensiones activadas. Solo atiende a un programa al que hayas dado "
    "permiso en un diálogo, no oye lo que escribes y muestra un icono mientras hay una macro en marcha.");
SINDARIN_PHRASE(gnome_setup_done, "The extension is installed. Log out and in again, so that GNOME loads it.",
                "La extensión está instalada. Cierra la sesión y vuelve a entrar para que GNOME la cargue.");
SINDARIN_PHRASE(gnome_setup_done_but_off,
                "The extension is installed, but all extensions are turned off. Turn them on in GNOME's Extensions "
                "program, and then log out and in again.",
                "La extensión está instalada, pero todas las extensiones están desactivadas. Actívalas en el programa "
                "Extensiones de GNOME, cierra la sesión y vuelve a entrar.");
SINDARIN_PHRASE(gnome_removal_what,
                "This turns off Sindarin's extension for GNOME, deletes {0}, and forgets the permission that you gave.",
                "Esto desactiva la extensión de Sindarin para GNOME, borra {0} y olvida el permiso que diste.");
SINDARIN_PHRASE(gnome_removal_done, "The extension is removed.", "Se ha quitado la extensión.");
SINDARIN_PHRASE(gnome_setting_refused, "GNOME's setting {0} cannot be changed",
                "no se puede cambiar el ajuste {0} de GNOME");
SINDARIN_PHRASE(gnome_folder_refused, "cannot change {0}: {1}", "no se puede cambiar {0}: {1}");

}  // namespace sindarin::msg
