#include "system/posix/programs/process_facts.hpp"

#include <array>
#include <charconv>
#include <cstdio>
#include <filesystem>

#include "base/files/files.hpp"
#include "base/text/encoding.hpp"

namespace sindarin::posix {
namespace {

// Up to the first zero.
std::string read_about(std::uint32_t process, const std::string& file) {
  const File opened(std::fopen(("/proc/" + std::to_string(process) + "/" + file).c_str(), "re"));
  std::array<char, 4096> bytes{};
  if (!opened || std::fread(bytes.data(), 1, bytes.size() - 1, opened.get()) == 0) return "";
  return bytes.data();
}

}  // namespace

std::string executable_of(std::uint32_t process) {
  constexpr std::string_view replaced = " (deleted)";
  std::error_code unseen;
  std::string name = std::filesystem::read_symlink("/proc/" + std::to_string(process) + "/exe", unseen).filename();
  if (name.ends_with(replaced)) name.resize(name.size() - replaced.size());
  return name;
}

bool is_wines_loader(std::string_view executable) {
  return executable == "wine" || executable == "wine64" || executable == "wine-preloader" ||
         executable == "wine64-preloader";
}

bool is_windows_program(std::string_view executable) {
  return executable.ends_with(".exe") || executable.ends_with(".EXE");
}

std::string program_of(std::uint32_t process) {
  std::string name = executable_of(process);
  const bool is_wine = is_wines_loader(name);
  if (is_wine || name.empty()) {
    // Anyone may read the command line, and Wine puts its program's path first in it.
    name = read_about(process, "cmdline");
    name.erase(0, name.find_last_of("/\\") + 1);
    if (is_wine && !is_windows_program(name)) return "";
  }
  return from_unknown_encoding(name);
}

std::uint64_t start_of_process(std::uint32_t process) {
  constexpr int fields_after_name = 20;
  const std::string facts = read_about(process, "stat");
  std::size_t at = facts.rfind(')');
  for (int field = 0; field < fields_after_name && at != std::string::npos; ++field) at = facts.find(' ', at + 1);
  std::uint64_t ticks = 0;
  if (at != std::string::npos) std::from_chars(facts.data() + at + 1, facts.data() + facts.size(), ticks);
  return ticks;
}

}  // namespace sindarin::posix
