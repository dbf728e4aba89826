#pragma once

#include <string>

#include "base/message.hpp"

namespace sindarin::studio {

// A line of the trace in plain words: "Press the left button" for "press" and "left".
Message event_in_words(const std::string& name, const std::string& subject);

}  // namespace sindarin::studio
