#include "language/script_path.hpp"

#include <algorithm>
#include <vector>

#include "base/catalogue/files.hpp"
#include "base/failure.hpp"
#include "base/text.hpp"

namespace sindarin {
namespace {

namespace fs = std::filesystem;

std::optional<fs::path> find_entry(const fs::path& folder, const fs::path& name) {
  std::error_code error;
  if (fs::exists(folder / name, error)) return folder / name;

  const std::string wanted = fold_case(name.string());
  std::vector<fs::path> matches;
  for (fs::directory_iterator entry(folder.empty() ? "." : folder, error); !error && entry != fs::directory_iterator();
       entry.increment(error)) {
    const fs::path found = entry->path().filename();
    if (fold_case(found.string()) == wanted) matches.push_back(folder / found);
  }
  if (matches.empty()) return std::nullopt;
  if (matches.size() == 1) return matches.front();
  std::ranges::sort(matches);
  throw Failure(msg::several_files_match(in_quotes(matches[0].string()), in_quotes(matches[1].string())));
}

std::optional<fs::path> follow(const fs::path& folder, const fs::path& path) {
  std::optional<fs::path> reached = path.has_root_path() ? path.root_path() : folder;
  for (const fs::path& name : path.relative_path()) {
    reached = find_entry(*reached, name);
    if (!reached) break;
  }
  return reached;
}

}  // namespace

std::optional<fs::path> find_script(const fs::path& folder, std::string written) {
  constexpr std::size_t longest_path = 32'767;
  if (written.empty() || written.size() > longest_path || written.find('\0') != std::string::npos) return std::nullopt;
  std::ranges::replace(written, '\\', '/');
  if (std::optional<fs::path> found = follow(folder, written)) return found;

  const std::string bare_name = written.substr(written.find_last_of("/:") + 1);
  return bare_name.empty() ? std::nullopt : find_entry(folder, bare_name);
}

}  // namespace sindarin
