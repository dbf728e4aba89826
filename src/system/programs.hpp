// Other programs, and the terminal as a script sees it.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "system/system.hpp"

namespace sindarin::os {

// Reads English and Spanish through the `tesseract` program.
std::unique_ptr<TextReader> make_text_reader();

// The rest is for each system's own code.

// Keeps only the end of what a program has written to standard error, which may never stop.
void keep_last_words(std::string& errors);
[[noreturn]] void fail_as_program(const std::string& name, std::int64_t status, std::string errors);

// What `ask` shows.
std::string prompt_text(std::string_view prompt);
// Takes the first line of what has been read from standard input. Nothing if it is not all there yet.
std::optional<std::string> take_answer(std::string& unread, bool has_ended);

}  // namespace sindarin::os
