#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(ui_value, "Value", "Valor");
SINDARIN_PHRASE(ui_name, "Name", "Nombre");
SINDARIN_PHRASE(ui_x, "X", "X");
SINDARIN_PHRASE(ui_y, "Y", "Y");

}  // namespace sindarin::msg
