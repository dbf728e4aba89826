#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(a_type, "a {0}", "un {0}");
SINDARIN_PHRASE(any_value, "any other value", "cualquier otro valor");
SINDARIN_PHRASE(any_list, "a list", "una lista");
SINDARIN_PHRASE(a_list_of, "a list of {0}", "una lista de {0}");
SINDARIN_PHRASE(an_image, "an Image", "un Image");

}  // namespace sindarin::msg
