#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/text/csv.hpp"

namespace sindarin {

// Texts without an allocation each, since another thread can make no String.
struct Pieces {
  std::string text;
  std::vector<std::uint32_t> ends;  // One byte lies between a piece and the next.
  // These two are for the cells of whole rows.
  CsvTable table;
  std::vector<std::uint32_t> lines;

  void add(std::string_view piece) {
    ends.push_back(static_cast<std::uint32_t>(text.append(piece).size()));
    text += '\n';
  }
  std::string_view operator[](std::size_t index) const {
    const std::size_t start = index == 0 ? 0 : ends[index - 1] + 1;
    return std::string_view(text).substr(start, ends[index] - start);
  }
};

}  // namespace sindarin
