#include "base/files/files.hpp"
#include "base/text/text.hpp"
#include "bundle/bundle_source.hpp"
#include "runtime/storage/state_listing.hpp"
#include "sindarin/messages.hpp"
#include "subcommands.hpp"
#include "terminal/flags.hpp"
#include "terminal/messages.hpp"

namespace sindarin::app {

Status state_command(Arguments arguments, const Console& console) {
  namespace fs = std::filesystem;
  bool reset = false;
  const Flag reset_flag{"--reset", {}, {}, [&reset](const std::string&) { reset = true; }};
  const std::vector<std::string> files = parse_flags(arguments, {&reset_flag, 1}, FlagPlace::Anywhere);
  if (files.empty()) throw Failure(msg::no_script_given(), msg::see_usage("sindarin"));
  if (files.size() > 1) throw Failure(msg::unexpected_argument(in_quotes(files[1])), msg::see_usage("sindarin"));

  std::error_code ignored;
  const SharedFiles source = bundle::disk_with_bundles();
  const fs::path given = link_followed(files[0]);
  source->prepare_state_of(given);
  const fs::path path = given.extension() == ".state" ? given : source->state_path_of(given);
  std::string listing;
  if (fs::exists(path, ignored)) {
    const StateFile file(path, reset ? StateFile::Access::Own : StateFile::Access::Look);
    if (reset) file.clear();
    for (const StoredVariable& variable : file.read()) {
      if (const std::string line = describe(variable, file); !line.empty()) listing += line + "\n";
    }
  } else {
    [[maybe_unused]] const auto readable = source->open(given);  // A misspelt name is an error.
  }
  if (listing.empty() && !reset) console.note(msg::nothing_stored(in_quotes(files[0])));
  Console::write(listing);
  return Status::Success;
}

}  // namespace sindarin::app
