#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(library_missing, "the library {0} is not installed", "la biblioteca {0} no está instalada");

}  // namespace sindarin::msg
