#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(export_needs_file, "only a script that is in a file can be exported",
                "solo se puede exportar un script que esté en un archivo");
SINDARIN_PHRASE(export_has_errors, "{0} has errors, so it has not been exported",
                "{0} tiene errores, así que no se ha exportado");
SINDARIN_PHRASE(export_refused, "cannot export to {0}: {1}", "no se puede exportar a {0}: {1}");
SINDARIN_PHRASE(export_would_overwrite, "it is a file that the export itself needs, or that the macro uses",
                "es un archivo que necesita la propia exportación, o que usa la macro");
SINDARIN_PHRASE(export_under_another_name, "choose another name", "elige otro nombre");
SINDARIN_PHRASE(export_kind_unknown, "its name does not say whether to make a bundle or a program",
                "su nombre no dice si hay que crear un paquete o un programa");
SINDARIN_PHRASE(export_exe_on_windows, "a program for Windows can only be made on Windows",
                "un programa para Windows solo se puede crear en Windows");
SINDARIN_PHRASE(export_kinds_on_linux,
                "NAME.sdz is a bundle, which works on any system, and a name with no extension is a program for Linux",
                "NOMBRE.sdz es un paquete, que sirve en cualquier sistema, y un nombre sin extensión es un programa "
                "para Linux");
SINDARIN_PHRASE(export_kinds_on_windows,
                "NAME.sdz is a bundle, which works on any system, and NAME.exe is a program for Windows",
                "NOMBRE.sdz es un paquete, que sirve en cualquier sistema, y NOMBRE.exe es un programa para Windows");
SINDARIN_PHRASE(export_needs_studio, "a program is made from Sindarin Studio, and {0} is not installed",
                "un programa se crea a partir de Sindarin Studio, y {0} no está instalado");
SINDARIN_PHRASE(install_studio_or_bundle, "install the whole of Sindarin, or export to NAME.sdz",
                "instala Sindarin completo, o exporta a NOMBRE.sdz");
SINDARIN_PHRASE(macro_too_large, "with {0}, the macro's files are larger than the limit of 256 MiB for a bundle",
                "con {0}, los archivos de la macro superan el límite de 256 MiB para un paquete");
SINDARIN_PHRASE(macro_has_too_many, "with {0}, the macro has more than the limit of 10,000 files for a bundle",
                "con {0}, la macro supera el límite de 10 000 archivos para un paquete");
SINDARIN_PHRASE(reason_no_plain_file, "it is a pipe or a device, not a file",
                "es una tubería o un dispositivo, no un archivo");

SINDARIN_PHRASE(path_is_computed,
                "this path is worked out as the macro runs, so export cannot tell which file it means",
                "esta ruta se calcula al ejecutar la macro, así que al exportar no se sabe de qué archivo se trata");
SINDARIN_PHRASE(add_files_for_path, "add the files, or their folder, with --add PATH",
                "añade los archivos, o su carpeta, con --add RUTA");
SINDARIN_PHRASE(part_is_missing, "there is no file {0}, so the exported macro does not have it",
                "no existe el archivo {0}, así que la macro exportada no lo lleva");
SINDARIN_PHRASE(added_script_has_errors, "{0} has errors, so the files that it names may be missing",
                "{0} tiene errores, así que pueden faltar los archivos que nombra");
SINDARIN_PHRASE(data_left_out, "{0} has been left out, since it may be private",
                "{0} se ha dejado fuera, porque puede ser privado");
SINDARIN_PHRASE(state_left_out, "the stored variables and settings in {0} have been left out",
                "las variables y los ajustes guardados en {0} se han dejado fuera");
SINDARIN_PHRASE(add_to_give_away, "to give it away too, use --add {0}", "para darlo también, usa --add {0}");

}  // namespace sindarin::msg
