// The types that a script declares and names. Internal to the checker.
#pragma once

#include "language/check/expression_checker.hpp"

namespace sindarin {

// All of them, before anything else, since a record may be used above its declaration. The first values of their fields
// are left to be checked where they stand.
void declare_records(const tree::Block& top, CheckState& state);

// Of a TypeName.
Type check_type(const tree::Expression& written, CheckState& state);

}  // namespace sindarin
