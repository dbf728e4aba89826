#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "support/eventually.hpp"
#include "support/x_client.hpp"
#include "support/x_server.hpp"

namespace sindarin::test {

// A private X server, and another program on it that can also play the user.
class DesktopTest : public testing::Test {
 protected:
  // Expects the script to succeed without a word on standard error, and gives what it printed.
  std::string run(const std::string& script, const Words& options = {}) {  // NOLINT(modernize-use-nodiscard)
    const Outcome outcome = server.run_script(script, options);
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.errors, "");
    return outcome.output;
  }

  XServer server;
  XClient client{server.display()};
};

// The other program has a window, which covers the screen.
class WindowTest : public DesktopTest {
 protected:
  WindowTest() { client.open_window(); }
};

}  // namespace sindarin::test
