// What a program carries at its end. Each piece is followed by its length, in eight bytes with the lowest first, and by
// a mark of its kind, so that the pieces are found from the end whatever stands before them.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace sindarin::bundle {

enum class Cargo : std::uint8_t {
  Bundle,   // Always the last.
  Runtime,  // On Windows, a zip of Sindarin's own programs.
};

struct Extent {
  std::uint64_t offset = 0;
  std::uint64_t size = 0;
};

void load_cargo(std::string& program, Cargo kind, std::string_view bytes);

// The piece that ends at that offset, or else with the file. Nothing if there is none, or the file cannot be read.
std::optional<Extent> find_cargo(const std::filesystem::path& program, Cargo kind,
                                 std::optional<std::uint64_t> end = std::nullopt);

// Shorter if the file is. Throws a Failure.
std::string read_extent(const std::filesystem::path& file, Extent extent);

}  // namespace sindarin::bundle
