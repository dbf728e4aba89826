// Values as JSON, for scripts and for their .state files. No type here may be fleeting. Both throw a Failure.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "language/types/registers.hpp"

namespace sindarin {

// For a script, the JSON must fit in a String, and `nowhere` is null.
enum class JsonUse : std::uint8_t { Script, Storage };

inline constexpr std::size_t most_stored_bytes = 900'000'000;  // SQLite takes a little more.

std::string to_json(Registers value, Type type, JsonUse use);

// Gives `place` a new value, or leaves it alone. A record that it has is not changed, but its copy is filled.
void read_json(std::string_view json, Type type, Registers place);

}  // namespace sindarin
