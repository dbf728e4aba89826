// Giving something another name wherever it is used. These only say what to change, and write no file.
#pragma once

#include "tooling/assist/navigation.hpp"

namespace sindarin::assist {

struct Renaming {
  std::vector<Spot> spots;  // Each is to become the new name. By file, and then in order.
  // Whole sentences on what the change of text cannot take along, such as a value that is stored under the old name.
  // The user should see them, and be able to back out. Mostly empty.
  Message caution;
};

// The name that touches that offset, in the text itself. Throws a Failure that says why, if there is none to rename.
Spot name_to_rename(const CheckedText& text, std::uint32_t offset, const WorkFolders& folders = {});
// It has been tried. Throws a Failure if the new name is no name, would bring an error, or would change what any name
// means.
Renaming rename_at(const CheckedText& text, std::uint32_t offset, const std::string& new_name,
                   const WorkFolders& folders = {});

}  // namespace sindarin::assist
