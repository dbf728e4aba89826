// Each takes the arguments after its name, and throws a Failure at bad usage.
#pragma once

#include "base/text/text.hpp"
#include "language/library.hpp"
#include "runtime/rooms/messages.hpp"
#include "sindarin/messages.hpp"
#include "terminal/console.hpp"
#include "wired/check/room.hpp"

namespace sindarin::app {

Status run_command(Arguments arguments, const Console& console);
Status check_command(Arguments arguments, const Console& console);
Status help_command(Arguments arguments, const Console& console);
Status test_command(Arguments arguments, const Console& console);
Status fmt_command(Arguments arguments, const Console& console);
Status state_command(Arguments arguments, const Console& console);
Status pick_command(Arguments arguments, const Console& console);
Status record_command(Arguments arguments, const Console& console);
Status doctor_command(Arguments arguments, const Console& console);
Status setup_command(Arguments arguments, const Console& console);
Status lsp_command(Arguments arguments, const Console& console);
bool is_subcommand(std::string_view name);

// A script as the command line names it: "-" is standard input.
inline Script& open_script(Library& library, const std::string& file) {
  if (wired::is_room_path(file)) throw Failure(msg::room_is_no_script(in_quotes(file)), msg::open_a_room());
  return file == "-" ? library.read(stdin, "<stdin>") : library.open(file);
}

}  // namespace sindarin::app
