// The scripts that may include, call or open a file. Nothing lists them, so they are looked for: among the open texts,
// in the file's folder and the one above it, in those directly inside either, and all through the editor's work
// folders. The files that those scripts name count too, wherever they are and whatever they are called.
#pragma once

#include <deque>

#include "tooling/assist/navigation.hpp"

namespace sindarin::assist {

// By its extension, in any case.
bool is_script_path(const std::filesystem::path& path);

class NearbyScripts {
 public:
  static constexpr std::size_t most_entries = 20'000;
  static constexpr std::size_t most_scripts = 2'000;
  static constexpr std::size_t most_bytes = std::size_t{64} << 20U;

  // The library must have the texts as overlays.
  NearbyScripts(Library& library, const ScriptText& text, WorkFolders folders);

  // The real paths of those that have a path to the file or spell its name, or do so for one that does. Each is given
  // only once, and the text itself never.
  std::vector<std::string> leading_to(const std::filesystem::path& real_path);
  // Of those that it has seen so far, the real paths of all that have these letters, which must be folded.
  [[nodiscard]] std::vector<std::string> spelling(std::string_view letters) const;
  // Whether a limit has kept it from looking everywhere.
  [[nodiscard]] bool is_cut_short() const { return is_cut_short_; }

 private:
  struct Candidate {
    std::string path;
    std::string folded_text;
    std::set<std::string> named_files;  // By their real paths, since a link may have any name.
    bool is_given = false;
  };

  void look_in(const std::filesystem::path& folder, std::size_t levels_below);
  void list(const std::filesystem::path& folder, std::vector<std::filesystem::path>& inner_folders);
  void consider(const std::filesystem::path& path);
  void read(std::string real_path, std::vector<std::filesystem::path>& to_consider);

  Library& library_;
  std::vector<std::string> open_paths_;  // These two until the first question.
  WorkFolders work_folders_;
  std::deque<Candidate> candidates_;
  std::set<std::string> considered_;
  std::map<std::filesystem::path, std::vector<std::filesystem::path>> inner_folders_;
  std::size_t entries_ = 0;
  std::size_t bytes_ = 0;
  bool is_cut_short_ = false;
};

}  // namespace sindarin::assist
