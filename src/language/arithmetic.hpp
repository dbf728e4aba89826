// The operators that can fail, for the machine. Each throws a Failure.
#pragma once

#include <cstdint>
#include <limits>

#include "language/shared.hpp"

namespace sindarin::arithmetic {

[[noreturn, gnu::cold]] void fail_overflow();
[[noreturn, gnu::cold]] void fail_division_by_zero();

inline std::int64_t add(std::int64_t left, std::int64_t right) {
  std::int64_t result = 0;
  if (__builtin_add_overflow(left, right, &result)) fail_overflow();
  return result;
}

inline std::int64_t subtract(std::int64_t left, std::int64_t right) {
  std::int64_t result = 0;
  if (__builtin_sub_overflow(left, right, &result)) fail_overflow();
  return result;
}

inline std::int64_t multiply(std::int64_t left, std::int64_t right) {
  std::int64_t result = 0;
  if (__builtin_mul_overflow(left, right, &result)) fail_overflow();
  return result;
}

// The processor traps on the lowest Number and -1, so both of these treat -1 apart.
inline std::int64_t divide(std::int64_t left, std::int64_t right) {
  if (right == 0) fail_division_by_zero();
  return right == -1 ? subtract(0, left) : left / right;
}

inline std::int64_t remainder(std::int64_t left, std::int64_t right) {
  if (right == 0) fail_division_by_zero();
  return right == -1 ? 0 : left % right;
}

// Strings. Any two of the three may be the same. Gives the number of bytes copied.
std::size_t join(Shared& target, const Shared& left, const Shared& right);

}  // namespace sindarin::arithmetic
