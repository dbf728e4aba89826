#include "system/terminal.hpp"

#include <fcntl.h>
#include <io.h>
#include <cstdio>

#include "base/environment.hpp"
#include "base/failure.hpp"
#include "base/files/messages.hpp"
#include "system/messages.hpp"
#include "system/win32/command_line.hpp"
#include "system/win32/process/console_stop.hpp"
#include "system/win32/process/messages.hpp"

namespace sindarin::system {

std::vector<std::string> start_process(int /*count*/, char** /*arguments*/) {
  // The manifest asks for it, so that the C library takes any path.
  if (GetACP() != CP_UTF8) throw Failure(msg::windows_too_old());
  win32::exit_on_console_events();
  _setmode(_fileno(stdin), _O_BINARY);
  return win32::own_arguments();
}

Language users_language() {
  if (!environment_variable("LC_ALL").empty() || !environment_variable("LANG").empty())
    return language_of_environment();
  return PRIMARYLANGID(GetUserDefaultUILanguage()) == LANG_SPANISH ? Language::Spanish : Language::English;
}

bool errors_go_to_a_terminal() {
  HANDLE errors = GetStdHandle(STD_ERROR_HANDLE);
  DWORD mode = 0;
  return GetConsoleMode(errors, &mode) != 0 && SetConsoleMode(errors, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

void write_output(std::string_view text) {
  if (const DWORD error = win32::write_all(GetStdHandle(STD_OUTPUT_HANDLE), text))
    throw Failure(msg::cannot_write(msg::standard_output(), win32::describe_error(error)));
}

void write_errors(std::string_view text) {
  win32::write_all(GetStdHandle(STD_ERROR_HANDLE), text);
}

}  // namespace sindarin::system
