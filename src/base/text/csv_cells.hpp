#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "base/long_work.hpp"

struct csv_parser;  // NOLINT(readability-identifier-naming): libcsv's.

namespace sindarin {

// UTF-8 never has this byte, so as a separator it divides nothing.
inline constexpr char byte_outside_utf8 = '\xFF';

struct Cell {
  enum class Fault : std::uint8_t { None, QuoteNeverCloses, TextAfterQuote };

  std::string text;
  bool is_quoted = false;
  bool ends_row = false;
  Fault fault = Fault::None;
};

// Takes CSV text apart with libcsv. A quote is special only in a cell that begins with one.
class CellParser {
 public:
  CellParser(char separator, bool has_rows);

  // Takes a cell, and what ends it, from the start of `rest`. It lasts until the next call.
  const Cell& take(std::string_view& rest);

 private:
  struct Free {
    void operator()(csv_parser* parser) const;
  };

  [[nodiscard]] std::size_t size_before_ending(std::string_view text) const;
  bool feed(std::string_view& rest);
  bool skip_spaces_before_ending(std::string_view& rest) const;
  static void on_cell(void* bytes, std::size_t size, void* self);
  static void on_row_end(int byte, void* self);

  std::unique_ptr<csv_parser, Free> parser_;
  char separator_;
  char row_end_;
  Stint stint_;
  Cell cell_;
  bool is_complete_ = false;
};

}  // namespace sindarin
