#include "tooling/starters/spreadsheet.hpp"

#include "base/failure.hpp"
#include "base/files/files.hpp"
#include "base/limits.hpp"
#include "base/text/encoding.hpp"
#include "base/text/messages.hpp"
#include "base/text/text.hpp"
#include "runtime/data/messages.hpp"
#include "tooling/starters/messages.hpp"

namespace sindarin::starters {
namespace {

std::string file_name_in(const std::string& path) {
  return std::filesystem::path(path).filename().string();
}

}  // namespace

std::string read_spreadsheet(const std::string& path) {
  const std::string name = file_name_in(path);
  // Opening a pipe could wait for ever.
  std::error_code ignored;
  if (std::filesystem::is_other(path, ignored)) throw Failure(msg::is_not_text(in_quotes(name)));
  const std::string bytes = read_bytes(open_to_read(path).get(), name, limits::string_bytes + 1);
  if (is_formatted_document(bytes))
    throw Failure(msg::starter_is_workbook(in_quotes(name)), msg::starter_save_as_csv());
  if (bytes.size() > limits::string_bytes) throw Failure(msg::file_too_large(in_quotes(name)));
  return decode_text_file(bytes, name);
}

CsvOutline outline_with_rows(std::string_view text, const std::string& path, std::optional<std::size_t> heading_line) {
  CsvOutline outline = outline_of_csv(text, file_name_in(path), heading_line);
  if (outline.rows == 0)
    throw Failure(msg::starter_no_rows(in_quotes(file_name_in(path))), msg::starter_needs_headings());
  return outline;
}

}  // namespace sindarin::starters
