// Where a name is declared and where it is used, in a script or a room and in the files that it is tied to.
// Each question is about the name that touches an offset, in bytes, of a checked text. None of them writes a file.
#pragma once

#include "tooling/assist/checked_text.hpp"

namespace sindarin::assist {

// A piece of one line of a file, as the editor has it if it is open, and else as it is saved.
struct Spot {
  // As the ScriptText spells it, if it is that text or one of its unsaved ones. Empty for a text that has no file.
  std::string file;
  Span span;  // In bytes of that file's text, decoded and with "\n" line ends.
  // The same as editors count: from 0, and in UTF-16 units.
  std::uint32_t line = 0;
  std::uint32_t column = 0;
  std::uint32_t length = 0;
  bool is_declaration = false;
};

// Folders whose scripts may include or call the text, at any depth. nearby_scripts.hpp says where else they are
// looked for.
using WorkFolders = std::vector<std::string>;

// Of a path after `include` or `call`, or in `room_open`, it is the start of that file.
std::optional<Spot> definition_at(const CheckedText& text, std::uint32_t offset, const WorkFolders& folders = {});
// With the declaration, by file and then in order. Empty if it is no name that a script or a room declares.
std::vector<Spot> references_at(const CheckedText& text, std::uint32_t offset, const WorkFolders& folders = {});

}  // namespace sindarin::assist
