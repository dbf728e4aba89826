// Reading scripts and rooms. These throw a Failure that names the file.
#pragma once

#include <cstdio>
#include <string>
#include <string_view>

#include "base/files/file_source.hpp"

namespace sindarin {

// Its bytes, as they are.
std::string read_source(std::FILE* stream, const std::string& name);
std::string read_source(FileReader& file, const std::string& name);
// Its text, however it was saved.
std::string decode_source(std::string_view bytes, const std::string& name);

}  // namespace sindarin
