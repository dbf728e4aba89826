#include "tooling/assist/nearby_scripts.hpp"

#include "base/files/files.hpp"
#include "base/files/source_file.hpp"
#include "base/text/text.hpp"
#include "tooling/assist/mentions.hpp"

namespace sindarin::assist {

namespace fs = std::filesystem;

namespace {

// The paths after `include` and `call`, and in `room_open`.
std::vector<LiteralCall> paths_written_in(const Source& source) {
  std::vector<LiteralCall> paths;
  FaultList ignored(Severity::Error);
  Lexer lexer(source.main_file(), ignored);
  Token before;
  for (Token token = lexer.next(); token.kind != TokenKind::EndOfFile; token = lexer.next()) {
    if (token.kind == TokenKind::Text && (before.keyword == Keyword::Include || before.keyword == Keyword::Call ||
                                          folds_to(source.text(before.span), "room_open")))
      paths.push_back({.path = text_of_literal(source.text(token.span)), .span = token.span});
    if (token.kind != TokenKind::OpenParen) before = token;
  }
  return paths;
}

// The folders in it belong to all sorts of programs.
bool is_temporary_folder(const fs::path& folder) {
  std::error_code ignored;
  return fs::equivalent(folder, fs::temp_directory_path(ignored), ignored);
}

}  // namespace

bool is_script_path(const fs::path& path) {
  return fold_case(path.extension().string()) == ".sdr";
}

NearbyScripts::NearbyScripts(Library& library, const ScriptText& text, WorkFolders folders)
    : library_(library), work_folders_(std::move(folders)) {
  open_paths_.reserve(text.unsaved.size());
  for (const auto& [path, unsaved] : text.unsaved) open_paths_.push_back(path);
  // Whoever asks has checked it already.
  if (!text.path.empty()) considered_.insert(library_.files()->real_path(text.path).string());
}

void NearbyScripts::read(std::string real_path, std::vector<fs::path>& to_consider) try {
  const Source source(real_path, decode_source(library_.bytes_of(real_path, real_path), real_path),
                      fs::path(real_path).parent_path().string());
  bytes_ += source.size();
  Candidate candidate{.path = std::move(real_path),
                      .folded_text = with_plain_spaces(fold_case(source.main_file().text))};
  for (const LiteralCall& written : paths_written_in(source)) {
    const std::optional<fs::path> file = file_meant_by(*library_.files(), source, written);
    if (file && candidate.named_files.insert(library_.files()->real_path(*file).string()).second)
      to_consider.push_back(*file);
  }
  candidates_.push_back(std::move(candidate));
} catch (const Failure&) {  // NOLINT(bugprone-empty-catch): what cannot be read as a script uses no name.
}

void NearbyScripts::consider(const fs::path& path) {
  for (std::vector<fs::path> waiting = {path}; !waiting.empty();) {
    std::string real = library_.files()->real_path(waiting.back()).string();
    waiting.pop_back();
    if (wired::is_room_path(real) || !considered_.insert(real).second) continue;
    if (considered_.size() > most_scripts || bytes_ > most_bytes) {
      is_cut_short_ = true;
      return;
    }
    read(std::move(real), waiting);
  }
}

void NearbyScripts::list(const fs::path& folder, std::vector<fs::path>& inner_folders) {
  std::error_code error;
  fs::directory_iterator entry(folder, error);
  // It may be in a bundle.
  for (const fs::path& name : error ? library_.files()->names_in(folder) : std::vector<fs::path>()) {
    if (is_script_path(name)) consider(folder / name);
  }
  for (; !error && entry != fs::directory_iterator(); entry.increment(error)) {
    if (++entries_ > most_entries) {
      is_cut_short_ = true;
      return;
    }
    std::error_code ignored;
    if (!entry->is_directory(ignored)) {
      if (is_script_path(entry->path())) consider(entry->path());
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

std::vector<std::string> NearbyScripts::leading_to(const fs::path& real_path) {
  const fs::path folder = full_path(real_path).parent_path();
  for (const std::string& path : std::exchange(open_paths_, {})) consider(path);
  look_in(folder, 0);
  look_in(folder.parent_path(), 0);
  look_in(folder, 1);
  for (const std::string& work : std::exchange(work_folders_, {})) look_in(work, SIZE_MAX);
  if (!is_temporary_folder(folder.parent_path())) look_in(folder.parent_path(), 1);

  std::vector<std::string> found;
  for (std::vector<std::string> files = {real_path.string()}; !files.empty();) {
    const std::string file = std::move(files.back());
    files.pop_back();
    const std::string name = with_plain_spaces(fold_case(fs::path(file).filename().string()));
    for (Candidate& candidate : candidates_) {
      if (candidate.is_given) continue;
      candidate.is_given =
          candidate.named_files.contains(file) || candidate.folded_text.find(name) != std::string::npos;
      if (!candidate.is_given) continue;
      found.push_back(candidate.path);
      files.push_back(candidate.path);
    }
  }
  return found;
}

std::vector<std::string> NearbyScripts::spelling(std::string_view letters) const {
  std::vector<std::string> found;
  for (const Candidate& candidate : candidates_) {
    if (candidate.folded_text.find(letters) != std::string::npos) found.push_back(candidate.path);
  }
  return found;
}

}  // namespace sindarin::assist
