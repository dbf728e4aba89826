// What the parts of a term tell of one another's types.
#pragma once

#include "tooling/steps/term.hpp"

namespace sindarin::steps {

// As exact as what has been given so far allows.
Type type_of_term(const Term& term);
// That slot of a formed term, narrowed by its other parts and by the slot that the term is in, which may be null.
Slot exact_slot(const Term& whole, std::size_t index, const Slot* outer = nullptr);
// What is assigned, compared, added or looked up starts as a value of the right type, once that is known.
void start_dependent_parts(Term& whole);
// Of a declaration. It keeps its first value if that is of the new type.
void retype(Term& declaration, Type type);

}  // namespace sindarin::steps
