#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(kwin_not_on_bus, "KWin is not on this session's D-Bus, so the stop key cannot be heard",
                "KWin no está en el D-Bus de esta sesión, así que no se puede oír la tecla de parada");
SINDARIN_PHRASE(kwin_refuses, "KWin has refused a request: {0}", "KWin ha rechazado una petición: {0}");
SINDARIN_PHRASE(kwin_no_runtime_folder, "XDG_RUNTIME_DIR names no folder", "XDG_RUNTIME_DIR no indica ninguna carpeta");

SINDARIN_PHRASE(kwin_key_unbindable,
                "KDE cannot give {0} to Sindarin: it has another shortcut there, or cannot tell that key from others",
                "KDE no puede ceder {0} a Sindarin: ya tiene ahí otro atajo, o no distingue esa tecla de otras");
SINDARIN_PHRASE(kwin_probe_taken,
                "one of KDE's shortcuts has the Shop key, with which Sindarin checks that the stop key is heard; free "
                "it in System Settings",
                "un atajo de KDE usa la tecla Tienda (Shop), con la que Sindarin comprueba que se oye la tecla de "
                "parada; libérala en las Preferencias del sistema");
SINDARIN_PHRASE(
    kwin_is_deaf,
    "KDE would not hear the stop key, since the program in front keeps all shortcuts to itself, or the window switcher "
    "or the lock screen has them; turn off that program's keyboard grab, or run it on a private desktop",
    "KDE no oiría la tecla de parada, porque el programa que está delante se queda con todos los atajos, o los tiene "
    "el selector de ventanas o la pantalla de bloqueo; desactiva la captura del teclado en ese programa, o ejecútalo "
    "en un escritorio privado");
SINDARIN_PHRASE(kwin_stop_key_masked,
                "KDE does not hear the stop key under the modifiers that the macro is holding, as with Pause under "
                "Ctrl; choose another stop key, such as 'scrolllock'",
                "KDE no oye la tecla de parada con los modificadores que la macro mantiene pulsados, como pasa con "
                "Pausa y Ctrl; elige otra tecla de parada, como 'scrolllock'");
SINDARIN_PHRASE(kwin_outside_layout, "on KDE only what your layout has can be typed, and it lacks {0}",
                "en KDE solo se puede escribir lo que tiene tu distribución, y le falta {0}");
SINDARIN_PHRASE(kwin_caps_lock_in_the_way, "on KDE {0} cannot be typed while Caps Lock is on",
                "en KDE no se puede escribir {0} con Bloq Mayús activado");
SINDARIN_PHRASE(kwin_use_paste, "'paste' enters any text exactly", "'paste' introduce cualquier texto con exactitud");

SINDARIN_PHRASE(
    kwin_no_screenshots, "KWin gives no pixels, since it is not drawing with OpenGL or its screenshot effect is off",
    "KWin no da los píxeles, porque no dibuja con OpenGL o tiene desactivado el efecto de captura de pantalla");
SINDARIN_PHRASE(kwin_picture_unreadable, "KWin has given a picture of the screen that cannot be read",
                "KWin ha dado una imagen de la pantalla que no se puede leer");
SINDARIN_PHRASE(
    kwin_picture_resized,
    "KWin does not give the exact pixels of the monitor {0} at its scale; choose a scale that divides its width and "
    "height",
    "KWin no da los píxeles exactos del monitor {0} con su escala; elige una escala que divida su ancho y su alto");

SINDARIN_PHRASE(kwin_pixel_out_of_reach,
                "at this monitor's scale Plasma 5 cannot click on {0}, but only on {1} beside it",
                "con la escala de este monitor, Plasma 5 no puede hacer clic en {0}, sino solo en {1}, a su lado");
SINDARIN_PHRASE(kwin_unscale, "set the monitor's scale to 100%, or use a private desktop",
                "pon la escala del monitor al 100 %, o usa un escritorio privado");

SINDARIN_PHRASE(kwin_about_shortcuts, "Shortcuts", "Atajos");
SINDARIN_PHRASE(kwin_shortcuts_can_fail,
                "unless an X11 program is in front, KDE may not hear Pause under Ctrl, and hears no stop key while a "
                "program keeps all shortcuts to itself, not even for a private desktop; a macro that would send input "
                "to such a program ends with an error",
                "salvo que haya delante un programa X11, KDE puede no oír Pausa con Ctrl, y no oye ninguna tecla de "
                "parada mientras un programa se queda con todos los atajos, ni siquiera para un escritorio privado; "
                "una macro que fuera a pulsar algo en ese programa termina con un error");
SINDARIN_PHRASE(
    kwin_allow_eavesdropping,
    "'Legacy X11 App Support', in System Settings, mends that by letting every X11 program hear more of your keys",
    "«Compatibilidad de aplicaciones X11 heredadas», en las Preferencias del sistema, lo arregla dejando que todos los "
    "programas X11 oigan más teclas tuyas");
SINDARIN_PHRASE(kwin_about_text, "Text", "Texto");
SINDARIN_PHRASE(kwin_types_layout_only, "only what your layout has can be typed",
                "solo se puede escribir lo que tiene tu distribución");
SINDARIN_PHRASE(kwin_about_pixels, "Pixels", "Píxeles");

SINDARIN_PHRASE(kwin_not_granted, "KDE has not been told to let this program send input and read the screen",
                "no se le ha dicho a KDE que deje a este programa pulsar teclas y leer la pantalla");
SINDARIN_PHRASE(
    kwin_path_unusable, "KDE cannot be told of a program at {0}; move it to a folder with a plainer name",
    "no se le puede indicar a KDE un programa que está en {0}; muévelo a una carpeta de nombre más sencillo");
SINDARIN_PHRASE(kwin_setup_why,
                "KDE Plasma lets a program press keys, move the mouse and read the screen only if a file names it. It "
                "will not ask again, so anything that can start Sindarin as you can then do the same through a macro.",
                "KDE Plasma solo deja que un programa pulse teclas, mueva el ratón y lea la pantalla si un archivo lo "
                "nombra. No volverá a preguntar, así que todo lo que pueda iniciar Sindarin con tu usuario podrá hacer "
                "lo mismo mediante una macro.");
SINDARIN_PHRASE(kwin_setup_what, "This writes such a file in {0} for each of these programs: {1}.",
                "Se escribirá un archivo así en {0} para cada uno de estos programas: {1}.");
SINDARIN_PHRASE(kwin_setup_done, "Done. Macros can now run on this desktop.",
                "Hecho. Ya se pueden ejecutar macros en este escritorio.");
SINDARIN_PHRASE(kwin_setup_done_but_unseen,
                "The files are written, but KDE has not taken notice yet. Log out and in again.",
                "Los archivos están escritos, pero KDE aún no los ha visto. Cierra la sesión y vuelve a entrar.");
SINDARIN_PHRASE(kwin_removal_what,
                "This deletes the files in {0} by which KDE lets Sindarin send input and read the screen.",
                "Se borrarán los archivos de {0} por los que KDE deja a Sindarin pulsar teclas y leer la pantalla.");
SINDARIN_PHRASE(kwin_removal_done, "Done. Macros that start from now on cannot work this desktop.",
                "Hecho. Las macros que empiecen a partir de ahora no podrán manejar este escritorio.");

}  // namespace sindarin::msg
