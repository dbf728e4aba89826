#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(
    ui_usage,
    "Usage: sindarin-studio [FILE...]\nWrites, runs and debugs Sindarin macros. Opening a file never runs it.",
    "Uso: sindarin-studio [ARCHIVO...]\nEscribe, ejecuta y depura macros de Sindarin. Abrir un archivo nunca lo "
    "ejecuta.");

}  // namespace sindarin::msg
