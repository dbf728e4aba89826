// From the rows of a spreadsheet to records. Each throws a Failure, which names the file.
#pragma once

#include "language/types/object.hpp"
#include "runtime/data/pieces.hpp"

namespace sindarin {

// Row by row, a cell for each field. Only one with a first value of its own may lack a column. Any thread may call it.
Pieces cells_for(Type record, std::string_view text, const std::string& file);
// A list. A field with no column keeps its first value, as does one that is no String and has an empty cell.
Shared records_of(Type record, const Pieces& cells, const std::string& file);

}  // namespace sindarin
