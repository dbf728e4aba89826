#pragma once

#include "desktop/driver.hpp"
#include "desktop/x11/connection/connection.hpp"

namespace sindarin::x11 {

std::vector<SystemFact> facts_of_system(const Connection& connection);

}  // namespace sindarin::x11
