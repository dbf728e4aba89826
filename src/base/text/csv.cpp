#include "base/text/csv.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <span>
#include <vector>

#include "base/failure.hpp"
#include "base/limits.hpp"
#include "base/text/csv_cells.hpp"
#include "base/text/messages.hpp"
#include "base/text/text.hpp"

namespace sindarin {
namespace {

constexpr int rows_with_headings = 20;
constexpr std::array cell_separators = {',', ';', '\t'};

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
      if (cells_.size() == limits::cells_in_row) throw Failure(msg::too_many_columns(start_.line));
    }
    ++next_.line;
    width_ = cells_.size();
    while (!cells_.empty() && cells_.back().empty()) cells_.pop_back();
    return true;
  }

  [[nodiscard]] const std::vector<std::string>& cells() const { return cells_; }
  // Nothing if a cell is in quotes.
  [[nodiscard]] std::optional<std::string> undivided() const {
    if (has_quotes_) return std::nullopt;
    return with_plain_spaces(trim(start_.rest.substr(0, start_.rest.find('\n'))));
  }
  // With the empty cells at its end.
  [[nodiscard]] std::size_t width() const { return width_; }
  [[nodiscard]] const RowStart& start() const { return start_; }

  [[nodiscard]] std::optional<Failure> fault(const std::string& file) const {
    if (fault_ == Cell::Fault::None) return std::nullopt;
    const std::size_t line = next_.line - 1;
    if (fault_ == Cell::Fault::QuoteNeverCloses) return Failure(msg::row_has_open_quote(line, in_quotes(file)));
    return Failure(msg::row_has_stray_quote(line, in_quotes(file)), msg::double_the_quotes());
  }

 private:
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
  std::size_t width_ = 0;
  Cell::Fault fault_ = Cell::Fault::None;
};

std::vector<std::size_t> columns_called(const RowReader& row, std::string_view heading) {
  const auto plain = [](std::string_view name) {
    return fold_case(composed(with_plain_spaces(trim(first_bytes(name, 1000)))));
  };
  const std::string wanted = plain(heading);
  std::vector<std::size_t> columns;
  for (std::size_t i = 0; i < row.cells().size(); ++i) {
    if (plain(row.cells()[i]) == wanted) columns.push_back(i);
  }
  return columns;
}

// `count_wanted` says how many of a row's cells are headings that are looked for. A title may be a single cell with the
// same word, so of the rows with most, the widest wins.
template <typename Count>
std::optional<RowStart> find_row_of_headings(std::string_view text, std::size_t all_wanted, const Count& count_wanted) {
  std::optional<RowStart> best;
  std::pair<std::size_t, std::size_t> best_score{1, 0};
  for (const char separator : cell_separators) {
    RowReader reader({.rest = text, .separator = separator});
    for (int row = 0; row < rows_with_headings && reader.next(); ++row) {
      const std::pair score(count_wanted(reader), reader.cells().size());
      if (score <= best_score) continue;
      best = reader.start();
      best_score = score;
      if (score.second > 1 && score.first >= std::min<std::size_t>(all_wanted, 2)) break;
    }
  }
  return best;
}

std::optional<RowStart> find_headings(std::string_view text, std::string_view heading) {
  return find_row_of_headings(text, 1, [heading](const RowReader& row) {
    return std::min<std::size_t>(columns_called(row, heading).size(), 1);
  });
}

std::string bare_name(std::string_view name) {
  std::string bare = fold_case_and_accents(with_plain_spaces(trim(first_bytes(name, 1000))));
  std::erase_if(bare, [](char byte) { return byte == ' ' || byte == '_' || byte == '\n'; });
  return bare;
}

std::vector<std::string> bare_names(std::span<const std::string> names) {
  std::vector<std::string> bare(names.size());
  std::ranges::transform(names, bare.begin(), bare_name);
  return bare;
}

// "año" and "ano" are alike once they are bare, so one that is spelt the same wins.
std::size_t column_for(const std::string& name, const RowReader& row, std::span<const std::string> bare_headings,
                       const std::string& file) {
  const std::string bare = bare_name(name);
  const auto first = std::ranges::find(bare_headings, bare);
  if (first == bare_headings.end() || bare.empty()) return CsvTable::no_column;
  if (std::ranges::count(bare_headings, bare) == 1) return static_cast<std::size_t>(first - bare_headings.begin());
  const std::vector<std::size_t> exact = columns_called(row, name);
  if (exact.size() != 1) throw Failure(msg::column_is_repeated(in_quotes(file), in_quotes(name)));
  return exact.front();
}

