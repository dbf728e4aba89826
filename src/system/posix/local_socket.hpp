#pragma once

#include <cstdint>
#include <string>

#include "system/posix/descriptor.hpp"

namespace sindarin::posix {

// Closed if nothing listens at that path.
Descriptor connect_to(const std::string& path);
// The one that listens at the other end. 0 if that is not known.
std::uint32_t process_behind(const Descriptor& socket);

}  // namespace sindarin::posix
