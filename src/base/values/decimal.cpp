#include "base/values/decimal.hpp"

#include <algorithm>

namespace sindarin {
namespace {

__extension__ using Wide = __int128;

Wide magnitude_of(Wide value) {
  return value < 0 ? -value : value;
}

bool fits_in_64_bits(Wide value) {
  return value >= INT64_MIN && value <= INT64_MAX;
}

// It saturates far beyond any exponent that matters.
std::int64_t exponent_of(std::string_view written) {
  std::int64_t exponent = 0;
  for (const char digit : written.substr(std::min(written.find_first_not_of("eE+-"), written.size())))
    exponent = std::min<std::int64_t>((exponent * 10) + (digit - '0'), INT32_MAX);
  return written.find('-') == std::string_view::npos ? exponent : -exponent;
}

}  // namespace

bool millionths::scale(std::int64_t value, std::int64_t factor, std::int64_t divisor, std::int64_t& result) {
  const Wide product = Wide{value} * factor;
  const Wide size = (magnitude_of(product) + (magnitude_of(divisor) / 2)) / magnitude_of(divisor);
  const Wide rounded = (product < 0) == (divisor < 0) ? size : -size;
  if (!fits_in_64_bits(rounded)) return false;
  result = static_cast<std::int64_t>(rounded);
  return true;
}

std::optional<Decimal> decimal_of(std::string_view digits) {
  const bool is_negative = digits.starts_with('-');
  if (is_negative) digits.remove_prefix(1);
  const std::string_view mantissa = digits.substr(0, digits.find_first_of("eE"));
  // How many more digits stand before the one that decides the rounding.
  std::int64_t wanted = std::ssize(mantissa.substr(0, mantissa.find('.'))) + Decimal::places +
                        exponent_of(digits.substr(mantissa.size()));
  Wide value = 0;
  const auto is_too_large = [&] { return !fits_in_64_bits(is_negative ? -value : value); };
  for (const char digit : mantissa) {
    if (digit == '.') continue;
    if (wanted == 0 && digit >= '5') ++value;
    if (wanted-- <= 0 || is_too_large()) break;
    value = (value * 10) + (digit - '0');
  }
  for (; wanted > 0 && value != 0 && !is_too_large(); --wanted) value *= 10;
  if (is_too_large()) return std::nullopt;
  return Decimal{static_cast<std::int64_t>(is_negative ? -value : value)};
}

std::string with_places(Decimal value, std::size_t places) {
  const std::size_t kept = std::min<std::size_t>(places, Decimal::places);
  std::uint64_t unit = 1;
  for (std::size_t i = kept; i < Decimal::places; ++i) unit *= 10;
  const std::uint64_t rounded = (static_cast<std::uint64_t>(magnitude_of(value.millionths)) + (unit / 2)) / unit;
  std::string text = std::to_string(rounded);
  if (text.size() <= kept) text.insert(0, kept + 1 - text.size(), '0');
  if (kept > 0) text.insert(text.size() - kept, 1, '.');
  text.append(places - kept, '0');
  return value.millionths < 0 && rounded != 0 ? "-" + text : text;
}

std::string to_text(Decimal value) {
  std::string text = with_places(value, Decimal::places);
  text.erase(text.find_last_not_of('0') + 1);
  if (text.back() == '.') text.pop_back();
  return text;
}

}  // namespace sindarin
