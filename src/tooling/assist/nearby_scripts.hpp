// The scripts that may include, call or open a file. Nothing lists them, so they are looked for: among the open texts,
// in the file's folder, in those directly inside it, in the one above it, and all through the editor's work folders.
#pragma once

#include <deque>

#include "tooling/assist/navigation.hpp"

namespace sindarin::assist {

class NearbyScripts {
 public:
  static constexpr std::size_t most_entries = 20'000;
  static constexpr std::size_t most_scripts = 2'000;
  static constexpr std::size_t most_bytes = std::size_t{64} << 20U;

  // The library must have the texts as overlays.
  NearbyScripts(Library& library, const ScriptText& text, WorkFolders folders);

  // The real paths of those that spell the file's name, or the name of one that does. Each is given only once.
  std::vector<std::string> leading_to(const std::filesystem::path& file);
  // Whether a limit has kept it from looking everywhere.
  [[nodiscard]] bool is_cut_short() const { return is_cut_short_; }

 private:
  struct Candidate {
    std::string path;
    std::string folded_text;
    bool is_given = false;
  };

  void look_in(const std::filesystem::path& folder, std::size_t levels_below);
  void list(const std::filesystem::path& folder, std::vector<std::filesystem::path>& inner_folders);
  void consider(const std::filesystem::path& path);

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
