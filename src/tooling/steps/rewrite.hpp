#pragma once

#include <map>
#include <set>

#include "tooling/steps/outline.hpp"

namespace sindarin::steps {

struct Splice {
  Span span;
  std::string text;
};
// They are in order, and do not overlap.
std::string spliced(std::string_view text, std::span<const Splice> splices);

// Gathers the changes of one edit to a script's text. It touches only the lines that it must, and gives a block braces
// and lines of its own only when something is put in it or taken out.
class Rewrite {
 public:
  explicit Rewrite(const Outline& outline) : outline_(outline), page_(outline.page()) {}

  // The lines have that indent already, but for the first.
  void put_before(RowIndex row, std::string_view lines, std::string_view indent = "");
  // From one row to just before another of the same block, with the comments that trail them.
  void remove(RowIndex first, RowIndex next);
  void replace(Span span, std::string text) { splices_.push_back({span, std::move(text)}); }
  // Just after a row that ends a clause: after the brace that it may gain, and before whatever comes next.
  void append(RowIndex row, std::uint32_t offset, std::string text) {
    appended_[row] = {{offset, offset}, std::move(text)};
  }
  void give_own_lines(RowIndex row);
  void give_braces(RowIndex head);

  [[nodiscard]] std::string indent_of(RowIndex row) const;
  [[nodiscard]] std::vector<Splice> finish() const;

 private:
  [[nodiscard]] std::string indent_inside(RowIndex parent) const;
  // Where all that is before the row ends. Nothing at the very start.
  [[nodiscard]] std::optional<std::uint32_t> end_before(RowIndex row) const;
  [[nodiscard]] std::optional<Splice> fill_gap(RowIndex row, std::string lines) const;
  void spread_out(RowIndex head);

  const Outline& outline_;
  const Page& page_;
  std::map<RowIndex, std::string> gaps_;  // Each starts a line, after these lines.
  std::map<RowIndex, Splice> appended_;
  std::set<RowIndex> braced_;
  std::pair<RowIndex, RowIndex> removed_;
  std::vector<Splice> splices_;
};

}  // namespace sindarin::steps
