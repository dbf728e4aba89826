#include "base/files/files.hpp"

#include <algorithm>
#include <cerrno>

#include "base/failure.hpp"
#include "base/files/messages.hpp"
#include "base/long_work.hpp"
#include "base/text/text.hpp"

namespace sindarin {
namespace {

[[noreturn]] void fail_to_read(const std::string& name, int error) {
  throw Failure(msg::cannot_read(in_quotes(name), describe_system_error(error)));
}

}  // namespace

File open_to_read(const std::filesystem::path& path) {
  std::error_code ignored;
  if (std::filesystem::is_directory(path, ignored)) fail_to_read(path.string(), EISDIR);
  File file(std::fopen(path.string().c_str(), "rb"));
  if (!file) fail_to_read(path.string(), errno);
  return file;
}

std::string read_bytes(std::FILE* file, const std::string& name, std::size_t most) {
  std::string bytes;
  while (bytes.size() < most && std::feof(file) == 0) {
    const std::size_t had = bytes.size();
    if (had >= stretch_bytes) check_for_stop();
    bytes.resize(std::min(most, had + std::min(had, 4 * stretch_bytes) + 4096));
    bytes.resize(had + std::fread(&bytes[had], 1, bytes.size() - had, file));
    if (std::ferror(file) != 0) fail_to_read(name, errno);
  }
  return bytes;
}

bool is_network_path(const std::filesystem::path& path) {
  return path.has_root_directory() && !path.has_root_name() &&
         std::filesystem::path(path.native().substr(1)).has_root_directory();
}

std::filesystem::path full_path(const std::filesystem::path& path) {
  std::error_code ignored;
  return is_network_path(path) ? path : std::filesystem::absolute(path, ignored);
}

std::filesystem::path path_from(const std::filesystem::path& folder, const std::filesystem::path& path) {
  return is_network_path(path) ? path : folder / path;
}

std::filesystem::path link_followed(const std::filesystem::path& path) {
  std::error_code error;
  if (!std::filesystem::is_symlink(path, error)) return path;
  const std::filesystem::path real = std::filesystem::canonical(path, error);
  return error ? path : real;
}

}  // namespace sindarin
