#pragma once

#include <map>

#include "tooling/assist/checked_text.hpp"
#include "tooling/steps/rows.hpp"
#include "tooling/steps/term_reader.hpp"

namespace sindarin::steps {

// One text of a script as rows of steps. It is only a way to look at that text: every edit makes a new one.
class Outline {
 public:
  // A check that is given must be of that text. What is no script at all has only its end.
  explicit Outline(ScriptText text, std::shared_ptr<const assist::CheckedText> checked = nullptr);
  Outline(const Outline&) = delete;
  Outline& operator=(const Outline&) = delete;
  ~Outline() = default;

  [[nodiscard]] const ScriptText& source() const { return text_; }
  [[nodiscard]] const std::shared_ptr<const assist::CheckedText>& checked() const { return checked_; }
  [[nodiscard]] const Page& page() const { return page_; }
  [[nodiscard]] const std::vector<Row>& rows() const { return rows_; }
  [[nodiscard]] const Row& operator[](RowIndex row) const { return rows_.at(row); }
  // The script that the rows point into, in which the steps that are off are on. Null if there is none.
  [[nodiscard]] const Script* script() const { return (all_on_ ? all_on_ : checked_)->script(); }
  [[nodiscard]] const TermReader& reader() const { return *reader_; }

  // What has no form is Code.
  [[nodiscard]] Term term_of(RowIndex row) const;
  // Its comments without their signs, on one line.
  [[nodiscard]] std::string remarks_of(RowIndex row) const;
  // The worst first.
  [[nodiscard]] std::vector<const Diagnostic*> faults_of(RowIndex row) const;
  // Null unless the row is among the fields of one.
  [[nodiscard]] const tree::Record* record_round(RowIndex row) const;
  // The step of the top level that it is, or is in.
  [[nodiscard]] RowIndex outermost(RowIndex row) const;
  // Lines count from 1.
  [[nodiscard]] std::size_t line_of(RowIndex row) const;
  [[nodiscard]] RowIndex row_at(std::uint32_t offset) const;
  [[nodiscard]] std::uint32_t offset_of(std::size_t line, std::size_t column) const;
  // Where a path that the script writes leads.
  [[nodiscard]] std::string path_of(const std::string& written) const;

 private:
  [[nodiscard]] std::shared_ptr<const assist::CheckedText> check_without(std::span<const std::uint32_t> marks) const;
  bool read_with_steps_on(std::vector<std::uint32_t> marks);
  [[nodiscard]] std::optional<std::uint32_t> offset_of(const Place& place) const;

  ScriptText text_;
  std::shared_ptr<const assist::CheckedText> checked_;
  std::shared_ptr<const assist::CheckedText> all_on_;
  Page page_;
  std::vector<Row> rows_;
  std::multimap<RowIndex, const Diagnostic*> faults_;
  std::unique_ptr<TermReader> reader_;
};

}  // namespace sindarin::steps
