// Scripts make types without end, so the forms that name one are in no catalogue. Each is made when it is first asked
// for, and then lasts as its type does. Any thread may ask.
#pragma once

#include "tooling/forms/form.hpp"

namespace sindarin::steps {

const Form& form_that_declares(Holder holder, Type type);
// Of a list or a map that is written out. Each item of a map has the form that its slot names.
const Form& form_of_items(Type collection);
const Form& form_of_field(Type record, std::size_t position);
// `written` has the positions of the fields that a script gives, of which the first `unnamed` have no name there.
const Form& form_that_builds(Type record, std::vector<std::size_t> written = {}, std::size_t unnamed = 0);
const Form& form_of_template();

}  // namespace sindarin::steps
