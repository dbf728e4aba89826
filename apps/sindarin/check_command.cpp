#include <algorithm>
#include <iterator>

#include "base/diagnostics/json.hpp"
#include "runtime/builtins/all_builtins.hpp"
#include "runtime/rooms/room_host.hpp"
#include "sindarin/messages.hpp"
#include "subcommands.hpp"
#include "terminal/flags.hpp"
#include "terminal/messages.hpp"

namespace sindarin::app {

Status check_command(Arguments arguments, const Console& console) {
  bool json = false;
  const Flag json_flag{"--json", {}, msg::flag_json(), [&json](const std::string&) { json = true; }};
  const std::vector<std::string> files = parse_flags(arguments, {&json_flag, 1}, FlagPlace::Anywhere);
  if (files.empty()) throw Failure(msg::no_script_given(), msg::see_usage("sindarin"));

  Library library = make_library();
  std::vector<Diagnostic> diagnostics;
  for (const std::string& file : files) {
    try {
      std::ranges::move(wired::is_room_path(file) ? check_room_file(file, library.text_of(file))
                                                  : library.check(open_script(library, file)),
                        std::back_inserter(diagnostics));
    } catch (const Failure& failure) {
      diagnostics.push_back(to_diagnostic(failure, {.file = file}));
    }
  }
  if (json) {
    Console::write(json_diagnostics(diagnostics, console.language()));
  } else {
    for (const Diagnostic& diagnostic : diagnostics) console.report(diagnostic);
  }
  return has_errors(diagnostics) ? Status::Rejected : Status::Success;
}

}  // namespace sindarin::app
