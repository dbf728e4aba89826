#include "wired/format/operations.hpp"

#include <array>

#include "wired/format/messages.hpp"

namespace sindarin::wired {

std::span<const Choice> all_operations() {
  static constexpr auto operations = std::to_array<Choice>({
      {"assign", msg::operation_assign},
      {"power", msg::operation_power},
      {"multiply", msg::operation_multiply},
      {"divide", msg::operation_divide},
      {"modulo", msg::operation_modulo},
      {"add", msg::operation_add},
      {"subtract", msg::operation_subtract},
      {"set_minimum", msg::operation_set_minimum},
      {"set_maximum", msg::operation_set_maximum},
      {"abs", msg::operation_abs},
      {"random", msg::operation_random},
      {"set_bit", msg::operation_set_bit},
      {"clear_bit", msg::operation_clear_bit},
      {"toggle_bit", msg::operation_toggle_bit},
      {"get_bit", msg::operation_get_bit},
      {"bit_count", msg::operation_bit_count},
      {"next_high_bit", msg::operation_next_high_bit},
      {"next_low_bit", msg::operation_next_low_bit},
      {"previous_high_bit", msg::operation_previous_high_bit},
      {"previous_low_bit", msg::operation_previous_low_bit},
      {"bit_and", msg::operation_bit_and},
      {"bit_or", msg::operation_bit_or},
      {"bit_xor", msg::operation_bit_xor},
      {"bit_not", msg::operation_bit_not},
      {"shift_left", msg::operation_shift_left},
      {"shift_right", msg::operation_shift_right},
  });
  return operations;
}

}  // namespace sindarin::wired
