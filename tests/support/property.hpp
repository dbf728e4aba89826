#pragma once

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <sstream>

namespace sindarin::test {

// Checks a RapidCheck property with a fixed seed, so that a failure can always be repeated.
template <typename Property>
void check_property(int runs, Property property) {
  rc::detail::TestParams parameters;
  parameters.seed = 2026;
  parameters.maxSuccess = runs;
  const rc::detail::TestResult result =
      rc::detail::checkTestable(std::move(property), rc::detail::TestMetadata{}, parameters);
  std::ostringstream report;
  rc::detail::printResultMessage(result, report);
  EXPECT_TRUE(result.is<rc::detail::SuccessResult>()) << report.str();
}

// At full range from the first run on.
inline int any_below(int limit) {
  return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, limit));
}

template <typename Item>
Item any_of(const std::vector<Item>& items) {
  return items[static_cast<std::size_t>(any_below(static_cast<int>(items.size())))];
}

}  // namespace sindarin::test
