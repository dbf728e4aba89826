#include "runtime/data/rows.hpp"

#include <algorithm>

#include "base/failure.hpp"
#include "base/limits.hpp"
#include "base/text/csv_row.hpp"
#include "base/text/messages.hpp"
#include "base/text/text.hpp"
#include "language/data/messages.hpp"
#include "language/data/text_values.hpp"
#include "language/types/record.hpp"
#include "runtime/data/messages.hpp"

namespace sindarin {
namespace {

constexpr std::size_t longest_amount = 100;

std::string_view without_sign(std::string_view cell) {
  return cell.substr(cell.starts_with('-') || cell.starts_with('+') ? 1 : 0);
}

// "1.234" or "1,234": a thousand and more to some, and a little over one to others.
bool has_two_readings(std::string_view cell) {
  std::string digits(without_sign(cell));
  std::ranges::replace(digits, ',', '.');
  return is_in_thousands(digits) && digits.size() < 8;
}

// Without the marks between thousands that can be nothing else: spaces, and commas before a point.
std::string without_sure_thousands(std::string_view cell) {
  std::string amount = with_plain_spaces(trim(cell));
  const std::size_t first = amount.size() - without_sign(amount).size();
  const char mark = amount.find(' ') != std::string::npos ? ' ' : ',';
  const std::size_t end = mark == ' ' ? std::min(amount.find_first_of(".,"), amount.size()) : amount.find('.');
  if (end == std::string::npos || end < first) return amount;
  std::string whole = amount.substr(first, end - first);
  std::ranges::replace(whole, mark, '.');
  if (!is_in_thousands(whole)) return amount;
  std::erase(whole, '.');
  return amount.replace(first, end - first, whole);
}

// A spreadsheet writes 1.5E-05 for what is very small or very large. Empty if there is none.
std::string_view exponent_in(std::string_view amount) {
  const std::string_view ending = amount.substr(std::min(amount.find_first_of("eE"), amount.size()));
  const std::string_view digits = without_sign(ending.substr(ending.empty() ? 0 : 1));
  return !digits.empty() && digits.find_first_not_of("0123456789") == std::string_view::npos ? ending : "";
}

class RecordReader {
 public:
  RecordReader(Type record, const Pieces& cells, const std::string& file)
      : record_(record), fields_(record->record->fields), cells_(cells), file_(file) {
    const CsvTable& table = cells.table;
    if (table.separator == ',' && table.width > 1) {
      has_points_ = true;
      return;
    }
    for (std::size_t i = 0; i < cells.ends.size(); ++i, stint_.add(bytes_per_item)) {
      if (!is_numeric(fields_[i % fields_.size()].type) || cells[i].size() > longest_amount) continue;
      const std::string cell = without_sure_thousands(cells[i]);
      const bool has_comma = cell.find(',') != std::string::npos;
      const bool has_point = cell.find('.') != std::string::npos;
      // Semicolons are there because the comma is a decimal one.
      if (has_comma && (table.separator == ';' || !has_two_readings(cell))) has_commas_ = true;
      if (!has_point || has_two_readings(cell)) continue;
      (has_comma || is_in_thousands(without_sign(cell)) ? has_thousands_ : has_points_) = true;
    }
  }

  Shared read_row(std::size_t row) {
    Shared made = first_record(record_);
    stint_.add(bytes_of_first_value(record_));
    for (std::size_t i = 0; i < fields_.size(); ++i) {
      const RecordField& field = fields_[i];
      const std::string_view cell = without_formula_guard(cells_[(row * fields_.size()) + i]);
      stint_.add(cell.size() + 64);
      try {
        if (cells_.table.columns[i] != CsvTable::no_column && (field.type == Type::String || !trim(cell).empty())) {
          read_cell(cell, field.type, field_of(made.record(), field));
        } else if (field.is_computed) {
          throw Failure(msg::field_is_not_given(in_quotes(field.name)), msg::write_first_value_out());
        }
      } catch (const FatalFailure&) {
        throw;
      } catch (const Failure& failure) {
        throw Failure(msg::fault_in_cell(cells_.lines[row], in_quotes(file_), in_quotes(field.name), failure.message()),
                      failure.hint());
      }
    }
    return made;
  }

