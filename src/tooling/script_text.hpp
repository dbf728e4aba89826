#pragma once

#include <map>
#include <string>

#include "language/library.hpp"

namespace sindarin {

// A script as it stands in the editor, with the unsaved text of the other open files.
struct ScriptText {
  std::string name;
  std::string path;  // Empty if it has no file.
  std::string text;
  std::map<std::string, std::string> unsaved;  // By path.

  // Throws a Failure if it is not text.
  Script& add_to(Library& library) const {
    for (const auto& [other, other_text] : unsaved) library.overlay(other, other_text);
    if (path.empty()) return library.add(text, name);
    library.overlay(path, text);
    return library.open(path);
  }
};

}  // namespace sindarin
