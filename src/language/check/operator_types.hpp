#pragma once

#include <optional>

#include "language/syntax/tree.hpp"
#include "language/types/type.hpp"

namespace sindarin {

// Nothing if the operator does not take those types.
std::optional<Type> result_type(tree::Operator op, Type left, Type right);
// For when it does not.
Message advice_for_operands(tree::Operator op, Type left, Type right);

}  // namespace sindarin
