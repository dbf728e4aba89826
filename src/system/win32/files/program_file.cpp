#include "system/files/program_file.hpp"

#include "base/text/text.hpp"
#include "system/win32/api.hpp"

namespace sindarin::system {

std::string_view program_extension() {
  return ".exe";
}

std::filesystem::path this_program_file() {
  std::wstring path(32'768, L'\0');
  path.resize(GetModuleFileNameW(nullptr, path.data(), static_cast<DWORD>(path.size())));
  return path;
}

// Windows goes by the name alone.
bool is_runnable(const std::filesystem::path& file) {
  const std::string kind = in_lower_case(file.extension().string());
  std::error_code ignored;
  return (kind == ".exe" || kind == ".com" || kind == ".bat" || kind == ".cmd") && is_regular_file(file, ignored);
}

void make_runnable(const std::filesystem::path& /*file*/) {}

}  // namespace sindarin::system
