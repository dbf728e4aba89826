#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace sindarin {

// What the clock on the wall shows, with no zone. It is a Moment's value.
using LocalTime = std::chrono::local_seconds;

struct TimeFields {
  std::int64_t year = 1970;
  std::int64_t month = 1;
  std::int64_t day = 1;
  std::int64_t hour = 0;
  std::int64_t minute = 0;
  std::int64_t second = 0;
};

// Whether it lies in the years 1 to 9999.
bool is_in_calendar(LocalTime time);
// Nothing if the calendar has no such time.
std::optional<LocalTime> time_of(const TimeFields& fields);
TimeFields fields_of(LocalTime time);
// Monday is 1.
std::int64_t weekday_of(LocalTime time);

// Both are "2026-03-09T14:05:07".
std::string to_text(LocalTime time);
std::optional<LocalTime> parse_local_time(std::string_view text);

// Since midnight, from "3:30", "03:30" or "03:30:15". Throws a Failure.
std::chrono::seconds to_time_of_day(std::string_view text);

}  // namespace sindarin
