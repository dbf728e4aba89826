#include "base/files/files.hpp"
#include "base/text/csv.hpp"
#include "base/text/csv_row.hpp"
#include "base/text/encoding.hpp"
#include "system/files/writing.hpp"

namespace sindarin::system {
namespace {

// Throws a Failure if it is no text, so that no row is added to a workbook.
std::string first_lines_of(const std::filesystem::path& path) {
  constexpr std::size_t sample_size = std::size_t{1} << 16U;
  std::error_code is_missing;
  if (!std::filesystem::is_regular_file(path, is_missing)) return "";
  finish_interrupted_write(path);
  std::string bytes = read_bytes(open_to_read(path).get(), path.string(), sample_size);
  if (bytes.size() == sample_size && !is_formatted_document(bytes)) {
    const std::string line_end = encode_text("\n", style_of(bytes), false);
    const std::size_t last = bytes.rfind(line_end);
    bytes.resize(last == std::string::npos ? 0 : last + line_end.size());
  }
  return decode_text_file(bytes, path.string());
}

}  // namespace

void append_row_to(const std::filesystem::path& path, std::span<const std::string> cells) {
  append_line_to(path, csv_row(cells, separator_of(first_lines_of(path))));
}

}  // namespace sindarin::system
