// Writing a row that a spreadsheet shows as it is, and runs nothing of.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace sindarin {

// A cell that would be a formula gets an apostrophe in front.
std::string csv_row(std::span<const std::string> cells, char separator);
// The reverse, for one cell.
std::string_view without_formula_guard(std::string_view cell);

}  // namespace sindarin
