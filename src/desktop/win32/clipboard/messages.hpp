#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(copy_something_small, "copy something small first, or use 'set_clipboard'",
                "copia antes algo pequeño, o usa 'set_clipboard'");
SINDARIN_PHRASE(clipboard_refused, "the clipboard cannot be used: {0}", "no se puede usar el portapapeles: {0}");

}  // namespace sindarin::msg
