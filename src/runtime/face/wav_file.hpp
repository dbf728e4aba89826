#pragma once

#include "base/files/file_source.hpp"
#include "system/sound/speaker.hpp"

namespace sindarin {

// Throws a Failure that names the file and the cause.
Sound read_wav(const FileSource& files, const std::filesystem::path& path);
Sound decode_wav(std::string_view bytes, const std::string& name);

}  // namespace sindarin
