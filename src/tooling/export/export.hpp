// Making one file of a macro, to give away.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "language/library.hpp"

namespace sindarin {

struct ExportOrder {
  // NAME.sdz is a bundle. NAME and system::program_extension() is a program.
  std::filesystem::path output;
  // Files and folders, as the user named them.
  std::vector<std::filesystem::path> added;
};

struct Exported {
  // By their names in the bundle, with the main script first.
  std::vector<std::string> files;
  // Warnings of computed paths and missing files, and notes of what was left out.
  std::vector<Diagnostic> remarks;
  std::uintmax_t bytes = 0;
};

// The script must have a file, but the library's overlays count. Throws a ScriptRejected if the macro has errors, or
// another Failure; nothing has been written then. A program for Windows takes a few seconds.
Exported export_macro(Library& library, Script& script, const ExportOrder& order);

}  // namespace sindarin