bool next_sound_row(RowReader& reader, const std::string& file) {
  if (!reader.next()) return false;
  if (const std::optional<Failure> fault = reader.fault(file)) throw Failure(*fault);
  return true;
}

// The reader has just read the headings.
void for_each_row_below(RowReader& reader, const std::string& file,
                        const std::function<void(std::span<const std::string>)>& take) {
  const std::size_t width = reader.cells().size();
  const bool is_lone_heading = reader.width() == 1;
  while (next_sound_row(reader, file)) {
    const std::vector<std::string>& cells = reader.cells();
    if (const std::optional<std::string> line =
            is_lone_heading && cells.size() > 1 ? reader.undivided() : std::nullopt) {
      take({&*line, 1});
      continue;
    }
    if (cells.size() > width)
      throw Failure(msg::row_is_too_wide(reader.start().line, in_quotes(file), cells.size(), width),
                    msg::quote_the_cell());
    if (!cells.empty()) take(cells);
  }
}

struct SampledRow {
  RowStart start;
  std::size_t width = 0;
  std::size_t filled = 0;  // Up to its last cell that is not empty.
  bool has_words = false;  // In more than one cell, as headings have and "1,5" has not.
};

// The first rows that are not empty, as that separator divides them.
std::vector<SampledRow> sample_rows(std::string_view text, char separator) {
  const auto has_letter = [](const std::string& cell) {
    return std::ranges::any_of(to_utf32(first_bytes(cell, 1000)), is_letter);
  };
  std::vector<SampledRow> rows;
  RowReader reader({.rest = text, .separator = separator});
  for (int row = 0; row < 2 * rows_with_headings && reader.next(); ++row) {
    if (reader.cells().empty()) continue;
    rows.push_back({.start = reader.start(),
                    .width = reader.width(),
                    .filled = reader.cells().size(),
                    .has_words = std::ranges::count_if(reader.cells(), has_letter) > 1});
  }
  return rows;
}

struct HeadingGuess {
  RowStart start;
  std::ptrdiff_t support = 0;  // The rows that are divided like it, less those that are not divided at all.
};

HeadingGuess guess_headings(const std::vector<SampledRow>& rows) {
  std::map<std::size_t, std::size_t> counts{{2, 0}};
  for (const SampledRow& row : rows) counts[row.width] += row.width > 1 ? 1 : 0;
  std::size_t usual = 2;
  for (const auto& [width, count] : counts) usual = count >= counts.at(usual) ? width : usual;
  // A title has a cell or two, even where it is padded to the width of the table.
  std::size_t least_filled = 1;
  for (const SampledRow& row : rows) {
    if (row.width == usual) least_filled = std::clamp<std::size_t>(row.filled, least_filled, 3);
  }
  const auto first =
      std::ranges::find_if(rows, [&](const SampledRow& row) { return row.width > 1 && row.filled >= least_filled; });
  if (first == rows.end() || (first != rows.begin() && !first->has_words && first->filled > 1)) return {};
  const std::span below(first + 1, rows.end());
  const std::ptrdiff_t support =
      std::ranges::count(below, first->width, &SampledRow::width) - std::ranges::count(below, 1U, &SampledRow::width);
  // The first row of all is the likeliest, whatever comes below it.
  return {.start = first->start, .support = first == rows.begin() ? std::max<std::ptrdiff_t>(support + 1, 1) : support};
}

std::optional<RowStart> start_of_table(std::string_view text, std::optional<std::size_t> heading_line) {
  std::optional<RowStart> best;
  std::ptrdiff_t most = 0;
  for (const char separator : cell_separators) {
    const std::vector<SampledRow> rows = sample_rows(text, separator);
    const auto first =
        std::ranges::find_if(rows, [&](const SampledRow& row) { return row.start.line >= heading_line.value_or(1); });
    if (first == rows.end()) continue;
    const HeadingGuess guess =
        heading_line ? HeadingGuess{first->start, static_cast<std::ptrdiff_t>(first->width) - 1} : guess_headings(rows);
    if (!best) best = first->start;
    // The later separator wins a tie, since it is the rarer inside a cell.
    if (guess.support < std::max<std::ptrdiff_t>(most, 1)) continue;
    best = guess.start;
    most = guess.support;
  }
  return best;
}

}  // namespace

