#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(clipboard_keeper_gone, "the process that keeps the clipboard ({0}) has ended",
                "el proceso que guarda el portapapeles ({0}) ha terminado");

}  // namespace sindarin::msg
