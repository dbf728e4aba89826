#include "base/text/csv_cells.hpp"

#include <csv.h>

#include <algorithm>
#include <new>

#include "base/text/text.hpp"

namespace sindarin {
namespace {

int is_no_byte(unsigned char /*byte*/) {
  return 0;
}

int is_line_feed(unsigned char byte) {
  return byte == '\n' ? 1 : 0;
}

}  // namespace

void CellParser::Free::operator()(csv_parser* parser) const {
  csv_free(parser);
  delete parser;
}

CellParser::CellParser(char separator, bool has_rows)
    : parser_(new csv_parser), separator_(separator), row_end_(has_rows ? '\n' : separator) {
  csv_init(parser_.get(), 0);
  csv_set_delim(parser_.get(), static_cast<unsigned char>(separator));
  csv_set_space_func(parser_.get(), is_no_byte);
  csv_set_term_func(parser_.get(), has_rows ? is_line_feed : is_no_byte);
}

const Cell& CellParser::take(std::string_view& rest) {
  cell_.text.clear();
  cell_.is_quoted = rest.starts_with('"');
  cell_.ends_row = is_complete_ = false;
  cell_.fault = Cell::Fault::None;
  // Strictness would refuse 5" in a plain cell; without it, a stray quote in a quoted one swallows the rows after it.
  csv_set_opts(parser_.get(), CSV_REPALL_NL | (cell_.is_quoted ? CSV_STRICT | CSV_STRICT_FINI : 0));
  while (!is_complete_ && cell_.fault == Cell::Fault::None) {
    if (rest.empty()) {
      if (csv_fini(parser_.get(), on_cell, nullptr, this) != 0) cell_.fault = Cell::Fault::QuoteNeverCloses;
      cell_.ends_row = is_complete_ = true;
    } else if (!feed(rest) && !skip_spaces_before_ending(rest)) {
      cell_.fault = Cell::Fault::TextAfterQuote;
    }
  }
  if (cell_.fault != Cell::Fault::None) {
    csv_set_opts(parser_.get(), 0);
    csv_fini(parser_.get(), nullptr, nullptr, nullptr);
  }
  return cell_;
}

std::size_t CellParser::size_before_ending(std::string_view text) const {
  const auto is_ending = [this](char byte) { return byte == separator_ || byte == row_end_; };
  return static_cast<std::size_t>(std::ranges::find_if(text, is_ending) - text.begin());
}

// No further than where the cell may end. False at a byte that cannot follow a closing quote.
bool CellParser::feed(std::string_view& rest) {
  std::string_view piece = rest.substr(0, stretch_bytes);
  piece = piece.substr(0, size_before_ending(piece) + 1);
  stint_.add(piece.size());
  // Its buffer grows by this much at a time.
  csv_set_blk_size(parser_.get(), csv_get_buffer_size(parser_.get()) + 256);
  const std::size_t used = csv_parse(parser_.get(), piece.data(), piece.size(), on_cell, on_row_end, this);
  if (used < piece.size() && csv_error(parser_.get()) != CSV_EPARSE) throw std::bad_alloc();
  rest.remove_prefix(used);
  return used == piece.size();
}

bool CellParser::skip_spaces_before_ending(std::string_view& rest) const {
  const std::string_view ahead = first_bytes(rest, stretch_bytes);
  const std::size_t size = size_before_ending(ahead);
  if ((size == ahead.size() && size < rest.size()) || !trim(rest.substr(0, size)).empty()) return false;
  rest.remove_prefix(size);
  return true;
}

void CellParser::on_cell(void* bytes, std::size_t size, void* self) {
  auto& parser = *static_cast<CellParser*>(self);
  const Oversight whole(Heed::ByLettingGo);  // Nothing may be thrown through the library.
  parser.cell_.text.clear();
  append_long(parser.cell_.text, {static_cast<const char*>(bytes), size});
  parser.is_complete_ = true;
}

void CellParser::on_row_end(int /*byte*/, void* self) {
  auto& parser = *static_cast<CellParser*>(self);
  parser.cell_.ends_row = parser.is_complete_ = true;
}

}  // namespace sindarin
