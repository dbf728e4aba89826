// Reading scripts and rooms. Both throw a Failure that names the file.
#pragma once

#include <cstdio>
#include <string>
#include <string_view>

namespace sindarin {

// Its bytes, as they are.
std::string read_source(std::FILE* stream, const std::string& name);
// Its text, however it was saved.
std::string decode_source(std::string_view bytes, const std::string& name);

}  // namespace sindarin
