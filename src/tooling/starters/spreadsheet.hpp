#pragma once

#include <optional>
#include <string>

#include "base/text/csv.hpp"

namespace sindarin::starters {

// The text of a CSV file, however it was saved. Throws a Failure, which for a workbook says how to save it as one.
std::string read_spreadsheet(const std::string& path);
// With the headings in that line, if one is given. Throws a Failure if the file is faulty or has no rows.
CsvOutline outline_with_rows(std::string_view text, const std::string& path, std::optional<std::size_t> heading_line);

}  // namespace sindarin::starters
