#include <algorithm>

#include "base/values/bits.hpp"
#include "language/builtins/declarations.hpp"
#include "language/builtins/messages.hpp"
#include "language/vm/arithmetic.hpp"

namespace sindarin {
namespace {

template <typename Amount>
Amount smaller(Amount a, Amount b) {
  return std::min(a, b);
}

template <typename Amount>
Amount larger(Amount a, Amount b) {
  return std::max(a, b);
}

Decimal absolute_decimal(Decimal value) {
  if (value.millionths == INT64_MIN) arithmetic::fail_overflow(Type::Decimal);
  return {std::abs(value.millionths)};
}

std::int64_t absolute(std::int64_t value) {
  return value < 0 ? arithmetic::multiply(value, -1) : value;
}

std::int64_t power(std::int64_t base, std::int64_t exponent) {
  return bits::power(base, exponent, arithmetic::multiply);
}

std::int64_t random_up_to(Workspace& workspace, std::int64_t most) {
  return workspace.random.up_to(most);
}

std::int64_t random_between(Workspace& workspace, std::int64_t a, std::int64_t b) {
  return workspace.random.between(std::min(a, b), std::max(a, b));
}

Decimal random_decimal(Workspace& workspace, Decimal a, Decimal b) {
  return {random_between(workspace, a.millionths, b.millionths)};
}

}  // namespace

void declare_number_builtins(const Declarations& declare) {
  declare.add<smaller<std::int64_t>, smaller<Decimal>>({"min", "a, b", msg::help_min, "min(3, 8) = 3"}, Op::Minimum);
  declare.add<larger<std::int64_t>, larger<Decimal>>({"max", "a, b", msg::help_max, "max(3, 8) = 8"}, Op::Maximum);
  declare.add<absolute, absolute_decimal>({"abs", "value", msg::help_abs, "abs(-5) = 5"});
  declare.add<power>({"power", "value, n", msg::help_power, "power(2, 10) = 1024"});
  declare.add<random_up_to>({"random", "n", msg::help_random, "random(5) <= 5"}, Effect::ChangesState);
  declare.add<random_between, random_decimal>({"random", "a, b", msg::help_random_between, "random(1, 6) >= 1"},
                                              Effect::ChangesState);
  declare.add<bits::set_bit>({"set_bit", "value, n", msg::help_set_bit, "set_bit(1, 2) = 5"});
  declare.add<bits::clear_bit>({"clear_bit", "value, n", msg::help_clear_bit, "clear_bit(5, 2) = 1"});
  declare.add<bits::toggle_bit>({"toggle_bit", "value, n", msg::help_toggle_bit, "toggle_bit(5, 0) = 4"});
  declare.add<bits::get_bit>({"get_bit", "value, n", msg::help_get_bit, "get_bit(5, 2) = 1"});
  declare.add<bits::bit_count>({"bit_count", "value", msg::help_bit_count, "bit_count(7) = 3"});
  declare.add<bits::next_high_bit>({"next_high_bit", "value, n", msg::help_next_high_bit, "next_high_bit(9, 1) = 3"});
  declare.add<bits::next_low_bit>({"next_low_bit", "value, n", msg::help_next_low_bit, "next_low_bit(7, 0) = 3"});
  declare.add<bits::previous_high_bit>(
      {"previous_high_bit", "value, n", msg::help_previous_high_bit, "previous_high_bit(9, 2) = 0"});
  declare.add<bits::previous_low_bit>(
      {"previous_low_bit", "value, n", msg::help_previous_low_bit, "previous_low_bit(9, 3) = 2"});
  declare.add<bits::bit_and>({"bit_and", "value, n", msg::help_bit_and, "bit_and(6, 3) = 2"}, Op::BitAnd);
  declare.add<bits::bit_or>({"bit_or", "value, n", msg::help_bit_or, "bit_or(6, 3) = 7"}, Op::BitOr);
  declare.add<bits::bit_xor>({"bit_xor", "value, n", msg::help_bit_xor, "bit_xor(6, 3) = 5"}, Op::BitXor);
  declare.add<bits::bit_not>({"bit_not", "value", msg::help_bit_not, "bit_not(0) = -1"});
  declare.add<bits::shift_left>({"shift_left", "value, n", msg::help_shift_left, "shift_left(3, 2) = 12"},
                                Op::ShiftLeft);
  declare.add<bits::shift_right>({"shift_right", "value, n", msg::help_shift_right, "shift_right(-8, 1) = -4"},
                                 Op::ShiftRight);
}

}  // namespace sindarin
