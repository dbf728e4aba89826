#pragma once

#include <string>
#include <string_view>

namespace sindarin {

// In quotes. A long one looks for a stop.
std::string json_string(std::string_view text);

}  // namespace sindarin
