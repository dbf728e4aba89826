// The front of a macro that is exported for Windows, which can only load Qt's DLLs from files.
#include <new>

#include "base/diagnostics/diagnostic.hpp"
#include "base/environment.hpp"
#include "base/text/text.hpp"
#include "bundle/bundle_file.hpp"
#include "bundle/cargo.hpp"
#include "bundle/messages.hpp"
#include "bundle/unpacking.hpp"
#include "launcher/messages.hpp"
#include "system/files/program_file.hpp"
#include "system/programs/handing_over.hpp"
#include "system/terminal.hpp"

namespace sindarin {
namespace {

constexpr int status_refused = 2;

// Gives the folder that the programs are in.
std::filesystem::path unpack_runtime(const std::filesystem::path& self) {
  const std::string name = in_quotes(self.filename().string());
  const std::optional<bundle::Extent> macro = bundle::find_cargo(self, bundle::Cargo::Bundle);
  const std::optional<bundle::Extent> runtime =
      macro ? bundle::find_cargo(self, bundle::Cargo::Runtime, macro->offset) : std::nullopt;
  if (!runtime) throw Failure(msg::launcher_is_empty(name), msg::get_bundle_again());
  bundle::read_bundle(self);  // A bad one is refused before anything is written.
  try {
    const std::filesystem::path local = environment_variable("LOCALAPPDATA");
    if (local.empty()) throw Failure(msg::no_local_folder());
    return bundle::unpack_once(bundle::Bytes(bundle::read_extent(self, *runtime)), local / "Sindarin" / "runtime");
  } catch (const Failure& reason) {
    throw Failure(msg::launcher_cannot_unpack(name, reason.message()), reason.hint());
  }
}

int launch(int count, char** words) {
  Diagnostic error;
  try {
    std::vector<std::string> arguments = system::start_process(count, words);
    const std::filesystem::path self = system::this_program_file();
    arguments.insert(arguments.begin(), {"--panel", self.string()});
    return system::hand_over_to(unpack_runtime(self) / "sindarin-studio.exe", arguments);
  } catch (const Failure& failure) {
    error = to_diagnostic(failure);
  } catch (const std::bad_alloc&) {
    error.message = msg::launcher_out_of_memory();
  }
  system::write_errors(render(error, system::users_language(), false));
  return status_refused;
}

}  // namespace
}  // namespace sindarin

int main(int argc, char** argv) {
  return sindarin::launch(argc, argv);
}
