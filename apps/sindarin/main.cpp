#include <algorithm>
#include <array>
#include <filesystem>
#include <new>

#include "base/diagnostics/nearest_word.hpp"
#include "base/text/text.hpp"
#include "desktop/driver.hpp"
#include "desktop/unavailable.hpp"
#include "runtime/messages.hpp"
#include "sindarin/giving/giving.hpp"
#include "sindarin/messages.hpp"
#include "subcommands.hpp"
#include "system/terminal.hpp"
#include "terminal/flags.hpp"

namespace sindarin::app {
namespace {

Status version_command(Arguments /*arguments*/, const Console& /*console*/) {
  Console::write("sindarin " SINDARIN_VERSION "\n");
  return Status::Success;
}

struct Subcommand {
  std::string_view name;
  Status (*run)(Arguments, const Console&);
};

constexpr auto subcommands = std::to_array<Subcommand>({
    {"run", run_command},
    {"check", check_command},
    {"test", test_command},
    {"fmt", fmt_command},
    {"state", state_command},
    {"panel", panel_command},
    {"export", export_command},
    {"help", help_command},
    {"pick", pick_command},
    {"record", record_command},
    {"doctor", doctor_command},
    {"setup", setup_command},
    {"lsp", lsp_command},
    {"--version", version_command},
});

// A first word that is neither a subcommand nor a file is more often a slip than a missing script.
void refuse_misspelt_subcommand(const std::string& word) {
  std::error_code ignored;
  const bool is_flag_or_path = word.starts_with('-') || word.find_first_of(R"(./\)") != std::string::npos;
  if (is_flag_or_path || std::filesystem::exists(word, ignored)) return;
  NearestWord nearest(word);
  for (const std::string& file : {word + ".sdr", word + ".sdz"}) {
    if (std::filesystem::exists(file, ignored)) nearest.consider(word, file);
  }
  for (const Subcommand& subcommand : subcommands) nearest.consider(subcommand.name);
  if (!nearest.word().empty()) throw Failure(msg::neither_command_nor_file(in_quotes(word)), nearest.hint());
}

Status dispatch(Arguments arguments, const Console& console) {
  try {
    if (arguments.empty()) return run_command(arguments, console);
    const auto* subcommand = std::ranges::find(subcommands, arguments.front(), &Subcommand::name);
    if (subcommand != subcommands.end()) return subcommand->run(arguments.subspan(1), console);
    refuse_misspelt_subcommand(arguments.front());
    return run_command(arguments, console);
  } catch (const HelpWanted&) {
    return help_command({}, console);
  }
}

Status run_program(int count, char** arguments) {
  const Console console;
  try {
    return dispatch(system::start_process(count, arguments), console);
  } catch (const DesktopUnavailable& failure) {
    console.report(to_diagnostic(failure));
    return Status::NoDesktop;
  } catch (const Failure& failure) {
    console.report(to_diagnostic(failure));
  } catch (const std::bad_alloc&) {
    console.report({.message = msg::out_of_memory()});
  }
  return Status::Rejected;
}

}  // namespace

bool is_subcommand(std::string_view name) {
  return std::ranges::count(subcommands, name, &Subcommand::name) > 0;
}

}  // namespace sindarin::app

int main(int argc, char** argv) {
  sindarin::be_helper_if_asked(argc, argv);
  return static_cast<int>(sindarin::app::run_program(argc, argv));
}
