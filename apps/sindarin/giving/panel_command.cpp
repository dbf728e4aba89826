#include "bundle/bundle_source.hpp"
#include "sindarin/giving/giving.hpp"
#include "sindarin/giving/one_macro.hpp"
#include "system/files/program_file.hpp"
#include "system/programs/handing_over.hpp"
#include "terminal/flags.hpp"

namespace sindarin::app {

Status panel_command(Arguments arguments, const Console& /*console*/) {
  const std::vector<std::string> operands = parse_flags(arguments, {}, FlagPlace::Anywhere);
  const std::string& file = the_one_macro(operands);
  // A misspelt name or a bad bundle is told here, where it was typed.
  [[maybe_unused]] const auto readable = bundle::disk_with_bundles()->open(file);

  const std::filesystem::path studio = system::program_beside_this("sindarin-studio");
  if (std::error_code ignored; !std::filesystem::exists(studio, ignored))
    throw Failure(msg::panel_needs_studio(in_quotes(studio.string())), msg::install_studio_or_run());
  return static_cast<Status>(system::hand_over_to(studio, {"--panel", file.starts_with('-') ? "./" + file : file}));
}

}  // namespace sindarin::app
