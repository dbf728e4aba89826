#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(face_stop_key, "To stop it: {0} key", "Para detenerla: tecla {0}");
SINDARIN_PHRASE(face_running, "{0} is running  ·  {1}", "{0} está en marcha  ·  {1}");
SINDARIN_PHRASE(face_starting, "{0} starts in {1}  ·  {2}", "{0} empieza en {1}  ·  {2}");
SINDARIN_PHRASE(face_paused, "{0} is paused  ·  {1}", "{0} está en pausa  ·  {1}");
SINDARIN_PHRASE(face_paused_until, "{0} is paused  ·  To go on: {1}  ·  {2}",
                "{0} está en pausa  ·  Para seguir: {1}  ·  {2}");
SINDARIN_PHRASE(face_awaiting_window, "{0} is waiting for its window  ·  {1}", "{0} espera a su ventana  ·  {1}");
SINDARIN_PHRASE(face_failed, "{0} has stopped with an error", "{0} se ha detenido por un error");
SINDARIN_PHRASE(face_crashed, "it ended unexpectedly", "ha terminado de forma inesperada");

SINDARIN_PHRASE(face_macro_asks, "{0} asks:", "{0} pregunta:");
SINDARIN_PHRASE(face_yes, "&Yes", "&Sí");
SINDARIN_PHRASE(face_no, "&No", "&No");
SINDARIN_PHRASE(face_accept, "OK", "Aceptar");
SINDARIN_PHRASE(face_cancel, "Cancel", "Cancelar");

}  // namespace sindarin::msg
