// Dividing by a constant takes one multiplication, as Granlund and Montgomery show.
#pragma once

#include <bit>
#include <cstdint>

namespace sindarin {

struct Reciprocal {
  __extension__ using Wide = __int128;

  std::int64_t factor = 0;  // Without its 65th bit, which is always on.
  std::int32_t shift = 0;

  // The divisor must be 2 or more.
  static Reciprocal of(std::int32_t divisor) {
    const auto bits = static_cast<std::int32_t>(std::bit_width(static_cast<std::uint32_t>(divisor - 1)));
    return {.factor = static_cast<std::int64_t>(((Wide{1} << (63 + bits)) / divisor) + 1), .shift = bits - 1};
  }

  // Towards zero.
  [[nodiscard]] std::int64_t divide(std::int64_t value) const {
    return ((static_cast<std::int64_t>((Wide{value} * factor) >> 64) + value) >> shift) - (value >> 63);
  }
};

}  // namespace sindarin
