#include "language/check/command_lines.hpp"

#include <algorithm>
#include <array>

#include "base/text/text.hpp"
#include "language/syntax/foreign_code.hpp"

namespace sindarin {
namespace {

bool has_program_ending(std::string_view path) {
  constexpr std::array endings = {".exe", ".com", ".bat", ".cmd", ".sh", ".appimage"};
  return std::ranges::any_of(endings, [name = fold_case(path)](const char* ending) { return name.ends_with(ending); });
}

bool is_well_known_program(std::string_view word) {
  constexpr std::array<std::string_view, 24> programs = {
      "ls",      "cat",      "echo", "date",       "ping",    "git",    "curl",     "wget",
      "sh",      "bash",     "cmd",  "powershell", "notepad", "python", "python3",  "explorer",
      "firefox", "xdg-open", "wine", "java",       "node",    "kill",   "taskkill", "sindarin"};
  return std::ranges::count(programs, fold_case(word)) > 0;
}

// Where the program's own name ends, if arguments plainly follow it.
std::size_t end_of_program(std::string_view text) {
  constexpr std::size_t nowhere_in_it = std::string_view::npos;
  if (text.size() > Fix::longest_line) return nowhere_in_it;
  const std::size_t first_space = text.find(' ');
  const bool has_folder = text.substr(0, first_space).find_first_of("/\\") != nowhere_in_it;
  for (std::size_t space = first_space; space != nowhere_in_it; space = text.find(' ', space + 1)) {
    const std::string_view rest = text.substr(space + 1);
    if (trim(rest).empty()) break;
    const bool is_flag = rest.size() > 1 && (rest[0] == '-' || rest[0] == '/') && rest[1] != ' ';
    // Otherwise the space may be in the name of a folder, or of the program itself.
    const bool ends_path =
        !has_program_ending(rest) &&
        (has_folder ? rest : rest.substr(0, rest.find(' '))).find_first_of("/\\", 1) == nowhere_in_it;
    if (has_program_ending(text.substr(0, space)) && (is_flag || !has_program_ending(rest))) return space;
    if (is_flag && ends_path) return has_folder ? space : first_space;
  }
  const bool is_known = first_space != nowhere_in_it && is_well_known_program(text.substr(0, first_space)) &&
                        !trim(text.substr(first_space)).empty() && !has_program_ending(text);
  return is_known ? first_space : nowhere_in_it;
}

}  // namespace

bool seems_command_line(std::string_view text) {
  return end_of_program(text) != std::string_view::npos;
}

std::string as_separate_arguments(std::string_view line) {
  if (line.find_first_of("\"'|<>*&;$~%") != std::string_view::npos) return {};
  std::string arguments;
  for (std::size_t end = end_of_program(line); !line.empty(); end = line.find(' ')) {
    add_to_list(arguments, in_double_quotes(line.substr(0, end)));
    line = trim(line.substr(std::min(end, line.size())));
  }
  return arguments;
}

}  // namespace sindarin
