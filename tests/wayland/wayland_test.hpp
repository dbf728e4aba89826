#pragma once

#include <gmock/gmock.h>

#include "support/eventually.hpp"
#include "wayland/receiver.hpp"

namespace sindarin::test {

// Expects the script to succeed without a word on standard error, and gives what it printed.
inline std::string run_on(const HeadlessDesktop& desktop, const std::string& script, const Words& options = {}) {
  const Outcome outcome = desktop.start_macro(script, options)->wait();
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(outcome.errors, "");
  return outcome.output;
}

// It has a button and two keys down by the time that it is given.
inline std::unique_ptr<Process> start_holding(const HeadlessDesktop& desktop, const Receiver& receiver) {
  std::unique_ptr<Process> macro =
      desktop.start_macro("mousemove [90, 90] mousepress left keypress 'shift' keypress 'w' wait 600 sec");
  EXPECT_TRUE(eventually([&] { return receiver.report().at("held").size() == 3 || macro->has_ended(); }))
      << receiver.report();
  EXPECT_FALSE(macro->has_ended()) << macro->errors();
  return macro;
}

class WaylandTest : public testing::Test {
 protected:
  HeadlessDesktop& desktop = shared_desktop();
};

}  // namespace sindarin::test
