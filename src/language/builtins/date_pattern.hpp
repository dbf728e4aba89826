// Dates in a layout such as "dd/MM/yyyy HH:mm". All of these throw a Failure.
#pragma once

#include <string>
#include <string_view>

#include "base/values/local_time.hpp"

namespace sindarin {

LocalTime existing_time(const TimeFields& fields);

std::string write_date(LocalTime time, std::string_view pattern);
// What the pattern lacks is that of 1970-01-01T00:00:00.
LocalTime read_date(std::string_view text, std::string_view pattern);

}  // namespace sindarin
