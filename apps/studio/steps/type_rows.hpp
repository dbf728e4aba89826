#pragma once

#include <QComboBox>

#include "tooling/forms/form.hpp"

namespace sindarin::studio {

struct TypeRow {
  Message label;
  int depth;
  QComboBox* list;  // Called "type", and beneath that "type_key", "type_held", "type_held_held" and so on.
};

// A list to choose a type from, and beneath it others for what a list or a map holds. `singles` are the types on offer
// that are neither. `on_choice` gets the whole new type, and the name of the list that was used.
std::vector<TypeRow> make_type_rows(Type type, const std::vector<Type>& singles,
                                    const std::function<void(Type, const QString&)>& on_choice);

}  // namespace sindarin::studio
