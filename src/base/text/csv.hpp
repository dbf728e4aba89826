#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace sindarin {

// Gives each cell below a heading, in the text of a CSV file. The separator is a comma, a semicolon or a tab, whichever
// divides the row of headings; if none does, there is one column. Rows above that one, and empty rows, are passed
// over. Throws a Failure, which names the file, at anything that could mean two things.
void for_each_in_column(std::string_view text, std::string_view heading, const std::string& file,
                        const std::function<void(std::string_view)>& take);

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