 private:
  // Whether its decimal mark is a comma.
  [[nodiscard]] bool is_read_with_comma(std::string_view cell, Type type) const {
    const bool is_of_commas = cells_.table.separator == ',' && cells_.table.width > 1;
    const bool has_comma = cell.find(',') != std::string_view::npos;
    if (is_of_commas || !has_two_readings(cell))
      return !is_of_commas && (has_comma || is_in_thousands(without_sign(cell)));
    if (cells_.table.separator == ';' && (has_comma || (type == Type::Number && !has_points_))) return true;
    // Decimal commas do not settle what a point is, since a script may have added the row.
    const bool is_for_comma = has_comma ? has_commas_ : has_thousands_;
    if (is_for_comma == has_points_)
      throw Failure(msg::cell_has_two_readings(in_quotes(cell)), msg::save_without_thousands());
    return is_for_comma;
  }

  void read_amount(std::string_view cell, Type type, Registers place) const {
    const std::string word = fold_case(cell);
    if (type == Type::Number && (word == "true" || word == "verdadero" || word == "false" || word == "falso")) {
      *place.numbers = word.front() == 'f' ? 0 : 1;
      return;
    }
    // A Number that has an exponent, such as a long telephone number, has lost its last digits.
    const std::string exponent(type == Type::Decimal ? exponent_in(cell) : "");
    const std::string_view mantissa = cell.substr(0, cell.size() - exponent.size());
    const bool has_decimal_comma =
        exponent.empty() ? is_read_with_comma(cell, type) : mantissa.find(',') != std::string_view::npos;
    const std::optional<std::string> digits = plain_digits_of(mantissa, has_decimal_comma);
    if (!digits)
      throw Failure((has_decimal_comma ? msg::not_a_decimal_with_comma : msg::not_a_decimal)(in_quotes(cell)),
                    msg::read_it_as_text());
    const std::optional<Decimal> value = decimal_of(*digits + exponent);
    if (type == Type::Decimal && !value) throw Failure(msg::text_decimal_too_large(in_quotes(cell)));
    const std::optional<std::int64_t> amount = type == Type::Decimal ? value->millionths : whole_number_of(*digits);
    if (!amount)
      throw Failure(msg::cell_is_not(in_quotes(cell), describe(type)), value ? msg::make_field_decimal() : Message{});
    *place.numbers = *amount;
  }

  void read_cell(std::string_view cell, Type type, Registers place) const {
    if (type != Type::Decimal && read_printed(cell, type, place)) return;
    if (!is_numeric(type) || cell.size() > longest_amount)
      throw Failure(msg::cell_is_not(in_quotes(cell), describe(type)),
                    type == Type::Moment ? msg::read_dates_as_text() : Message{});
    read_amount(without_sure_thousands(cell), type, place);
  }

  Type record_;
  const std::vector<RecordField>& fields_;
  const Pieces& cells_;
  const std::string& file_;
  // Whether some amount in the file can only have that as its decimal mark.
  bool has_commas_ = false;
  bool has_points_ = false;
  bool has_thousands_ = false;  // Some points can only mark those.
  Stint stint_;
};

}  // namespace

Pieces cells_for(Type record, std::string_view text, const std::string& file) {
  const std::vector<RecordField>& fields = record->record->fields;
  std::vector<std::string> names(fields.size());
  std::ranges::transform(fields, names.begin(), &RecordField::name);
  Pieces cells;
  cells.table = for_each_row(text, names, file, [&](std::size_t line, std::span<const std::string_view> row) {
    if (cells.ends.size() > 4 * limits::list_items || cells.text.size() > INT32_MAX)
      throw Failure(msg::too_many_cells(in_quotes(file)));
    cells.lines.push_back(static_cast<std::uint32_t>(line));
    for (const std::string_view cell : row) cells.add(cell);
  });
  // Or a heading with a slip in it would read as a column of zeros.
  for (std::size_t i = 0; const RecordField& field : fields) {
    const bool is_optional = field.first || field.type->depth > 0 || field.type->is_fleeting;
    if (cells.table.columns[i++] == CsvTable::no_column && !is_optional)
      throw Failure(msg::no_such_column(in_quotes(file), in_quotes(field.name)), msg::give_field_a_first_value());
  }
  return cells;
}

Shared records_of(Type record, const Pieces& cells, const std::string& file) {
  RecordReader reader(record, cells, file);
  Shared list = Shared::make_list(record);
  list.list().reserve(cells.lines.size());
  for (std::size_t row = 0; row < cells.lines.size(); ++row) list.list().push(reader.read_row(row));
  return list;
}

}  // namespace sindarin
