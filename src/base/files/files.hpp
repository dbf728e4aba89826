#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>
#include <string>

namespace sindarin {

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

// Both throw a Failure that names the cause.
File open_to_read(const std::filesystem::path& path);
// Stops after `most` bytes, so that an endless stream is no danger. `name` is for messages.
std::string read_bytes(std::FILE* file, const std::string& name, std::size_t most);

// These know \\server\share for an absolute path, which MinGW's library does not.
std::filesystem::path full_path(const std::filesystem::path& path);
std::filesystem::path path_from(const std::filesystem::path& folder, const std::filesystem::path& path);
bool is_network_path(const std::filesystem::path& path);

// Where the real file is, if the path is a link: what belongs to a script lies beside that.
std::filesystem::path link_followed(const std::filesystem::path& path);

}  // namespace sindarin
