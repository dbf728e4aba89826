#pragma once

#include <utility>

#include "support/files.hpp"

namespace sindarin::test {

struct CodeBlock {
  std::string kind;
  std::string text;
};

// Those of a page of the manual.
inline std::vector<CodeBlock> code_blocks(const std::filesystem::path& page) {
  std::vector<CodeBlock> blocks;
  bool inside = false;
  for (const std::string& line : lines_of(read_file(page))) {
    if (line.starts_with("```")) {
      if (!std::exchange(inside, !inside)) blocks.push_back({.kind = line.substr(3)});
    } else if (inside) {
      blocks.back().text += line + "\n";
    }
  }
  return blocks;
}

}  // namespace sindarin::test
