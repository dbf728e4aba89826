#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "support/process.hpp"

namespace sindarin::test {

// An author's folder, and that of a friend who gets nothing but the exported file.
class GivingTest : public testing::Test {
 protected:
  static std::string picture(unsigned width) {
    return png_bytes(width, 1, std::vector<std::uint32_t>(width, 0xFF0000));
  }

  Outcome author_runs(const Words& words) { return run_sindarin(words, {.folder = author.path()}); }
  Outcome friend_runs(const Words& words) { return run_sindarin(words, {.folder = home.path()}); }
  [[nodiscard]] std::string bundle() const { return home.path() / "heal.sdz"; }

  Outcome export_script(const std::string& script, Words options = {}) {
    options.insert(options.begin(), {"export", script, "-o", bundle()});
    return author_runs(options);
  }

  // Exports it, and takes the author's files away.
  void give(const std::string& script, const Words& options = {}) {
    const Outcome outcome = export_script(script, options);
    ASSERT_EQ(outcome.status, 0) << outcome.errors;
    for (const std::string& name : author.names()) std::filesystem::remove_all(author.path() / name);
  }

  // Expects it to succeed without a word on standard error.
  std::string printed() {
    const Outcome outcome = friend_runs({"heal.sdz"});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.errors, "");
    return outcome.output;
  }

  // As another program reads the zip, without the manifest.
  Words names_in_bundle() {
    Words names = lines_of(Process({"unzip", "-Z1", bundle()}).wait().output);
    std::erase(names, "sindarin-bundle.json");
    return names;
  }

  Folder author;
  Folder home;
};

}  // namespace sindarin::test
