// The operations that scripts and rooms share. Positions run from 0 to 63; outside them nothing changes and nothing is
// found.
#pragma once

#include <bit>
#include <cstdint>

namespace sindarin::bits {

using Int = std::int64_t;
using Word = std::uint64_t;

constexpr Int mask(Int n) {
  return n >= 0 && n < 64 ? static_cast<Int>(Word{1} << n) : 0;
}

constexpr Int set_bit(Int value, Int n) {
  return value | mask(n);
}
constexpr Int clear_bit(Int value, Int n) {
  return value & ~mask(n);
}
constexpr Int toggle_bit(Int value, Int n) {
  return value ^ mask(n);
}
constexpr Int get_bit(Int value, Int n) {
  return (value & mask(n)) != 0 ? 1 : 0;
}
constexpr Int bit_count(Int value) {
  return std::popcount(static_cast<Word>(value));
}

constexpr Int next_high_bit(Int value, Int n) {
  const Word rest = mask(n) == 0 ? 0 : static_cast<Word>(value) >> n;
  return rest == 0 ? -1 : n + std::countr_zero(rest);
}
constexpr Int previous_high_bit(Int value, Int n) {
  const Word rest = mask(n) == 0 ? 0 : static_cast<Word>(value) << (63 - n);
  return rest == 0 ? -1 : n - std::countl_zero(rest);
}
constexpr Int next_low_bit(Int value, Int n) {
  return next_high_bit(~value, n);
}
constexpr Int previous_low_bit(Int value, Int n) {
  return previous_high_bit(~value, n);
}

constexpr Int bit_and(Int value, Int n) {
  return value & n;
}
constexpr Int bit_or(Int value, Int n) {
  return value | n;
}
constexpr Int bit_xor(Int value, Int n) {
  return value ^ n;
}
constexpr Int bit_not(Int value) {
  return ~value;
}
constexpr Int shift_left(Int value, Int n) {
  return static_cast<Int>(static_cast<Word>(value) << (n & 63));
}
constexpr Int shift_right(Int value, Int n) {
  return value >> (n & 63);
}

// `multiply` decides what an overflow does. A negative exponent gives 0, but for the bases 1 and -1.
template <typename Multiply>
constexpr Int power(Int base, Int exponent, Multiply multiply) {
  if (base == -1) return exponent % 2 == 0 ? 1 : -1;
  if (exponent < 0) return base == 1 ? 1 : 0;
  Int result = 1;
  for (; exponent > 0; exponent /= 2) {
    if (exponent % 2 == 1) result = multiply(result, base);
    if (exponent > 1) base = multiply(base, base);
  }
  return result;
}

}  // namespace sindarin::bits
