#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "base/diagnostics/nearest_word.hpp"
#include "base/values/decimal.hpp"

namespace sindarin {

using Duration = std::chrono::microseconds;

// Where durations saturate: some 9,000 years, so that sums of a few cannot overflow.
inline constexpr Duration forever{std::int64_t{1} << 58};

// The language's units: hours, min, sec, milisec, msec and ms, in any case.
std::optional<Duration> find_time_unit(std::string_view word);
// What a word after an amount of time was meant to be.
NearestWord nearest_time_unit(std::string_view word);

// From zero, for a negative amount, to `forever`.
Duration scale(std::int64_t amount, Duration unit);
Duration scale(Decimal amount, Duration unit);
// The same for digits with at most one point among them.
Duration scale_decimal(std::string_view digits, Duration unit);

// A flag's value: "90", "1.5s", "500ms", "10min", "2h", "3 sec".
std::optional<Duration> parse_duration(std::string_view text);
// In the largest unit that gives a whole number.
std::string to_text(Duration duration);

}  // namespace sindarin
