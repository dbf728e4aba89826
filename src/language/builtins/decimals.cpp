#include <cmath>
#include <numbers>

#include "base/text/text.hpp"
#include "language/builtins/declarations.hpp"
#include "language/builtins/messages.hpp"
#include "language/data/text_values.hpp"
#include "language/types/messages.hpp"
#include "language/vm/messages.hpp"

namespace sindarin {
namespace {

constexpr std::int64_t full_turn = 360 * Decimal::one;
constexpr double radians_per_millionth = 2 * std::numbers::pi / full_turn;

// A Number may be too large to become a Decimal.
std::int64_t already_whole(std::int64_t value) {
  return value;
}

std::int64_t rounded(Decimal value) {
  return (value.millionths / Decimal::one) + (value.millionths % Decimal::one / (Decimal::one / 2));
}

std::int64_t floor_of(Decimal value) {
  return (value.millionths / Decimal::one) - (value.millionths % Decimal::one < 0 ? 1 : 0);
}

std::int64_t ceiling_of(Decimal value) {
  return (value.millionths / Decimal::one) + (value.millionths % Decimal::one > 0 ? 1 : 0);
}

// Of value / divisor.
Decimal root_of(std::int64_t value, std::int64_t divisor) {
  if (value < 0) throw Failure(msg::root_of_negative());
  __extension__ using Wide = __int128;
  const Wide square = Wide{value} * (Decimal::one * Decimal::one / divisor);
  // The nearest root r has r * (r - 1) < square <= r * (r + 1). Floating point only comes close to it.
  std::int64_t root = std::llround(std::sqrt(static_cast<double>(square)));
  while (Wide{root} * (root + 1) < square) ++root;
  while (root > 0 && Wide{root} * (root - 1) >= square) --root;
  return {root};
}

Decimal root_of_number(std::int64_t value) {
  return root_of(value, 1);
}

Decimal root_of_decimal(Decimal value) {
  return root_of(value.millionths, Decimal::one);
}

double in_radians(Decimal degrees) {
  return static_cast<double>(degrees.millionths % full_turn) * radians_per_millionth;
}

Decimal sine(Decimal degrees) {
  return {std::llround(std::sin(in_radians(degrees)) * Decimal::one)};
}

Decimal cosine(Decimal degrees) {
  return {std::llround(std::cos(in_radians(degrees)) * Decimal::one)};
}

// The screen's y grows downwards, which makes it clockwise.
Decimal angle_between(Point from, Point to) {
  if (from == nowhere || to == nowhere) throw NowhereFailure(msg::sum_with_nowhere(), msg::compare_with_nowhere());
  const Point step = to - from;
  const double radians = std::atan2(static_cast<double>(step.y), static_cast<double>(step.x));
  return {(std::llround(radians / radians_per_millionth) + full_turn) % full_turn};
}

std::string formatted(Decimal value, std::int64_t places) {
  constexpr std::int64_t most_places = 100;
  if (places < 0 || places > most_places) throw Failure(msg::bad_places(places));
  return with_places(value, static_cast<std::size_t>(places));
}

Decimal to_decimal(Workspace& workspace, native::Name text, std::optional<native::Name> mark) {
  if (mark && *mark != "," && *mark != ".") throw Failure(msg::bad_decimal_mark(in_quotes(*mark)));
  workspace.effort += text.size();
  return read_decimal(text, mark && *mark == ",");
}

}  // namespace

void declare_decimal_builtins(const Declarations& declare) {
  declare.add<already_whole, rounded>({"round", "value", msg::help_round, "round(2.5) = 3"});
  declare.add<already_whole, floor_of>({"floor", "value", msg::help_floor, "floor(2.9) = 2"});
  declare.add<already_whole, ceiling_of>({"ceiling", "value", msg::help_ceiling, "ceiling(2.1) = 3"});
  declare.add<root_of_number, root_of_decimal>({"sqrt", "value", msg::help_sqrt, "sqrt(2) = 1.414214"});
  declare.add<sine>({"sin", "degrees", msg::help_sin, "sin(30) = 0.5"});
  declare.add<cosine>({"cos", "degrees", msg::help_cos, "cos(60) = 0.5"});
  declare.add<angle_between>({"angle", "from, to", msg::help_angle, "angle([10, 10], [10, 50]) = 90"});
  declare.add<formatted>({"format", "value, places", msg::help_format, R"(format(1.5, 2) = "1.50")"});
  declare.add<to_decimal>({"to_decimal", "text, mark", msg::help_to_decimal, R"(to_decimal("1.234,5", ",") = 1234.5)"});
}

}  // namespace sindarin
