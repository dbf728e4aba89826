// One function for each format of picture. `name` is for messages.
#pragma once

#include <string>

#include "base/files/file_source.hpp"
#include "base/values/image.hpp"

namespace sindarin::vision {

inline constexpr std::string_view png_signature = "\x89PNG\r\n\x1A\n";

// `start` is the first bytes of the file, as many as a PNG's signature has, which have been read already.
Image decode_png(FileReader& file, const std::string& name);
Image decode_bmp(FileReader& file, std::string start, const std::string& name);

// Throws a Failure if it is past the limit. To be called before any memory is taken for it.
void require_image_size(std::int64_t width, std::int64_t height, const std::string& name);

}  // namespace sindarin::vision
