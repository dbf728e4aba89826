#pragma once

#include <vector>

#include "base/values/key.hpp"
#include "system/programs/finding.hpp"

namespace sindarin::win32 {

std::vector<system::Finding> examine_desktop(Key stop_key);

}  // namespace sindarin::win32
