#include "language/arithmetic.hpp"

#include "base/catalogue/language.hpp"
#include "base/failure.hpp"

namespace sindarin::arithmetic {

void fail_overflow() {
  throw Failure(msg::overflow(), msg::range_of_numbers());
}

}  // namespace sindarin::arithmetic
