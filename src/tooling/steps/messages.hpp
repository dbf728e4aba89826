#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(step_is_on, "{0} <is|is not> on", "{0} <está|esté> activado");
SINDARIN_PHRASE(step_holds, "{0} <holds|does not hold>", "<se cumple|se cumpla> {0}");
SINDARIN_PHRASE(step_group, "group", "grupo");

SINDARIN_PHRASE(offer_fixed, "a fixed value: {0}", "un valor fijo: {0}");
SINDARIN_PHRASE(offer_fresh, "a new variable: {0}", "una variable nueva: {0}");
SINDARIN_PHRASE(offer_fresh_help, "It gets a name, so that other steps can use it too.",
                "Lleva un nombre, para que otros pasos puedan usarla también.");
SINDARIN_PHRASE(offer_nothing, "leave it out", "no indicar nada");
SINDARIN_PHRASE(offer_code, "a line of code", "una línea de código");
SINDARIN_PHRASE(offer_code_help, "For what has no form. It is checked before it goes in.",
                "Para lo que no tiene formulario. Se comprueba antes de ponerla.");
SINDARIN_PHRASE(offer_note, "a note", "una nota");
SINDARIN_PHRASE(offer_note_help, "A comment for whoever reads the macro. It does nothing.",
                "Un comentario para quien lea la macro. No hace nada.");
SINDARIN_PHRASE(heading_simple, "Simple", "Lo más sencillo");
SINDARIN_PHRASE(heading_other, "Other", "Otros");

SINDARIN_PHRASE(step_lacks, "Still to be filled in: {0}", "Falta por rellenar: {0}");
SINDARIN_PHRASE(step_lacks_task, "This macro has no task yet. Add the step \"The task\" first",
                "Esta macro aún no tiene ninguna tarea. Añade antes el paso «La tarea»");
SINDARIN_PHRASE(step_lacks_file, "There is no file called {0} beside the macro",
                "No hay ningún archivo llamado {0} junto a la macro");
SINDARIN_PHRASE(step_name_taken, "The name {0} is taken. Choose another", "El nombre {0} ya está en uso. Elige otro");
SINDARIN_PHRASE(step_goes_on_from_nothing, "This step can only follow one that it goes on from, such as \"If\"",
                "Este paso solo puede ir tras otro del que sea continuación, como «Si»");
SINDARIN_PHRASE(step_is_not_alone, "This step needs the steps round it. Try the one that it is inside instead",
                "Este paso necesita los que lo rodean. Prueba en su lugar el que lo contiene");
SINDARIN_PHRASE(step_does_nothing_alone, "This step does nothing by itself, so there is nothing to try",
                "Este paso no hace nada por sí solo, así que no hay nada que probar");

}  // namespace sindarin::msg
