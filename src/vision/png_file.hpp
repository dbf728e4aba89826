#pragma once

#include <filesystem>

#include "base/image.hpp"

namespace sindarin {

// Any kind of PNG, with its pixel values as stored: no gamma or colour profile is applied, since scripts compare
// exact colours. Throws a Failure that names the cause.
Image read_png(const std::filesystem::path& path);

}  // namespace sindarin
