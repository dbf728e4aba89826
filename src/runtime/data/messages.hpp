#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(file_too_large, "{0} is larger than the limit of 64 MiB for a text",
                "{0} supera el límite de 64 MiB para un texto");

}  // namespace sindarin::msg
