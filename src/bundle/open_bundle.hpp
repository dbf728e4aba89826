#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "bundle/contents.hpp"

namespace sindarin::bundle {

// A bundle's files as a tree, in which case is ignored. It never changes.
class OpenBundle {
 public:
  explicit OpenBundle(Contents contents);
  OpenBundle(const OpenBundle&) = delete;
  OpenBundle& operator=(const OpenBundle&) = delete;

  [[nodiscard]] const Contents& contents() const { return contents_; }
  // These two give null if there is none.
  [[nodiscard]] const Entry* find(std::string_view name) const;
  [[nodiscard]] const Entry* moved(std::string_view folder, std::string_view written) const;
  [[nodiscard]] bool has_folder(std::string_view name) const;
  [[nodiscard]] std::vector<std::string> names_in(std::string_view folder) const;

  // Where it would be from the folder that the bundle is in, which stands in for the main script's.
  [[nodiscard]] std::filesystem::path place_beside(std::string_view name) const;
  // What follows the bundle's own name in that of a script's `.state` file.
  [[nodiscard]] std::string state_suffix(const Entry& script) const;

 private:
  Contents contents_;
  std::map<std::string, const Entry*> entries_;  // By folded names, as are the moves' folders.
  std::map<std::pair<std::string, std::string>, const Entry*> moves_;
};

}  // namespace sindarin::bundle
