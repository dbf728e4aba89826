#include <array>
#include <cstdio>

#include "base/text/text.hpp"
#include "desktop/driver.hpp"
#include "sindarin/messages.hpp"
#include "subcommands.hpp"
#include "terminal/flags.hpp"

namespace sindarin::app {
namespace {

// In either language.
bool reads_yes() {
  std::array<char, 16> line{};
  if (std::fgets(line.data(), line.size(), stdin) == nullptr) return false;
  const std::string answer = fold_case(trim(line.data()));
  return answer == "y" || answer == "yes" || answer == "s" || answer == "si" || answer == "sí";
}

}  // namespace

Status setup_command(Arguments arguments, const Console& console) {
  Setup::Way way = Setup::Way::Install;
  bool is_agreed = false;
  const std::array<Flag, 2> flags = {{{"--remove", {}, {}, [&](const std::string&) { way = Setup::Way::Remove; }},
                                      {"--yes", {}, {}, [&](const std::string&) { is_agreed = true; }}}};
  const std::vector<std::string> operands = parse_flags(arguments, flags, FlagPlace::Anywhere);
  if (!operands.empty())
    throw Failure(msg::unexpected_argument(in_quotes(operands.front())), msg::see_usage("sindarin"));
  const auto say = [&](const Message& text, const char* end) { Console::write(text.in(console.language()) + end); };

  const std::optional<Setup> setup = choose_desktop()->plan_setup(way);
  if (!setup) {
    say(way == Setup::Way::Install ? msg::nothing_to_set_up() : msg::nothing_to_remove(), "\n");
    return Status::Success;
  }
  for (const Message& paragraph : setup->explanation) say(paragraph, "\n\n");
  if (!is_agreed) say(msg::go_ahead(), " ");
  if (!is_agreed && !reads_yes()) {
    say(msg::nothing_changed(), "\n");
    return Status::Failed;
  }
  say(setup->carry_out(), "\n");
  return Status::Success;
}

}  // namespace sindarin::app
