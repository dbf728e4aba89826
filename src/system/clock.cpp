#include "system/clock.hpp"

#include <algorithm>
#include <ctime>
#include <string>

#include "base/text/text.hpp"

namespace sindarin {
namespace {

using namespace std::chrono;

std::optional<LocalTime> from_fields(int y, int m, int d, int hour, int minute, int second) {
  const year_month_day date = year(y) / m / d;
  if (!date.ok() || hour > 23 || minute > 59 || second > 59) return std::nullopt;
  return local_days(date) + hours(hour) + minutes(minute) + seconds(second);
}

}  // namespace

LocalTime local_time_now() {
  const std::time_t now = system_clock::to_time_t(system_clock::now());
  const std::tm fields = *std::localtime(&now);
  const int second = std::min(fields.tm_sec, 59);
  return from_fields(fields.tm_year + 1900, fields.tm_mon + 1, fields.tm_mday, fields.tm_hour, fields.tm_min, second)
      .value_or(LocalTime{});
}

std::optional<LocalTime> parse_local_time(std::string_view text) {
  const auto matches = [](char given, char wanted) {
    if (wanted == '0') return is_digit(static_cast<char32_t>(given));
    return given == wanted || (wanted == 'T' && given == ' ');
  };
  if (!std::ranges::equal(text, std::string_view("0000-00-00T00:00:00"), matches)) return std::nullopt;
  const auto field = [text](std::size_t at, std::size_t size) { return std::stoi(std::string(text.substr(at, size))); };
  return from_fields(field(0, 4), field(5, 2), field(8, 2), field(11, 2), field(14, 2), field(17, 2));
}

}  // namespace sindarin
