// A variable as the two texts that a .state file holds of it.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "language/types/registers.hpp"

namespace sindarin {

// As a script spells it. If it has records in it, their fields follow, so that the value can be read without the
// script: Flask[] [["Flask",["button","Macrokey"],["lasts","Number"]]]
std::string stored_type(Type type);
std::string stored_form(Registers value, Type type);

// Nothing if that is no type, or no value of that type.
std::optional<Variable> from_stored_form(std::string_view type, const std::string& json);

// Where a value of the stored type would lose something as one of the declared type: the path of a field, which is
// empty for the value itself. A record may gain fields, and a Number become a Decimal.
std::optional<std::string> find_loss(Type stored, Type declared);

}  // namespace sindarin
