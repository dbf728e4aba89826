#pragma once

#include <filesystem>
#include <string>

#include "base/files/file_source.hpp"
#include "base/values/image.hpp"

namespace sindarin::vision {

// Any kind of PNG or BMP, whatever its name ends in, with its pixel values as stored: no gamma or colour profile is
// applied, since scripts compare exact colours. Throws a Failure that names the cause.
Image read_image(const FileSource& files, const std::filesystem::path& path);
// Without alpha.
std::string encode_png(ImageView picture);
std::string encode_png_with_alpha(const Image& picture);

}  // namespace sindarin::vision
