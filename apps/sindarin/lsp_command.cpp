#include "base/files/files.hpp"
#include "subcommands.hpp"
#include "terminal/flags.hpp"
#include "terminal/messages.hpp"
#include "tooling/server/server.hpp"

namespace sindarin::app {

Status lsp_command(Arguments arguments, const Console& console) {
  // Editors pass it to any server. There is no other way to talk.
  const Flag stdio_flag{"--stdio", {}, {}, [](const std::string&) {}};
  const std::vector<std::string> rest = parse_flags(arguments, {&stdio_flag, 1}, FlagPlace::Anywhere);
  if (!rest.empty()) throw Failure(msg::unexpected_argument(in_quotes(rest.front())), msg::see_usage("sindarin"));
  const server::Channel channel{.read = [](std::size_t most) { return read_bytes(stdin, "<stdin>", most); },
                                .write = Console::write};
  return server::serve(channel, console.language(), SINDARIN_VERSION) ? Status::Success : Status::Failed;
}

}  // namespace sindarin::app
