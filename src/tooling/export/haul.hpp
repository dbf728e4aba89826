// The files of a macro, once they are gathered and before they have their places in a bundle.
#pragma once

#include <filesystem>
#include <set>
#include <string>
#include <vector>

#include "base/diagnostics/diagnostic.hpp"
#include "bundle/contents.hpp"

namespace sindarin {

struct Haul {
  struct File {
    std::filesystem::path place;  // Absolute, with no "..".
    // The folder that it keeps its path from, if it cannot keep its path from the main script.
    std::filesystem::path anchor;
    // Whether a relative path leads to it, so that a computed one may too.
    bool is_relative = true;
    bundle::Entry entry;  // Without its name.
  };

  // One of the files has these words for another.
  struct Mention {
    std::size_t by = 0;
    std::string written;
    std::size_t of = 0;
  };

  std::vector<File> files;  // The main script is the first.
  std::vector<Mention> mentions;
  // On the disk: those that were read, and those that the macro uses but were left out.
  std::set<std::filesystem::path> inputs;
  std::vector<Diagnostic> remarks;
  bool needs_tesseract = false;
};

}  // namespace sindarin
