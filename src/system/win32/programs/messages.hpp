#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(install_tesseract_data,
                "run its installer again and choose the language, or put {0} in its tessdata folder",
                "vuelve a ejecutar su instalador y elige el idioma, o pon {0} en su carpeta tessdata");
SINDARIN_PHRASE(install_tesseract, "install Tesseract for Windows, with Spanish, in its usual folder or on the PATH",
                "instala Tesseract para Windows, con el español, en su carpeta habitual o en el PATH");

}  // namespace sindarin::msg
