#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(server_is, "{0} {1}, {2} bits of colour", "{0} {1}, {2} bits de color");
SINDARIN_PHRASE(about_manager, "Window manager", "Gestor");
SINDARIN_PHRASE(no_manager, "none", "ninguno");

}  // namespace sindarin::msg
