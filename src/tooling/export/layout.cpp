#include "tooling/export/layout.hpp"

#include <algorithm>
#include <map>
#include <optional>

#include "base/text/text.hpp"
#include "bundle/entry_name.hpp"

namespace sindarin {
namespace {

std::optional<std::filesystem::path> path_below(const std::filesystem::path& folder,
                                                const std::filesystem::path& path) {
  std::filesystem::path relative = path.lexically_relative(folder);
  if (relative.empty() || *relative.begin() == "..") return std::nullopt;
  return relative;
}

// The lowest that holds every file to which a relative path leads. What shares only a whole disk with the script is not
// near it.
std::filesystem::path top_folder_of(const Haul& haul) {
  std::filesystem::path top = haul.files.front().place.parent_path();
  for (const Haul::File& file : haul.files) {
    std::filesystem::path folder = top;
    while (folder.has_relative_path() && !path_below(folder, file.place)) folder = folder.parent_path();
    if (file.is_relative && folder.has_relative_path()) top = folder;
  }
  return top;
}

// Keeps apart what the disk tells apart, though a bundle ignores case.
class NameRegister {
 public:
  // False if the name, or a folder on the way to it, stands for something else.
  bool claim(const std::string& name, const std::filesystem::path& place) {
    if (!bundle::is_entry_name(name) || owners_.contains(fold_case(name))) return false;
    std::vector<std::pair<std::string, std::filesystem::path>> claims;
    std::filesystem::path owner = place;
    for (std::string_view part = name; !part.empty() && part != elsewhere; part = bundle::folder_of_entry(part)) {
      const auto known = owners_.find(fold_case(part));
      if (known != owners_.end() && known->second != owner) return false;
      claims.emplace_back(fold_case(part), std::exchange(owner, owner.parent_path()));
    }
    owners_.insert(claims.begin(), claims.end());
    return true;
  }

  std::string claim_elsewhere(const Haul::File& file) {
    std::string below;
    for (const std::filesystem::path& part : path_below(file.anchor, file.place).value_or(file.place.filename()))
      add_to_list(below, bundle::made_fit_for_bundle(part.string()), "/");
    // With room for the number, so that one is sure to be found.
    if (!bundle::is_entry_name(name_elsewhere(1'000'000, below))) below = "file";
    for (std::size_t number = 1;; ++number) {
      if (std::string name = name_elsewhere(number, below); claim(name, file.place)) return name;
    }
  }

 private:
  static constexpr std::string_view elsewhere = "elsewhere";

  static std::string name_elsewhere(std::size_t number, const std::string& below) {
    return std::string(elsewhere) + "/" + std::to_string(number) + "/" + below;
  }

  // By folded names.
  std::map<std::string, std::filesystem::path> owners_ = {{std::string(bundle::manifest_name), {}},
                                                          {std::string(elsewhere), {}}};
};

bool leads_to(std::string_view folder, std::string written, const std::string& entry) {
  std::ranges::replace(written, '\\', '/');
  if (written.starts_with("./")) written.erase(0, 2);
  return fold_case(written) == fold_case(std::filesystem::path(entry).lexically_relative(folder).generic_string());
}

}  // namespace

bundle::Contents lay_out(const Haul& haul) {
  const std::filesystem::path top = top_folder_of(haul);
  NameRegister names;
  bundle::Contents contents;
  for (const Haul::File& file : haul.files) {
    bundle::Entry& entry = contents.entries.emplace_back(file.entry);
    const std::optional<std::filesystem::path> below = path_below(top, file.place);
    if (below && names.claim(below->generic_string(), file.place)) entry.name = below->generic_string();
  }
  for (std::size_t i = 0; i < haul.files.size(); ++i) {
    if (contents.entries[i].name.empty()) contents.entries[i].name = names.claim_elsewhere(haul.files[i]);
  }
  contents.main = contents.entries.front().name;

  std::set<std::pair<std::string, std::string>> noted;
  for (const auto& [by, written, of] : haul.mentions) {
    const std::string folder(bundle::folder_of_entry(contents.entries[by].name));
    if (!leads_to(folder, written, contents.entries[of].name) && noted.emplace(folder, written).second)
      contents.moves.push_back({.folder = folder, .written = written, .entry = contents.entries[of].name});
  }
  return contents;
}

}  // namespace sindarin
