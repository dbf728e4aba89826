#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(hook_refused, "Windows does not let Sindarin hear the stop key and the mouse: {0}",
                "Windows no deja que Sindarin oiga la tecla de parada y el ratón: {0}");

}  // namespace sindarin::msg
