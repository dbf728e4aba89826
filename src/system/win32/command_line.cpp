#include "system/win32/command_line.hpp"

#include "base/failure.hpp"
#include "base/text/text.hpp"
#include "system/win32/api.hpp"
#include "system/win32/messages.hpp"

// It needs windows.h before it.
#include <shellapi.h>

namespace sindarin::win32 {
namespace {

// Backslashes are special only before a quote.
std::string as_argument(const std::string& text) {
  if (!text.empty() && text.find_first_of(" \t\n\v\"*?") == std::string::npos) return text;
  std::string result = "\"";
  std::size_t backslashes = 0;
  for (const char byte : text) {
    if (byte == '"') result.append(backslashes + 1, '\\');
    backslashes = byte == '\\' ? backslashes + 1 : 0;
    result += byte;
  }
  return result.append(backslashes, '\\') + '"';
}

}  // namespace

std::vector<std::string> own_arguments() {
  int count = 0;
  wchar_t** const words = CommandLineToArgvW(GetCommandLineW(), &count);
  std::vector<std::string> arguments;
  for (int i = 1; i < count; ++i) arguments.push_back(narrow(words[i]));
  LocalFree(static_cast<void*>(words));
  return arguments;
}

std::string command_line(const std::string& program, std::span<const std::string> arguments) {
  std::string line = '"' + program + '"';
  for (const std::string& argument : arguments) line += " " + as_argument(argument);
  return line;
}

std::string batch_command_line(const std::string& file, std::span<const std::string> arguments) {
  const auto refuse = [&file](const std::string& text, const std::string& characters) {
    const auto is_unsafe = [&](unsigned char byte) {
      return byte < ' ' || characters.find(static_cast<char>(byte)) != std::string::npos;
    };
    if (std::ranges::any_of(text, is_unsafe))
      throw Failure(msg::unsafe_for_batch(in_quotes(file), in_quotes(text)), msg::batch_characters(characters));
  };
  refuse(file, "%");
  std::string line = '"' + file + '"';
  for (const std::string& argument : arguments) {
    // Quotes would not do: the file may take them off, and what it then holds is read as commands again.
    refuse(argument, R"("%!^&|<>())");
    const bool is_one_word =
        !argument.empty() && is_ascii(argument) && argument.find_first_of(" ,;=") == std::string::npos;
    line += is_one_word ? " " + argument : " \"" + argument + '"';
  }
  return R"(cmd.exe /d /v:off /s /c ")" + line + '"';
}

}  // namespace sindarin::win32
