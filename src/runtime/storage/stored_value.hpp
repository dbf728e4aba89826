// A variable's value as the JSON that a .state file holds.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "language/types/registers.hpp"

namespace sindarin {

std::string stored_form(Registers value, Type type);

// Nothing if that is no type's name, or no value of that type.
std::optional<Variable> from_stored_form(std::string_view type, const std::string& json);

}  // namespace sindarin
