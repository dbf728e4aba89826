// What is said of a program that has failed.
#pragma once

#include <cstdint>
#include <string>

namespace sindarin::system {

// Keeps only the end of what a program has written to standard error, which may never stop.
void keep_last_words(std::string& errors);
[[noreturn]] void fail_to_find_program(const std::string& name);
[[noreturn]] void fail_as_program(const std::string& name, std::int64_t status, std::string errors);

}  // namespace sindarin::system
