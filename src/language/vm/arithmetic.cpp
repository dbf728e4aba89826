#include "language/vm/arithmetic.hpp"

#include "base/failure.hpp"
#include "language/vm/messages.hpp"

namespace sindarin::arithmetic {

void fail_overflow(Type of) {
  if (of == Type::Decimal) throw Failure(msg::decimal_overflow(), msg::range_of_decimals());
  throw Failure(msg::overflow(), msg::range_of_numbers());
}

}  // namespace sindarin::arithmetic
