#include "base/text/csv_row.hpp"

#include <algorithm>

#include "base/text/text.hpp"

namespace sindarin {
namespace {

// Apostrophes that it already has do not count, so that taking one off is never in doubt.
bool needs_guard(std::string_view cell) {
  cell.remove_prefix(std::min(cell.find_first_not_of('\''), cell.size()));
  if (cell.starts_with('\t') || cell.starts_with('\r')) return true;
  cell = trim(cell);
  if (cell.starts_with('=') || cell.starts_with('@')) return true;
  if (!cell.starts_with('+') && !cell.starts_with('-')) return false;
  const bool is_number = cell.find_first_not_of("0123456789.,", 1) == std::string_view::npos &&
                         cell.find_first_of("0123456789") != std::string_view::npos;
  return !is_number;
}

// For any separator, since a spreadsheet may open the file with another than its own.
bool needs_quotes(std::string_view cell, char separator) {
  const bool has_decimal_comma = separator != ',' && cell.find_first_not_of("+-0123456789.,") == std::string_view::npos;
  return (!has_decimal_comma && cell.find_first_of(",;\t\"\r\n") != std::string_view::npos) ||
         with_plain_spaces(trim(cell)) != cell;
}

}  // namespace

std::string csv_row(std::span<const std::string> cells, char separator) {
  std::string row;
  for (const std::string& cell : cells) {
    if (&cell != cells.data()) row += separator;
    const std::string_view quote = needs_quotes(cell, separator) ? "\"" : "";
    row.append(quote).append(needs_guard(cell) ? "'" : "");
    for (const char byte : cell) row.append(byte == '"' ? 2 : 1, byte);
    row += quote;
  }
  return row;
}

std::string_view without_formula_guard(std::string_view cell) {
  return cell.starts_with('\'') && needs_guard(cell) ? cell.substr(1) : cell;
}

}  // namespace sindarin
