#include "base/values/local_time.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/failure.hpp"
#include "base/text/text.hpp"
#include "base/values/messages.hpp"

namespace sindarin {
namespace {

namespace chrono = std::chrono;

// In the model, 0 stands for any digit, and T for itself or a space.
bool is_written_like(std::string_view text, std::string_view model) {
  return std::ranges::equal(text, model, [](char given, char wanted) {
    if (wanted == '0') return is_digit(static_cast<char32_t>(given));
    return given == wanted || (wanted == 'T' && given == ' ');
  });
}

}  // namespace

bool is_in_calendar(LocalTime time) {
  return time >= chrono::local_days(chrono::year(1) / 1 / 1) && time < chrono::local_days(chrono::year(10'000) / 1 / 1);
}

std::optional<LocalTime> time_of(const TimeFields& fields) {
  const auto [year, month, day, hour, minute, second] = fields;
  if (std::min({year, month, day}) < 1 || std::min({hour, minute, second}) < 0 || year > 9999 || month > 12 ||
      day > 31 || hour > 23 || minute > 59 || second > 59)
    return std::nullopt;
  const chrono::year_month_day date =
      chrono::year(static_cast<int>(year)) / static_cast<int>(month) / static_cast<int>(day);
  if (!date.ok()) return std::nullopt;
  return chrono::local_days(date) + chrono::hours(hour) + chrono::minutes(minute) + chrono::seconds(second);
}

TimeFields fields_of(LocalTime time) {
  const chrono::local_days midnight = chrono::floor<chrono::days>(time);
  const chrono::year_month_day date(midnight);
  const chrono::hh_mm_ss clock(time - midnight);
  return {.year = static_cast<int>(date.year()),
          .month = static_cast<unsigned>(date.month()),
          .day = static_cast<unsigned>(date.day()),
          .hour = clock.hours().count(),
          .minute = clock.minutes().count(),
          .second = clock.seconds().count()};
}

std::int64_t weekday_of(LocalTime time) {
  return chrono::weekday(chrono::floor<chrono::days>(time)).iso_encoding();
}

std::string to_text(LocalTime time) {
  const auto [year, month, day, hour, minute, second] = fields_of(time);
  return fmt::format("{:04}-{:02}-{:02}T{:02}:{:02}:{:02}", year, month, day, hour, minute, second);
}

std::optional<LocalTime> parse_local_time(std::string_view text) {
  if (!is_written_like(text, "0000-00-00T00:00:00")) return std::nullopt;
  const auto field = [text](std::size_t at, std::size_t size) { return std::stoi(std::string(text.substr(at, size))); };
  return time_of({field(0, 4), field(5, 2), field(8, 2), field(11, 2), field(14, 2), field(17, 2)});
}

chrono::seconds to_time_of_day(std::string_view text) {
  std::string whole = (text.find(':') == 1 ? "0" : "") + std::string(first_bytes(text, 16));
  if (is_written_like(whole, "00:00")) whole += ":00";
  const std::optional<LocalTime> time = parse_local_time("1970-01-01T" + whole);
  if (!time) throw Failure(msg::no_time_of_day(in_quotes(text)), msg::times_of_day_look_like());
  return time->time_since_epoch();
}

}  // namespace sindarin
