#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(see_key_names, "'sindarin help keys' lists the key names",
                "'sindarin help keys' muestra los nombres de las teclas");

}  // namespace sindarin::msg
