// The names that steps declare, and those that they can use.
#pragma once

#include "tooling/steps/rewrite.hpp"

namespace sindarin::steps {

// The variables that a step at that row can use, in the order of the text.
std::vector<Term> variables_at(const Outline& outline, RowIndex row);
std::vector<Term> tasks_of(const Outline& outline);
std::vector<Type> records_of(const Outline& outline);
// Those that are no list or map, and that a declaration at that row can have. The commonest come first.
std::vector<Type> single_types_at(const Outline& outline, RowIndex row);
// At any depth, in the script's own file.
void for_each_expression_of(const Outline& outline, const std::function<void(const tree::Expression&)>& visit);
// Whether what declares that name is a step that is off.
bool is_off(const Outline& outline, Span name);
// That name, or else the first of name2, name3... that is no word of the script or of the language.
std::string free_name(const Outline& outline, const std::string& wanted);

// For a row whose term goes from one to the other.
void rename_uses(Rewrite& rewrite, const Outline& outline, RowIndex row, const Term& before, const Term& after);
// For an edit that shifts the fields of a record from that row on: the values that are given to them by position get
// their names, and so stay theirs. `moved` is left alone. It does nothing for a row that is in no record.
void name_values_from(Rewrite& rewrite, const Outline& outline, RowIndex row, Span moved = {});
// What must differ in a copy of those rows, to stand beside them.
std::vector<Splice> new_names_for_copy(const Outline& outline, RowIndex first, RowIndex next);

}  // namespace sindarin::steps
