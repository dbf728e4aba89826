// The names that steps declare, and those that they can use.
#pragma once

#include "tooling/steps/rewrite.hpp"

namespace sindarin::steps {

// The variables that a step at that row can use, in the order of the text.
std::vector<Term> variables_at(const Outline& outline, RowIndex row);
std::vector<Term> tasks_of(const Outline& outline);
// That name, or else the first of name2, name3... that is no word of the script or of the language.
std::string free_name(const Outline& outline, const std::string& wanted);

// For a row whose term goes from one to the other.
void rename_uses(Rewrite& rewrite, const Outline& outline, RowIndex row, const Term& before, const Term& after);
// What must differ in a copy of those rows, to stand beside them.
std::vector<Splice> new_names_for_copy(const Outline& outline, RowIndex first, RowIndex next);

}  // namespace sindarin::steps
