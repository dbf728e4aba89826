#pragma once

#include "language/library.hpp"
#include "tooling/forms/shape.hpp"
#include "tooling/steps/page.hpp"

namespace sindarin::steps {

// Rows are in the order of the text. A place for a new step is named by the row that it goes before.
using RowIndex = std::size_t;
inline constexpr RowIndex no_row = SIZE_MAX;

struct Row {
  enum class Kind : std::uint8_t {
    Step,
    Branch,  // An `else` or a `catch`.
    Note,    // A comment that starts its line.
    End,     // Of a block, or of the script.
  };

  Kind kind = Kind::Step;
  bool is_off = false;
  bool is_garbled = false;  // The parser could not make all of it out.
  int depth = 0;
  RowIndex parent = no_row;    // The step or branch whose block it is in.
  RowIndex previous = no_row;  // In that block.
  RowIndex owner = no_row;     // Of a branch, its step; inside a step that is off, that step; otherwise itself.
  RowIndex next = no_row;      // After its block, and for a step after its branches too.
  Span head;                   // Its own code, without its block.
  Span whole;                  // With its block and branches, and its mark if it is off.
  Span remarks;                // Its comments are those that start in here.
  const tree::Statement* statement = nullptr;
  std::size_t clause = 0;
  const tree::Block* block = nullptr;

  [[nodiscard]] bool has_braces() const { return block != nullptr && steps::has_braces(*block); }
};

// Every word and comment of the page is in one. `errors` are offsets, in order.
std::vector<Row> rows_of(const Script& script, const Page& page, std::span<const std::uint32_t> errors);

}  // namespace sindarin::steps
