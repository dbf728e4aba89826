#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace sindarin {

// Gives each cell below a heading, in the text of a CSV file. The separator is a comma, a semicolon or a tab, whichever
// divides the row of headings; if none does, there is one column. Rows above that one, and empty rows, are passed
// over. Throws a Failure, which names the file, at anything that could mean two things.
void for_each_in_column(std::string_view text, std::string_view heading, const std::string& file,
                        const std::function<void(std::string_view)>& take);

}  // namespace sindarin
