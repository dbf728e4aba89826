#pragma once

#include <set>

#include "language/library.hpp"
#include "tooling/forms/catalogue.hpp"
#include "tooling/steps/term.hpp"

namespace sindarin::steps {

// From a script's code to terms. It owns the forms of the script's functions, so it must outlive its terms.
class TermReader {
 public:
  explicit TermReader(const Script* script) : script_(script) {}

  [[nodiscard]] Term read_clause(const tree::Statement& statement, std::size_t clause) const;
  [[nodiscard]] Term variable(const VariableFacts& facts) const;
  [[nodiscard]] const Form& form_of_function(std::size_t index) const;

 private:
  [[nodiscard]] Term read(const Shape& shape, bool shows_values) const;
  [[nodiscard]] std::vector<Term> read_parts(const Shape& shape, bool shows_values) const;
  [[nodiscard]] std::optional<Term> read_typed(const Shape& shape, bool shows_values) const;
  [[nodiscard]] std::optional<Term> read_map(const Shape& shape, bool shows_values) const;
  [[nodiscard]] std::optional<Term> read_template(const Shape& shape, const tree::Template& text,
                                                  bool shows_values) const;
  [[nodiscard]] std::optional<Term> read_record(const Shape& shape, const tree::Call& call, bool shows_values) const;
  [[nodiscard]] Term name_at(const tree::Expression& name, bool shows_values) const;
  [[nodiscard]] const tree::Expression* lasting_value_of(tree::NodeId declared) const;

  const Script* script_;
  // These are filled as they are needed, since a view reads only the rows that are in sight.
  mutable Catalogue own_;
  mutable std::map<std::size_t, const Form*> functions_;
  mutable std::optional<std::map<tree::NodeId, const tree::Expression*>> lasting_values_;
};

// As a new one starts: with the usual value in each slot that has one.
Term first_term(const Form& form);
// Of that type, which matters only if the slot takes several.
Term first_term(const Slot& slot, Type type);

}  // namespace sindarin::steps
