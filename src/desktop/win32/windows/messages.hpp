#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(window_refused, "Windows refused to do that to the window {0}: {1}",
                "Windows no ha permitido hacer eso con la ventana {0}: {1}");

}  // namespace sindarin::msg
