#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(not_an_image, "{0} is not a PNG or BMP picture", "{0} no es una imagen PNG ni BMP");
SINDARIN_PHRASE(jpeg_is_inexact, "it is a JPEG, which changes the colours; capture it again and save it as PNG",
                "es un JPEG, que altera los colores; vuelve a capturarla y guárdala como PNG");
SINDARIN_PHRASE(damaged_image, "the picture {0} is damaged or cut short ({1})",
                "la imagen {0} está dañada o incompleta ({1})");
SINDARIN_PHRASE(image_too_large, "the picture {0} is {1}×{2}; the limit is 16,384 pixels a side and 64 million in all",
                "la imagen {0} mide {1}×{2}; el límite es de 16.384 píxeles por lado y 64 millones en total");
SINDARIN_PHRASE(image_ends_early, "it ends too soon", "termina antes de tiempo");
SINDARIN_PHRASE(image_header_bad, "its header makes no sense", "su cabecera no tiene sentido");
SINDARIN_PHRASE(image_colour_missing, "it uses a colour that its palette lacks",
                "usa un color que no está en su paleta");
SINDARIN_PHRASE(image_runs_over, "it holds more pixels than it should", "contiene más píxeles de los que debería");
SINDARIN_PHRASE(unknown_bmp, "{0} is a rare kind of BMP that cannot be read",
                "{0} es un tipo poco común de BMP que no se puede leer");
SINDARIN_PHRASE(save_as_png, "open it in a picture editor and save it as PNG",
                "ábrela en un editor de imágenes y guárdala como PNG");

}  // namespace sindarin::msg
