#pragma once

#include <array>

#include "base/values/duration.hpp"

namespace sindarin {

struct TimeUnit {
  std::string_view name;
  Duration length;
};

inline constexpr auto time_units = std::to_array<TimeUnit>({
    {"hours", std::chrono::hours(1)},
    {"min", std::chrono::minutes(1)},
    {"sec", std::chrono::seconds(1)},
    {"milisec", std::chrono::milliseconds(1)},
    {"msec", std::chrono::milliseconds(1)},
    {"ms", std::chrono::milliseconds(1)},
});

}  // namespace sindarin
