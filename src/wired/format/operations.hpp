// The 26 operations of "change variable value".
#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <string_view>

#include "base/message.hpp"
#include "base/values/bits.hpp"
#include "base/values/random.hpp"

namespace sindarin::wired {

using Int = std::int64_t;

// The seven common ones come first, in the order in which a batch applies them.
enum class Operation : std::uint8_t {
  Assign,
  Power,
  Multiply,
  Divide,
  Modulo,
  Add,
  Subtract,
  SetMinimum,
  SetMaximum,
  Abs,
  Random,
  SetBit,
  ClearBit,
  ToggleBit,
  GetBit,
  BitCount,
  NextHighBit,
  NextLowBit,
  PreviousHighBit,
  PreviousLowBit,
  BitAnd,
  BitOr,
  BitXor,
  BitNot,
  ShiftLeft,
  ShiftRight,
};

// One of the words that a box's parameter takes: as a room file spells it, and as builders know it.
struct Choice {
  std::string_view name;
  Phrase<0> label;
};

// In the order of the enumeration.
std::span<const Choice> all_operations();

constexpr bool is_advanced(Operation operation) {
  return operation > Operation::Subtract;
}
constexpr int rank_of(Operation operation) {
  return static_cast<int>(std::min(operation, Operation::SetMinimum));
}
constexpr bool takes_reference(Operation operation) {
  return operation != Operation::Abs && operation != Operation::BitNot && operation != Operation::BitCount;
}

// Integers wrap. Nothing for a division by zero, which leaves the variable alone.
[[gnu::always_inline]] inline std::optional<Int> apply(Operation operation, Int value, Int n, Random& random) {
  using enum Operation;
  const auto word = [](Int number) { return static_cast<bits::Word>(number); };
  const auto multiply = [word](Int left, Int right) { return static_cast<Int>(word(left) * word(right)); };
  switch (operation) {
    case Assign: return n;
    case Power: return bits::power(value, n, multiply);
    case Multiply: return multiply(value, n);
    case Divide:
      if (n == 0) return std::nullopt;
      return n == -1 ? multiply(value, -1) : value / n;
    case Modulo:
      if (n == 0) return std::nullopt;
      return n == -1 ? 0 : value % n;
    case Add: return static_cast<Int>(word(value) + word(n));
    case Subtract: return static_cast<Int>(word(value) - word(n));
    case SetMinimum: return std::max(value, n);
    case SetMaximum: return std::min(value, n);
    case Abs: return value < 0 ? multiply(value, -1) : value;
    case Random: return random.up_to(n);
    case SetBit: return bits::set_bit(value, n);
    case ClearBit: return bits::clear_bit(value, n);
    case ToggleBit: return bits::toggle_bit(value, n);
    case GetBit: return bits::get_bit(value, n);
    case BitCount: return bits::bit_count(value);
    case NextHighBit: return bits::next_high_bit(value, n);
    case NextLowBit: return bits::next_low_bit(value, n);
    case PreviousHighBit: return bits::previous_high_bit(value, n);
    case PreviousLowBit: return bits::previous_low_bit(value, n);
    case BitAnd: return bits::bit_and(value, n);
    case BitOr: return bits::bit_or(value, n);
    case BitXor: return bits::bit_xor(value, n);
    case BitNot: return bits::bit_not(value);
    case ShiftLeft: return bits::shift_left(value, n);
    case ShiftRight: return bits::shift_right(value, n);
  }
  return std::nullopt;
}

}  // namespace sindarin::wired
