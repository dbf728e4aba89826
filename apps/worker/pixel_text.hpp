// Pixels as text, so that a picture can pass through the pipes and never touch the disk. It is many times quicker than
// making a PNG.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace sindarin::worker {

std::string to_pixel_text(std::span<const std::uint32_t> pixels);
std::vector<std::uint32_t> from_pixel_text(std::string_view text);

}  // namespace sindarin::worker
