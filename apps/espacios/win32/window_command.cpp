// A program on Windows has either a console or windows. So espacios.com, which a terminal prefers, has the commands,
// and starts espacios.exe for the window.
#include "espacios/command_line/commands.hpp"
#include "espacios/notation.hpp"
#include "system/files/program_file.hpp"
#include "system/win32/programs/program.hpp"

namespace sindarin::espacios {

Status window_command(Arguments arguments, const Console& /*console*/) {
  // Only the window knows its themes.
  parse(arguments, {flag_with_value("--deal", parse_deal_number), flag_with_value("--rules", parse_rules),
                    flag_with_value("--theme", [](const std::string&) {})});
  std::vector<std::string> words = {system::this_program_file().replace_extension(".exe").string()};
  words.insert(words.end(), arguments.begin(), arguments.end());
  win32::start({.invocation = {.words = words}});
  return Status::Success;
}

}  // namespace sindarin::espacios
