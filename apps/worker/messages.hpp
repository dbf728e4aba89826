#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(ui_question_cancelled, "the question was cancelled", "se ha cancelado la pregunta");

}  // namespace sindarin::msg
