#include "system/programs/autostart.hpp"

#include <filesystem>
#include <fstream>

#include "base/failure.hpp"
#include "base/files/messages.hpp"
#include "base/text/text.hpp"
#include "system/files/writing.hpp"
#include "system/posix/user_folders.hpp"

namespace sindarin::system {
namespace {

std::filesystem::path autostart_file(const std::string& id) {
  return posix::config_folder() / "autostart" / (id + ".desktop");
}

std::string as_entry_value(std::string_view text) {
  constexpr std::string_view special = "\\\n\t\r";
  std::string value;
  for (const char byte : text) {
    if (const std::size_t at = special.find(byte); at != std::string_view::npos) {
      value += {'\\', std::string_view("\\ntr")[at]};
    } else {
      value += byte;
    }
  }
  return value;
}

std::string as_exec_word(std::string_view text) {
  std::string word = "\"";
  for (const char byte : text) {
    if (byte == '"' || byte == '`' || byte == '$' || byte == '\\') word += '\\';
    if (byte == '%') word += '%';
    word += byte;
  }
  return word + '"';
}

std::string exec_line(std::vector<std::string> command) {
  // A program's path may hold no "=", and desktops look for it before they turn "%%" into "%".
  if (command.front().find_first_of("=%") != std::string::npos)
    command.insert(command.begin(), {"/bin/sh", "-c", R"(exec "$0" "$@")"});
  std::string line;
  for (const std::string& word : command) add_to_list(line, as_exec_word(word), " ");
  return as_entry_value(line);
}

void require_autostart_done(const std::error_code& error, const std::filesystem::path& path) {
  if (error) throw Failure(msg::cannot_write(in_quotes(path.string()), describe_system_error(error.value())));
}

}  // namespace

bool has_autostart(const std::string& id) {
  std::ifstream file(autostart_file(id));
  for (std::string line; std::getline(file, line);) {
    if (line == "Hidden=true" || line == "X-GNOME-Autostart-enabled=false") return false;
  }
  return file.is_open();
}

void add_autostart(const AutostartEntry& entry) {
  const std::filesystem::path file = autostart_file(entry.id);
  std::error_code error;
  std::filesystem::create_directories(file.parent_path(), error);
  require_autostart_done(error, file.parent_path());
  replace_file(file, "[Desktop Entry]\nType=Application\nName=" + as_entry_value(entry.title) +
                         "\nIcon=sindarin-studio\nExec=" + exec_line(entry.command) + "\n");
}

void remove_autostart(const std::string& id) {
  std::error_code error;
  std::filesystem::remove(autostart_file(id), error);
  require_autostart_done(error, autostart_file(id));
}

}  // namespace sindarin::system
