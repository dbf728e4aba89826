#include "system/files/program_file.hpp"

namespace sindarin::system {

std::string_view program_extension() {
  return "";
}

std::filesystem::path this_program_file() {
  std::error_code ignored;
  return std::filesystem::read_symlink("/proc/self/exe", ignored);
}

bool is_runnable(const std::filesystem::path& file) {
  using std::filesystem::perms;
  std::error_code error;
  const perms mode = std::filesystem::status(file, error).permissions();
  return !error && (mode & perms::owner_exec) != perms::none;
}

void make_runnable(const std::filesystem::path& file) {
  using std::filesystem::perms;
  std::error_code error;
  const perms mode = std::filesystem::status(file, error).permissions();
  if (error) return;
  perms added = perms::owner_exec;
  if ((mode & perms::group_read) != perms::none) added |= perms::group_exec;
  if ((mode & perms::others_read) != perms::none) added |= perms::others_exec;
  std::filesystem::permissions(file, mode | added, error);
}

}  // namespace sindarin::system
