#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace sindarin {

// Gives each cell below a heading, in the text of a CSV file. The separator is a comma, a semicolon or a tab, whichever
// divides the row of headings; if none does, there is one column. Rows above that one, and empty rows, are passed
// over. Throws a Failure, which names the file, at anything that could mean two things.
void for_each_in_column(std::string_view text, std::string_view heading, const std::string& file,
                        const std::function<void(std::string_view)>& take);

struct CsvTable {
  static constexpr std::size_t no_column = SIZE_MAX;

  char separator = ',';
  std::size_t width = 0;             // How many headings it has.
  std::vector<std::size_t> columns;  // For each name.
};

// The same for several columns, whose headings match the names but for case, accents, spaces and underscores. One at
// least must. Each row comes with its line, and with a cell for each name.
CsvTable for_each_row(std::string_view text, std::span<const std::string> names, const std::string& file,
                      const std::function<void(std::size_t line, std::span<const std::string_view> cells)>& take);

// What divides the cells of a file that begins with these lines. A comma, if nothing does.
char separator_of(std::string_view text);

struct CsvOutline {
  struct Column {
    std::string heading;
    std::string first_cell;
    std::string last_cell;
    bool can_be_named = false;  // Whether `for_each_in_column` would find this one by its heading.
  };
  std::size_t heading_line = 1;
  std::vector<Column> columns;
  std::size_t rows = 0;
};

// For someone who does not know the headings yet. Unless their line is given, it is a guess, to be shown to the user:
// the first that is divided like the rows below it. Throws a Failure as the above does.
CsvOutline outline_of_csv(std::string_view text, const std::string& file, std::optional<std::size_t> heading_line);

}  // namespace sindarin
