#include "tooling/assist/nearby_scripts.hpp"

#include "base/files/files.hpp"
#include "base/files/source_file.hpp"
#include "base/text/text.hpp"

namespace sindarin::assist {

namespace fs = std::filesystem;

NearbyScripts::NearbyScripts(Library& library, const ScriptText& text, WorkFolders folders)
    : library_(library), work_folders_(std::move(folders)) {
  open_paths_.reserve(text.unsaved.size());
  for (const auto& [path, unsaved] : text.unsaved) open_paths_.push_back(path);
}

void NearbyScripts::consider(const fs::path& path) {
  std::string real = library_.files()->real_path(path).string();
  if (wired::is_room_path(real) || !considered_.insert(real).second) return;
  if (candidates_.size() == most_scripts || bytes_ > most_bytes) {
    is_cut_short_ = true;
    return;
  }
  try {
    const std::string text = decode_source(library_.bytes_of(path, real), real);
    bytes_ += text.size();
    candidates_.push_back({.path = std::move(real), .folded_text = fold_case(text)});
  } catch (const Failure&) {  // NOLINT(bugprone-empty-catch): what cannot be read as a script uses no name.
  }
}

void NearbyScripts::list(const fs::path& folder, std::vector<fs::path>& inner_folders) {
  const auto is_script = [](const fs::path& path) { return fold_case(path.extension().string()) == ".sdr"; };
  std::error_code error;
  fs::directory_iterator entry(folder, error);
  // It may be in a bundle.
  for (const fs::path& name : error ? library_.files()->names_in(folder) : std::vector<fs::path>()) {
    if (is_script(name)) consider(folder / name);
  }
  for (; !error && entry != fs::directory_iterator(); entry.increment(error)) {
    if (++entries_ > most_entries) {
      is_cut_short_ = true;
      return;
    }
    std::error_code ignored;
    if (!entry->is_directory(ignored)) {
      if (is_script(entry->path())) consider(entry->path());
    } else if (!entry->is_symlink(ignored) && !entry->path().filename().string().starts_with('.')) {
      inner_folders.push_back(entry->path());
    }
  }
}

// Level by level, so that a limit cuts off what is furthest away.
void NearbyScripts::look_in(const fs::path& folder, std::size_t levels_below) {
  std::deque<std::pair<fs::path, std::size_t>> waiting = {{library_.files()->real_path(folder), 0}};
  for (; !waiting.empty() && !is_cut_short_; waiting.pop_front()) {
    const auto& [next, level] = waiting.front();
    const auto [listing, is_new] = inner_folders_.try_emplace(next);
    if (is_new) list(next, listing->second);
    if (level == levels_below) continue;
    for (const fs::path& inner : listing->second) waiting.emplace_back(inner, level + 1);
  }
}

std::vector<std::string> NearbyScripts::leading_to(const fs::path& file) {
  const fs::path folder = full_path(file).parent_path();
  for (const std::string& path : std::exchange(open_paths_, {})) consider(path);
  look_in(folder, 0);
  look_in(folder.parent_path(), 0);
  look_in(folder, 1);
  for (const std::string& work : std::exchange(work_folders_, {})) look_in(work, SIZE_MAX);

  std::vector<std::string> found;
  for (std::vector<std::string> names = {fold_case(file.filename().string())}; !names.empty();) {
    const std::string name = std::move(names.back());
    names.pop_back();
    for (Candidate& candidate : candidates_) {
      if (candidate.is_given || candidate.folded_text.find(name) == std::string::npos) continue;
      candidate.is_given = true;
      found.push_back(candidate.path);
      names.push_back(fold_case(fs::path(candidate.path).filename().string()));
    }
  }
  return found;
}

}  // namespace sindarin::assist
