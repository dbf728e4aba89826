#include "runtime/timeline/trace_recognition.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "base/files/files.hpp"

namespace sindarin {
namespace {

// What may follow the time and a space. # is a number, @ a name, which may have quoted parts, and * anything.
// clang-format off
constexpr auto trace_line_forms = std::to_array<std::string_view>({
    "move # #", "moveby # #", "keydown @", "keyup @", "erase #", "beep", "end",
    "press left", "press right", "press middle", "release left", "release right", "release middle",
    "scroll up", "scroll down", "scroll left", "scroll right",
    "type \"*", "paste \"*", "print \"*", "run \"*", "launch \"*", "write \"*", "ask \"*", "set_clipboard \"*",
    "status \"*", "highlight # # # #", "notify \"*", "play \"*", "confirm \"*", "choose \"*",
    "activate \"*", "move_window \"*", "close_window \"*", "maximize \"*", "minimize \"*", "restore \"*",
    "fire @", "fire @ user=*", "fire @ furni=*", "unmet @ (*", "var @ # -> # (*", "give @ #", "remove @", "skip @ (*",
    "signal @", "message \"*", "message @ \"*", "call @", "log \"*", "kick @",
    "moved @ # #", "placed @ # #", "taken @ # #", "hit @ @"});
// clang-format on

std::size_t length_of_name(std::string_view text) {
  std::size_t length = 0;
  for (bool is_quoted = false; length < text.size() && (is_quoted || text[length] != ' '); ++length) {
    if (text[length] == '"') is_quoted = !is_quoted;
    if (text[length] == '\\' && is_quoted) ++length;
  }
  return std::min(length, text.size());
}

bool has_form(std::string_view text, std::string_view form) {
  for (const char wanted : form) {
    if (wanted == '*') return !text.empty();
    std::size_t length = text.starts_with(wanted) ? 1 : 0;
    if (wanted == '#') length = std::min(text.find_first_not_of("-0123456789"), text.size());
    if (wanted == '@') length = length_of_name(text);
    if (length == 0) return false;
    text.remove_prefix(length);
  }
  return text.empty();
}

bool is_trace_line(std::string_view line) {
  if (!has_form(line, "# *")) return false;
  const std::string_view event = line.substr(line.find(' ') + 1);
  return std::ranges::any_of(trace_line_forms, [event](std::string_view form) { return has_form(event, form); });
}

}  // namespace

bool is_trace_or_empty(const std::filesystem::path& path) {
  constexpr std::size_t part_size = std::size_t{1} << 16U;
  constexpr std::size_t most_kept_of_a_line = 4096;
  const File file = open_to_read(path);
  std::string line;
  bool has_lines = false;
  for (std::string part; !(part = read_bytes(file.get(), path.string(), part_size)).empty();) {
    for (const char byte : part) {
      if (byte == '\n') {
        if (!is_trace_line(line)) return false;
        has_lines = true;
        line.clear();
      } else if (line.size() < most_kept_of_a_line) {
        line += byte;
      }
    }
    if (line.size() == most_kept_of_a_line && !is_trace_line(line)) return false;
  }
  return line.empty() || is_trace_line(line) || (has_lines && (has_form(line, "#") || has_form(line + "x", "# *")));
}

}  // namespace sindarin
