#pragma once

#include <vector>

#include "system/win32/api.hpp"

namespace sindarin::win32 {

// Those parts of its security descriptor. Empty where the disk keeps none.
std::vector<char> security_of(HANDLE file, SECURITY_INFORMATION parts);

}  // namespace sindarin::win32
