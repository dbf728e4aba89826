// What the systems share in their use of the `tesseract` program.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "system/programs/finding.hpp"
#include "system/programs/text_reader.hpp"

namespace sindarin::system {

// Its arguments, to read a picture from standard input.
std::vector<std::string> tesseract_arguments(bool is_one_line);

// How to install the data of those languages, which are given by Tesseract's codes.
using LanguageAdvice = Message (*)(const std::vector<std::string>& languages);

// Tesseract reads on without a language that it cannot load, and gets the accents wrong. This job fails instead.
// `errors` is where `reading` keeps the program's standard error.
std::unique_ptr<Job> with_every_language(std::unique_ptr<Job> reading, const std::string& errors,
                                         LanguageAdvice advice);

// Has it read a blank picture. `path` is where the program was found.
Finding try_tesseract(TextReader& reader, const std::string& path);

}  // namespace sindarin::system
