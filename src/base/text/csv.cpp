#include "base/text/csv.hpp"

#include <algorithm>
#include <optional>
#include <vector>

#include "base/failure.hpp"
#include "base/text/csv_cells.hpp"
#include "base/text/messages.hpp"
#include "base/text/text.hpp"

namespace sindarin {
namespace {

struct RowStart {
  std::string_view rest;
  char separator = ',';
  std::size_t line = 1;
};

class RowReader {
 public:
  explicit RowReader(RowStart start) : next_(start), parser_(start.separator, true) {}

  // False at the end. Empty cells at the end of the row are left out. After a fault, it goes on from the next line.
  bool next() {
    cells_.clear();
    start_ = next_;
    has_quotes_ = false;
    if (next_.rest.empty()) return false;
    while (take_cell()) {
      if (cells_.size() == most_columns) throw Failure(msg::too_many_columns(start_.line));
    }
    ++next_.line;
    has_separator_ = cells_.size() > 1;
    while (!cells_.empty() && cells_.back().empty()) cells_.pop_back();
    return true;
  }

  [[nodiscard]] const std::vector<std::string>& cells() const { return cells_; }
  // Nothing if a cell is in quotes.
  [[nodiscard]] std::optional<std::string> undivided() const {
    if (has_quotes_) return std::nullopt;
    return with_plain_spaces(trim(start_.rest.substr(0, start_.rest.find('\n'))));
  }
  [[nodiscard]] bool has_separator() const { return has_separator_; }
  [[nodiscard]] const RowStart& start() const { return start_; }

  [[nodiscard]] std::optional<Failure> fault(const std::string& file) const {
    if (fault_ == Cell::Fault::None) return std::nullopt;
    const std::size_t line = next_.line - 1;
    if (fault_ == Cell::Fault::QuoteNeverCloses) return Failure(msg::row_has_open_quote(line, in_quotes(file)));
    return Failure(msg::row_has_stray_quote(line, in_quotes(file)), msg::double_the_quotes());
  }

 private:
  static constexpr std::size_t most_columns = 16'384;  // As in a spreadsheet.

  // False if it was the row's last.
  bool take_cell() {
    skip_spaces();
    const std::string_view from = next_.rest;
    const Cell& cell = parser_.take(next_.rest);
    fault_ = cell.fault;
    if (fault_ != Cell::Fault::None) {
      next_.rest = from.substr(std::min(from.find('\n'), from.size() - 1) + 1);
      return false;
    }
    has_quotes_ = has_quotes_ || cell.is_quoted;
    if (cell.is_quoted) next_.line += static_cast<std::size_t>(std::ranges::count(cell.text, '\n'));
    cells_.push_back(cell.is_quoted ? cell.text : with_plain_spaces(trim(cell.text)));
    return !cell.ends_row;
  }

  void skip_spaces() {
    std::string_view& rest = next_.rest;
    for (std::size_t size = 0;
         !rest.empty() && rest[0] != next_.separator && rest[0] != '\n' && is_space(next_character(rest, size));
         size = 0)
      rest.remove_prefix(size);
  }

  RowStart start_;
  RowStart next_;
  CellParser parser_;
  std::vector<std::string> cells_;
  bool has_quotes_ = false;
  bool has_separator_ = false;
  Cell::Fault fault_ = Cell::Fault::None;
};

std::vector<std::size_t> columns_called(const RowReader& row, std::string_view heading) {
  const auto plain = [](std::string_view name) { return fold_case(composed(trim(first_bytes(name, 1000)))); };
  const std::string wanted = plain(heading);
  std::vector<std::size_t> columns;
  for (std::size_t i = 0; i < row.cells().size(); ++i) {
    if (plain(row.cells()[i]) == wanted) columns.push_back(i);
  }
  return columns;
}

// A title may be a single cell with the same word, so the widest such row wins.
RowStart find_headings(std::string_view text, std::string_view heading, const std::string& file) {
  constexpr int rows_searched = 20;
  RowStart best;
  std::size_t best_width = 0;
  for (const char separator : {',', ';', '\t'}) {
    RowReader reader({.rest = text, .separator = separator});
    for (int row = 0; row < rows_searched && reader.next(); ++row) {
      if (reader.cells().size() <= best_width || columns_called(reader, heading).empty()) continue;
      best = reader.start();
      best_width = reader.cells().size();
      if (best_width > 1) break;
    }
  }
  if (best_width == 0)
    throw Failure(msg::no_such_column(in_quotes(file), in_quotes(heading)),
                  msg::file_begins(in_quotes(text.substr(0, text.find('\n')))));
  return best;
}

}  // namespace

void for_each_in_column(std::string_view text, std::string_view heading, const std::string& file,
                        const std::function<void(std::string_view)>& take) {
  RowReader reader(find_headings(text, heading, file));
  const auto next_sound_row = [&] {
    if (!reader.next()) return false;
    if (const std::optional<Failure> fault = reader.fault(file)) throw Failure(*fault);
    return true;
  };
  next_sound_row();
  const std::vector<std::size_t> columns = columns_called(reader, heading);
  if (columns.size() > 1) throw Failure(msg::column_is_repeated(in_quotes(file), in_quotes(heading)));
  const std::size_t width = reader.cells().size();
  const bool is_lone_heading = !reader.has_separator();
  while (next_sound_row()) {
    const std::vector<std::string>& cells = reader.cells();
    if (const std::optional<std::string> line =
            is_lone_heading && cells.size() > 1 ? reader.undivided() : std::nullopt) {
      take(*line);
      continue;
    }
    if (cells.size() > width)
      throw Failure(msg::row_is_too_wide(reader.start().line, in_quotes(file), cells.size(), width),
                    msg::quote_the_cell());
    if (!cells.empty()) take(columns[0] < cells.size() ? cells[columns[0]] : std::string_view());
  }
}

}  // namespace sindarin
