#include "language/arithmetic.hpp"

#include <string>

#include "base/catalogue/language.hpp"
#include "base/failure.hpp"
#include "base/limits.hpp"

namespace sindarin::arithmetic {

void fail_overflow() {
  throw Failure(msg::overflow(), msg::range_of_numbers());
}

void fail_division_by_zero() {
  throw Failure(msg::division_by_zero());
}

std::size_t join(Shared& target, const Shared& left, const Shared& right) {
  const std::string& head = left.as<std::string>();
  const std::string& tail = right.as<std::string>();
  const std::size_t size = head.size() + tail.size();
  if (size > limits::string_bytes) throw Failure(msg::string_too_long());
  if (&target == &left && target.is_only_reference()) {
    target.as<std::string>() += tail;
    return tail.size();
  }
  std::string joined;
  joined.reserve(size);
  joined.append(head).append(tail);
  target = Shared::make(std::move(joined));
  return size;
}

}  // namespace sindarin::arithmetic
