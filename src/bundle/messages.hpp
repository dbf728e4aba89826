#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(bundle_refused, "cannot open the bundle {0}: {1}", "no se puede abrir el paquete {0}: {1}");
SINDARIN_PHRASE(not_in_a_bundle, "{0} is not in a bundle", "{0} no está en un paquete");

// The reasons for a refusal.
SINDARIN_PHRASE(zip_damaged, "it is damaged, or is not a zip file", "está dañado o no es un archivo zip");
SINDARIN_PHRASE(zip_entry_damaged, "{0} in it is damaged", "contiene {0}, que está dañado");
SINDARIN_PHRASE(zip_entry_outside, "it has the path {0}, which leads outside it",
                "contiene la ruta {0}, que lleva fuera de él");
SINDARIN_PHRASE(zip_entry_misnamed, "it has the path {0}, which not every system allows",
                "contiene la ruta {0}, que no todos los sistemas admiten");
SINDARIN_PHRASE(zip_entry_is_link, "{0} in it is a link or a device, not a file",
                "contiene {0}, que es un enlace o un dispositivo, no un archivo");
SINDARIN_PHRASE(zip_entry_twice, "it has {0} twice", "contiene {0} dos veces");
SINDARIN_PHRASE(zip_entry_unreadable, "{0} in it has a password, or an unusual kind of compression",
                "contiene {0}, que tiene contraseña o un tipo de compresión poco habitual");
SINDARIN_PHRASE(zip_is_zip64, "it is in the Zip64 form, which is meant for huge files",
                "tiene la forma Zip64, que es para archivos enormes");
SINDARIN_PHRASE(zip_too_large, "its files are larger than the limit of 256 MiB for a bundle",
                "sus archivos superan el límite de 256 MiB para un paquete");
SINDARIN_PHRASE(zip_too_many, "it has more than the limit of 10,000 files for a bundle",
                "supera el límite de 10 000 archivos para un paquete");
SINDARIN_PHRASE(bundle_lacks_file, "{0} is missing from it", "le falta {0}");
SINDARIN_PHRASE(bundle_is_newer, "it is of format {0}, and this Sindarin knows only format {1}",
                "tiene el formato {0}, y este Sindarin solo conoce el formato {1}");

SINDARIN_PHRASE(get_bundle_again, "download it again, or ask whoever made it to export it again",
                "descárgalo otra vez, o pide a quien lo hizo que lo vuelva a exportar");
SINDARIN_PHRASE(update_for_bundle, "install a newer Sindarin", "instala un Sindarin más reciente");
SINDARIN_PHRASE(zip_it_plainly, "zip it again with the usual settings",
                "comprímelo otra vez con los ajustes habituales");

}  // namespace sindarin::msg
