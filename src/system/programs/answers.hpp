// `ask` on a terminal, as far as it is the same on every system.
#pragma once

#include <optional>
#include <string>

namespace sindarin::system {

// What `ask` shows.
std::string prompt_text(std::string_view prompt);
// Takes the first line of what has been read from standard input. Nothing if it is not all there yet.
std::optional<std::string> take_answer(std::string& unread, bool has_ended);

}  // namespace sindarin::system
