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
namespace {

// A program with windows has no console, so what it says would be lost unless it was given somewhere to write.
bool show_if_unheard(DWORD stream, std::string_view text, UINT icon) {
  const auto* image = reinterpret_cast<const char*>(GetModuleHandleW(nullptr));
  const auto* headers =
      reinterpret_cast<const IMAGE_NT_HEADERS*>(image + reinterpret_cast<const IMAGE_DOS_HEADER*>(image)->e_lfanew);
  if (headers->OptionalHeader.Subsystem != IMAGE_SUBSYSTEM_WINDOWS_GUI ||
      GetFileType(GetStdHandle(stream)) != FILE_TYPE_UNKNOWN)
    return false;
  MessageBoxW(nullptr, win32::wide(text).c_str(), L"Sindarin", icon | MB_SETFOREGROUND);
  return true;
}

}  // namespace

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

bool has_standard_input() {
  HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
  DWORD mode = 0;
  return GetConsoleMode(input, &mode) != 0 || GetFileType(input) == FILE_TYPE_PIPE ||
         GetFileType(input) == FILE_TYPE_DISK;
}

bool errors_go_to_a_terminal() {
  HANDLE errors = GetStdHandle(STD_ERROR_HANDLE);
  DWORD mode = 0;
  return GetConsoleMode(errors, &mode) != 0 && SetConsoleMode(errors, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

void write_output(std::string_view text) {
  if (show_if_unheard(STD_OUTPUT_HANDLE, text, MB_ICONINFORMATION)) return;
  if (const DWORD error = win32::write_all(GetStdHandle(STD_OUTPUT_HANDLE), text))
    throw Failure(msg::cannot_write(msg::standard_output(), win32::describe_error(error)));
}

void write_errors(std::string_view text) {
  if (!show_if_unheard(STD_ERROR_HANDLE, text, MB_ICONERROR)) win32::write_all(GetStdHandle(STD_ERROR_HANDLE), text);
}

}  // namespace sindarin::system
