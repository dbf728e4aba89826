#pragma once

#include <cstdint>

namespace sindarin::arithmetic {

[[noreturn, gnu::cold]] void fail_overflow();

inline std::int64_t multiply(std::int64_t left, std::int64_t right) {
  std::int64_t result = 0;
  if (__builtin_mul_overflow(left, right, &result)) fail_overflow();
  return result;
}

}  // namespace sindarin::arithmetic