void for_each_in_column(std::string_view text, std::string_view heading, const std::string& file,
                        const std::function<void(std::string_view)>& take) {
  const std::optional<RowStart> start = find_headings(text, heading);
  if (!start)
    throw Failure(msg::no_such_column(in_quotes(file), in_quotes(heading)),
                  msg::file_begins(in_quotes(text.substr(0, text.find('\n')))));
  RowReader reader(*start);
  next_sound_row(reader, file);
  const std::vector<std::size_t> columns = columns_called(reader, heading);
  if (columns.size() > 1) throw Failure(msg::column_is_repeated(in_quotes(file), in_quotes(heading)));
  for_each_row_below(reader, file, [&](std::span<const std::string> cells) {
    take(columns[0] < cells.size() ? cells[columns[0]] : std::string_view());
  });
}

CsvTable for_each_row(std::string_view text, std::span<const std::string> names, const std::string& file,
                      const std::function<void(std::size_t, std::span<const std::string_view>)>& take) {
  const std::vector<std::string> wanted = bare_names(names);
  const std::optional<RowStart> start = find_row_of_headings(text, names.size(), [&wanted](const RowReader& row) {
    const std::vector<std::string> headings = bare_names(row.cells());
    return static_cast<std::size_t>(std::ranges::count_if(
        wanted, [&](const std::string& name) { return !name.empty() && std::ranges::count(headings, name) > 0; }));
  });
  if (!start) {
    std::string all;
    for (const std::string& name : names) add_to_list(all, name);
    throw Failure(msg::no_such_columns(in_quotes(file), clipped(all, 200)),
                  msg::file_begins(in_quotes(text.substr(0, text.find('\n')))));
  }
  RowReader reader(*start);
  next_sound_row(reader, file);
  CsvTable table{
      .separator = start->separator, .width = reader.cells().size(), .columns = std::vector<std::size_t>(names.size())};
  const std::vector<std::string> headings = bare_names(reader.cells());
  std::ranges::transform(names, table.columns.begin(),
                         [&](const std::string& name) { return column_for(name, reader, headings, file); });
  std::vector<std::string_view> chosen(names.size());
  for_each_row_below(reader, file, [&](std::span<const std::string> cells) {
    std::ranges::transform(table.columns, chosen.begin(), [cells](std::size_t column) {
      return column < cells.size() ? cells[column] : std::string_view();
    });
    take(reader.start().line, chosen);
  });
  return table;
}

char separator_of(std::string_view text) {
  const auto divides = [](char byte) { return std::ranges::count(cell_separators, byte) > 0; };
  std::string unquoted;
  bool is_quoted = false;
  for (char before = '\n'; const char byte : text) {
    // Inside a cell that has no quotes round it, one is a mark for inches.
    if (byte == '"') is_quoted = !is_quoted && (before == '\n' || before == '"' || divides(before));
    unquoted += is_quoted || byte == '"' ? '_' : byte;
    if (byte != ' ') before = byte;
  }
  const char guess = start_of_table(unquoted, std::nullopt).value_or(RowStart{}).separator;
  // With a title and no rows yet, only the last line tells.
  const std::size_t second_line = unquoted.find('\n', unquoted.find(guess));
  if (unquoted.find(guess, second_line) != std::string::npos) return guess;
  const std::string_view lines = std::string_view(unquoted).substr(0, unquoted.find_last_not_of('\n') + 1);
  const std::string_view last = lines.substr(lines.rfind('\n') + 1);
  const std::size_t other = last.find_first_of(";\t");
  return last.find(guess) == std::string_view::npos && other != std::string_view::npos ? last[other] : guess;
}

CsvOutline outline_of_csv(std::string_view text, const std::string& file, std::optional<std::size_t> heading_line) {
  constexpr std::size_t most_outlined = 200;  // Each is looked for among all the others.
  const std::optional<RowStart> start = start_of_table(text, heading_line);
  if (!start) return {};
  RowReader reader(*start);
  next_sound_row(reader, file);
  CsvOutline outline{.heading_line = start->line};
  for (const std::string& heading : std::span(reader.cells()).first(std::min(reader.cells().size(), most_outlined))) {
    const std::optional<RowStart> found = heading.empty() ? std::nullopt : find_headings(text, heading);
    const bool is_found = found && found->line == start->line && found->separator == start->separator;
    outline.columns.push_back(
        {.heading = heading, .can_be_named = is_found && columns_called(reader, heading).size() == 1});
  }
  for_each_row_below(reader, file, [&outline](std::span<const std::string> cells) {
    for (std::size_t i = 0; CsvOutline::Column & column : outline.columns) {
      column.last_cell = i < cells.size() ? cells[i] : "";
      if (outline.rows == 0) column.first_cell = column.last_cell;
      ++i;
    }
    ++outline.rows;
  });
  return outline;
}

}  // namespace sindarin
