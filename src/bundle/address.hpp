#pragma once

#include <filesystem>
#include <optional>

namespace sindarin::bundle {

// A path that goes through a bundle, cut in two there.
struct Address {
  std::filesystem::path bundle;
  // As it was written, so it may have ".." in it. Empty for the bundle itself.
  std::filesystem::path rest;
};

// Asks the disk, which takes one call for an ordinary file. It does not open the zip.
std::optional<Address> find_address(const std::filesystem::path& path);
// By their text alone.
std::optional<Address> address_in(const std::filesystem::path& bundle, const std::filesystem::path& path);

bool has_bundle_extension(const std::filesystem::path& path);

}  // namespace sindarin::bundle
