#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(cannot_read, "cannot read {0}: {1}", "no se puede leer {0}: {1}");
SINDARIN_PHRASE(cannot_write, "cannot write to {0}: {1}", "no se puede escribir en {0}: {1}");
SINDARIN_PHRASE(source_too_large, "{0} is larger than the limit of 16 MiB for a script",
                "{0} supera el límite de 16 MiB para un script");

}  // namespace sindarin::msg
