#include "language/script_path.hpp"

#include <algorithm>
#include <vector>

#include "base/failure.hpp"
#include "base/files/files.hpp"
#include "base/text/text.hpp"
#include "language/messages.hpp"

namespace sindarin {
namespace {

namespace fs = std::filesystem;

std::string in_other_case(const std::string& name) {
  std::u32string letters = to_utf32(name);
  for (char32_t& letter : letters) letter = letter == upper_case(letter) ? lower_case(letter) : upper_case(letter);
  return to_utf8(letters);
}

// By the spelling that it has on the disk, so that one file has one name even where the disk ignores case.
std::optional<fs::path> find_entry(const FileSource& files, const fs::path& folder, const fs::path& name) {
  const bool exists = files.has(folder / name);
  const std::string other = in_other_case(name.string());
  if (exists && (other == name.string() || !files.has(folder / other))) return folder / name;

  const std::string wanted = fold_case(name.string());
  std::vector<fs::path> matches;
  for (const fs::path& found : files.names_in(folder)) {
    if (found == name) return folder / name;
    if (fold_case(found.string()) == wanted) matches.push_back(folder / found);
  }
  if (matches.empty()) return exists ? std::optional(folder / name) : std::nullopt;
  if (matches.size() == 1) return matches.front();
  std::ranges::sort(matches);
  throw Failure(msg::several_files_match(in_quotes(matches[0].string()), in_quotes(matches[1].string())));
}

std::optional<fs::path> follow(const FileSource& files, const fs::path& folder, const fs::path& path) {
  if (is_network_path(path) && files.has(path)) return path;
  std::optional<fs::path> reached = path.has_root_path() ? path.root_path() : folder;
  for (const fs::path& name : path.relative_path()) {
    reached = find_entry(files, *reached, name);
    if (!reached) break;
  }
  return reached;
}

}  // namespace

std::optional<fs::path> find_script(const FileSource& files, const fs::path& folder, std::string written) {
  constexpr std::size_t longest_path = 32'767;
  if (written.empty() || written.size() > longest_path || written.find('\0') != std::string::npos) return std::nullopt;
  if (std::optional<fs::path> moved = files.moved_file(folder, written)) return moved;
  std::ranges::replace(written, '\\', '/');
  if (std::optional<fs::path> found = follow(files, folder, written)) return found;

  const std::string bare_name = written.substr(written.find_last_of("/:") + 1);
  return bare_name.empty() ? std::nullopt : find_entry(files, folder, bare_name);
}

}  // namespace sindarin
