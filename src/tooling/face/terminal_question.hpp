#pragma once

#include "runtime/face/face.hpp"
#include "system/programs/outside.hpp"

namespace sindarin::face {

// As Face::ask, with a prompt and a line of standard input. An answer that makes no sense is asked for again.
std::unique_ptr<Job> ask_on_terminal(Outside& terminal, Question question, Language language);

}  // namespace sindarin::face
