// The files that an editor opens and saves, which are on the disk or in a bundle: "macros/heal.sdz/heal.sdr".
#pragma once

#include <string>
#include <string_view>

namespace sindarin::assist {

// The bundle that it is in, or else the file itself.
std::string file_on_disk(const std::string& path);
bool is_in_bundle(const std::string& path);
bool is_stored(const std::string& path);

// These throw a Failure that names the cause.
// A bundle's main script, or else the path as it is.
std::string script_path_of(const std::string& path);
std::string read_script_bytes(const std::string& path);
void store_file(const std::string& path, std::string_view bytes);

}  // namespace sindarin::assist
