#include "terminal/console.hpp"

#include "base/diagnostics/audience.hpp"
#include "base/environment.hpp"
#include "system/terminal.hpp"

namespace sindarin::app {

Console::Console(std::string_view program)
    : program_(program),
      language_(system::users_language()),
      coloured_(system::errors_go_to_a_terminal() && environment_variable("NO_COLOR").empty()) {
  address_a_terminal();
}

void Console::write(std::string_view text) {
  system::write_output(text);
}

std::string Console::render(const Diagnostic& diagnostic) const {
  return sindarin::render(diagnostic, language_, coloured_, program_);
}

void Console::report(const Diagnostic& diagnostic) const {
  system::write_errors(render(diagnostic));
}

}  // namespace sindarin::app
