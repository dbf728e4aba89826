// Bundles on the disk. A bundle is a `.sdz` file, or a program with one at its end. What is inside has a path as if the
// bundle were a folder: "macros/heal.sdz/pictures/bar.png".
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace sindarin::bundle {

inline constexpr std::string_view extension = ".sdz";

// A damaged one is one too, so that opening it tells what is wrong.
bool is_bundle(const std::filesystem::path& path);
// The bundle that the path is, or leads into. That is the file to watch, and to name to the user.
std::optional<std::filesystem::path> bundle_of(const std::filesystem::path& path);
// The running program's own file, if it is an exported macro.
std::optional<std::filesystem::path> carried_by_this_program();

// These throw a Failure if the bundle is refused.
// "heal.sdz/heal.sdr"
std::filesystem::path main_script_of(const std::filesystem::path& bundle);
// For both, the bundle's own path stands for its main script.
std::string read_entry(const std::filesystem::path& path);
// Or adds it. Whatever happens, the bundle is whole, with either the old bytes or the new.
void replace_entry(const std::filesystem::path& path, std::string_view bytes);

}  // namespace sindarin::bundle
