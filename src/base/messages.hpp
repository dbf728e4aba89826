#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(reason_missing, "there is no such file or folder", "no existe ese archivo o carpeta");
SINDARIN_PHRASE(reason_forbidden, "you do not have permission", "no tienes permiso");
SINDARIN_PHRASE(reason_folder, "it is a folder, not a file", "es una carpeta, no un archivo");
SINDARIN_PHRASE(reason_disk_full, "the disk is full", "el disco está lleno");
SINDARIN_PHRASE(reason_read_only, "the disk is read-only", "el disco es de solo lectura");
SINDARIN_PHRASE(reason_reader_left, "the program that was reading it has closed",
                "el programa que lo leía se ha cerrado");
SINDARIN_PHRASE(reason_in_use, "another program has it open", "otro programa lo tiene abierto");

SINDARIN_PHRASE(memory_limit_reached, "the run would need more than the limit of 2 GiB of memory",
                "la ejecución necesitaría más que el límite de 2 GiB de memoria");
SINDARIN_PHRASE(look_for_endless_growth, "look for a list that keeps growing, such as one of texts or pictures",
                "busca una lista que no deje de crecer, por ejemplo de textos o de imágenes");
SINDARIN_PHRASE(reason_size_limit, "the file would be larger than the system allows",
                "el archivo sería más grande de lo que permite el sistema");

}  // namespace sindarin::msg
