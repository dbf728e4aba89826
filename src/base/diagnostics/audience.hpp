// Advice that names a command or a flag is of use only to someone who is at a terminal.
#pragma once

#include "base/message.hpp"

namespace sindarin {

// For the rest of this process. The Studio, its panel and its worker never call it.
void address_a_terminal();

Message by_audience(Message in_a_window, Message in_a_terminal);

}  // namespace sindarin
