// The rules of a form while it is being filled in.
#pragma once

#include "tooling/steps/outline.hpp"

namespace sindarin::steps {

// For a value that the user changes for another kind: the new one, with as much of the old as has a place in it.
Term keeping_what_fits(const Outline& outline, const Term& old, Term chosen, const Slot& slot, Language language);
// A declaration of one value, or a fresh variable, becomes that of a list of them. Any other term stays as it is.
void retype_as_list(Term& term);
// The form that is the same but for using `find` or `find_like`. Null if there is none.
const Form* form_that_seeks(const Form& form, bool is_exact);

// Throws a Failure if something is yet to be given, a name cannot be used, or a file is missing. `before` is what the
// step was, whose own name is not taken, and `files_to_come` will be there by the time it goes in.
void require_complete(const Outline& outline, RowIndex row, const Term& term, const Term& before,
                      const std::set<std::string>& files_to_come = {});

}  // namespace sindarin::steps
