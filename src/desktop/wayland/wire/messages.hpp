#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(protocol_missing, "the desktop ({0}) does not offer {1} to this program",
                "el escritorio ({0}) no ofrece {1} a este programa");

}  // namespace sindarin::msg
