// Where a look at the screen stands in its script.
#pragma once

#include "language/library.hpp"

namespace sindarin::moments {

struct CallSite {
  const tree::Expression* call = nullptr;
  // The innermost comparison round it, or a call such as `near` that stands for one. Null if there is none.
  const tree::Expression* judgement = nullptr;
  const tree::Statement* top = nullptr;  // The top-level statement that it is in.
};

// At any depth, outer before inner.
void for_each_expression(const tree::Expression& expression, const std::function<void(const tree::Expression&)>& visit);
void for_each_expression(const tree::Block& block, const std::function<void(const tree::Expression&)>& visit);

// The call or the `color` that is marked at that place. Only its line and its text count.
std::optional<CallSite> find_call(const Script& script, const Place& place);

struct ComparedColor {
  Color color;
  int tolerance = 0;
};
// Only if it is written out, or is a setting or a variable that is never changed.
std::optional<ComparedColor> compared_color(const Script& script, const CallSite& site,
                                            std::span<const Value> settings);

}  // namespace sindarin::moments
