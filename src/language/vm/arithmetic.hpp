#pragma once

#include <cstdint>

#include "language/types/type.hpp"

namespace sindarin::arithmetic {

[[noreturn, gnu::cold]] void fail_overflow(Type of = Type::Number);

inline std::int64_t multiply(std::int64_t left, std::int64_t right) {
  std::int64_t result = 0;
  if (__builtin_mul_overflow(left, right, &result)) fail_overflow();
  return result;
}

}  // namespace sindarin::arithmetic
