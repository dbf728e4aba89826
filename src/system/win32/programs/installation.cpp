#include "system/installation.hpp"

#include <fstream>

#include "base/failure.hpp"
#include "base/text/text.hpp"
#include "system/files/program_file.hpp"
#include "system/win32/programs/messages.hpp"
#include "system/win32/programs/program.hpp"

namespace sindarin::system {
namespace {

void require_parts(const std::vector<std::string>& parts) {
  const std::filesystem::path folder = this_program_file().parent_path();
  std::string missing;
  for (const std::string& part : parts) {
    if (std::error_code ignored; !std::filesystem::exists(folder / part, ignored)) add_to_list(missing, part);
  }
  if (!missing.empty()) throw Failure(msg::parts_missing(folder.string(), missing), msg::install_again());
}

}  // namespace

void prepare_for_qt() {
  require_parts({R"(plugins\platforms\qwindows.dll)", "qt.conf"});
}

void require_whole_installation() {
  std::vector<std::string> parts = {"sindarin-files.txt"};
  std::ifstream list(this_program_file().replace_filename(parts.front()));
  for (std::string line; std::getline(list, line);) {
    if (line.starts_with("P ")) parts.push_back(line.substr(2));
  }
  require_parts(parts);
}

}  // namespace sindarin::system
