// Which values have changed since they were last stored. Each object only knows of changes to itself.
#pragma once

#include "language/types/registers.hpp"

namespace sindarin {

// Both go through all that it holds.
bool has_changed(const Shared& value, Type type);
void mark_as_unchanged(const Shared& value, Type type);

}  // namespace sindarin
