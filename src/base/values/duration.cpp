#include "base/values/duration.hpp"

#include <algorithm>

#include "base/text/text.hpp"
#include "base/values/time_units.hpp"

namespace sindarin {

using namespace std::chrono_literals;

std::optional<Duration> find_time_unit(std::string_view word) {
  const auto* const unit = std::ranges::find(time_units, fold_case(word), &TimeUnit::name);
  return unit == time_units.end() ? std::nullopt : std::optional(unit->length);
}

NearestWord nearest_time_unit(std::string_view word) {
  NearestWord nearest(word);
  for (const char* spelling : {"s", "sec", "secs", "seconds", "segundos"}) nearest.consider(spelling, "sec");
  for (const char* spelling : {"m", "min", "minutes", "minutos"}) nearest.consider(spelling, "min");
  for (const char* spelling : {"h", "hour", "hours", "hora", "horas"}) nearest.consider(spelling, "hours");
  for (const char* spelling : {"msec", "milisec", "milliseconds", "milisegundos"}) nearest.consider(spelling, "msec");
  return nearest;
}

Duration scale(std::int64_t amount, Duration unit) {
  if (amount <= 0) return Duration::zero();
  return amount > forever / unit ? forever : amount * unit;
}

Duration scale(Decimal amount, Duration unit) {
  std::int64_t count = 0;
  if (amount.millionths <= 0) return Duration::zero();
  return millionths::multiply(amount.millionths, unit.count(), count) ? std::min(Duration(count), forever) : forever;
}

Duration scale_decimal(std::string_view digits, Duration unit) {
  const std::size_t point = std::min(digits.find('.'), digits.size());
  std::int64_t whole = 0;
  for (const char digit : digits.substr(0, point)) whole = std::min((whole * 10) + (digit - '0'), forever.count());
  // In whole numbers and from the last digit, so that 0.29 sec is 290 ms and not a hair less.
  Duration fraction{};
  for (std::size_t i = digits.size(); i > point + 1; --i) fraction = (fraction + (digits[i - 1] - '0') * unit) / 10;
  return std::min(scale(whole, unit) + fraction, forever);
}

std::optional<Duration> parse_duration(std::string_view text) {
  const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789."));
  if (digits.empty() || digits.ends_with('.') || std::ranges::count(digits, '.') > 1) return std::nullopt;
  text.remove_prefix(std::min(text.find_first_not_of(' ', digits.size()), text.size()));

  std::optional<Duration> unit = find_time_unit(text);
  if (text.empty() || fold_case(text) == "s") unit = 1s;
  if (fold_case(text) == "h") unit = 1h;
  if (!unit) return std::nullopt;
  return scale_decimal(digits, *unit);
}

std::string to_text(Duration duration) {
  if (duration >= 1h && duration % 1h == 0s) return std::to_string(duration / 1h) + " h";
  if (duration >= 1min && duration % 1min == 0s) return std::to_string(duration / 1min) + " min";
  if (duration % 1s == 0s) return std::to_string(duration / 1s) + " s";
  return std::to_string(duration / 1ms) + " ms";
}

}  // namespace sindarin
