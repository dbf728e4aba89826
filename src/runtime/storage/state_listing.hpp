#pragma once

#include <string>

#include "runtime/storage/state_file.hpp"

namespace sindarin {

// "Number heals = 3" or "user score[ana] = 5"; empty for one that a room has removed. Throws a Failure if the value is
// damaged.
std::string describe(const StoredVariable& stored, const StateFile& file);

}  // namespace sindarin
