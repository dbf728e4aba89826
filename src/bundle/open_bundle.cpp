#include "bundle/open_bundle.hpp"

#include <algorithm>

#include "base/text/text.hpp"
#include "bundle/entry_name.hpp"

namespace sindarin::bundle {
namespace {

std::pair<std::string, std::string> key_of_move(std::string_view folder, std::string written) {
  std::ranges::replace(written, '\\', '/');
  return {fold_case(folder), std::move(written)};
}

std::string start_of_names_in(std::string_view folder) {
  return folder.empty() ? "" : fold_case(folder) + "/";
}

// Folding may change the length of a name, but not the number of its slashes.
std::string_view without_folder(std::string_view name, std::string_view folder) {
  for (auto parts = folder.empty() ? 0 : std::ranges::count(folder, '/') + 1; parts > 0; --parts)
    name.remove_prefix(std::min(name.find('/'), name.size() - 1) + 1);
  return name;
}

}  // namespace

OpenBundle::OpenBundle(Contents contents) : contents_(std::move(contents)) {
  for (const Entry& entry : contents_.entries) entries_.emplace(fold_case(entry.name), &entry);
  for (const Move& move : contents_.moves) moves_.emplace(key_of_move(move.folder, move.written), find(move.entry));
}

const Entry* OpenBundle::find(std::string_view name) const {
  const auto found = entries_.find(fold_case(name));
  return found != entries_.end() ? found->second : nullptr;
}

const Entry* OpenBundle::moved(std::string_view folder, std::string_view written) const {
  const auto found = moves_.find(key_of_move(folder, std::string(written)));
  return found != moves_.end() ? found->second : nullptr;
}

bool OpenBundle::has_folder(std::string_view name) const {
  const std::string start = start_of_names_in(name);
  const auto first = entries_.lower_bound(start);
  return first != entries_.end() && first->first.starts_with(start);
}

std::vector<std::string> OpenBundle::names_in(std::string_view folder) const {
  const std::string start = start_of_names_in(folder);
  std::vector<std::string> names;
  for (auto entry = entries_.lower_bound(start); entry != entries_.end() && entry->first.starts_with(start); ++entry) {
    const std::string_view below = without_folder(entry->second->name, folder);
    const std::string_view name = below.substr(0, below.find('/'));
    if (names.empty() || fold_case(names.back()) != fold_case(name)) names.emplace_back(name);
  }
  return names;
}

std::filesystem::path OpenBundle::place_beside(std::string_view name) const {
  const std::string_view home = folder_of_entry(contents_.main);
  if (!name.empty() && start_of_names_in(name).starts_with(start_of_names_in(home))) name = without_folder(name, home);
  return std::filesystem::path(name).make_preferred();
}

std::string OpenBundle::state_suffix(const Entry& script) const {
  if (script.name == contents_.main) return ".state";
  // From the main script's folder, so that the name stays when a later export has another top folder.
  const std::filesystem::path home(folder_of_entry(contents_.main));
  std::string suffix = ".";
  for (const char character : std::filesystem::path(script.name).lexically_relative(home).generic_string()) {
    if (character == '+' || character == '%') suffix += '%';
    suffix += character == '/' ? '+' : character;
  }
  return suffix + ".state";
}

}  // namespace sindarin::bundle
