// Exact decimals with six places. Results round half away from zero.
#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace sindarin {

struct Decimal {
  static constexpr int places = 6;
  static constexpr std::int64_t one = 1'000'000;

  std::int64_t millionths = 0;

  friend auto operator<=>(Decimal, Decimal) = default;
};

// These work on millionths, and are false at an overflow. No divisor may be 0.
namespace millionths {

// `value * factor / divisor`
bool scale(std::int64_t value, std::int64_t factor, std::int64_t divisor, std::int64_t& result);

inline bool multiply(std::int64_t left, std::int64_t right, std::int64_t& result) {
  std::int64_t product = 0;
  if (__builtin_mul_overflow(left, right, &product) ||
      __builtin_add_overflow(product, ((product >> 63) | 1) * (Decimal::one / 2), &product)) [[unlikely]]
    return scale(left, right, Decimal::one, result);
  result = product / Decimal::one;
  return true;
}

// `value * factor / divisor` again, but quick where the product fits in 64 bits.
inline bool divide(std::int64_t value, std::int64_t factor, std::int64_t divisor, std::int64_t& result) {
  std::int64_t product = 0;
  if (divisor < 0 || __builtin_mul_overflow(value, factor, &product) ||
      __builtin_add_overflow(product, ((product >> 63) | 1) * (divisor / 2), &product)) [[unlikely]]
    return scale(value, factor, divisor, result);
  result = product / divisor;
  return true;
}

// -1, 0 or 1. The Number may be too large to become a Decimal.
inline std::int64_t compare_with_number(std::int64_t value, std::int64_t number) {
  const std::int64_t whole = value / Decimal::one;
  if (whole != number) return whole < number ? -1 : 1;
  const std::int64_t rest = value % Decimal::one;
  return (rest >> 63) | (rest != 0 ? 1 : 0);
}

}  // namespace millionths

// The text must be digits, perhaps with a minus sign, a point and an exponent. Nothing if the value is too large.
std::optional<Decimal> decimal_of(std::string_view digits);
// With no zeros at its end.
std::string to_text(Decimal value);
// Rounded, or filled with zeros, to that many places.
std::string with_places(Decimal value, std::size_t places);

}  // namespace sindarin
