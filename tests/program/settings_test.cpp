// What a macro's user chooses for its settings, in real .state files.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "runtime/builtins/all_builtins.hpp"
#include "support/process.hpp"
#include "tooling/user_settings.hpp"

namespace sindarin::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class ChosenSettings : public testing::Test {
 protected:
  void write(const std::string& script) const { folder.write("a.sdr", script); }
  void choose(const std::string& name, const std::optional<std::string>& value) const {
    Library library = make_library();
    store_setting(library, library.open(folder.path() / "a.sdr"), name, value);
  }
  [[nodiscard]] std::vector<UserSetting> form() const {
    Library library = make_library();
    return settings_of(library, library.open(folder.path() / "a.sdr"));
  }
  [[nodiscard]] Outcome command(const Words& words) const { return run_sindarin(words, {.folder = folder.path()}); }

  Folder folder;
};

TEST_F(ChosenSettings, EachTypeComesBackAsItWasChosen) {
  write(R"(setting Number n = 1  setting String s = ""  setting Location p = [0, 0]  setting Region r = [0, 0, 1, 1]
    setting Color c = [0, 0, 0]  setting Macrokey k = 'a'  setting Location q = [1, 1]
    print n  print s  print p  print r  print c  print k  print q)");
  const Words values = {"-9223372036854775808",
                        " \"ñ\"; DROP TABLE variables ",
                        "[-5,7]",
                        "[1,2,3,4]",
                        "[200,30,30]",
                        "'ctrl'+'+'",
                        "nowhere"};
  for (std::size_t i = 0; i < values.size(); ++i) choose(form().at(i).name, values[i]);
  for (std::size_t i = 0; i < values.size(); ++i) EXPECT_EQ(form().at(i).chosen, values[i]);
  EXPECT_EQ(lines_of(command({"a.sdr"}).output), values);
}

TEST_F(ChosenSettings, OneThatWasNeverChangedFollowsTheScript) {
  write("setting Number a = 1  setting Number b = 2  print a + \" \" + b");
  EXPECT_EQ(command({"a.sdr"}).output, "1 2\n");
  EXPECT_THAT(folder.names(), ElementsAre("a.sdr"));
  choose("a", "1");
  write("setting Number a = 10  setting Number b = 20  print a + \" \" + b");
  EXPECT_EQ(command({"a.sdr"}).output, "1 20\n");
  choose("a", std::nullopt);
  EXPECT_EQ(command({"a.sdr"}).output, "10 20\n");
}

TEST_F(ChosenSettings, SetCountsForOneRunAndATestHasTheFirstValue) {
  write(R"(setting Number n = 1  print n  test "first" { assert n = 1 })");
  choose("n", "5");
  EXPECT_EQ(command({"--set", "n=7", "a.sdr"}).output, "7\n");
  EXPECT_EQ(command({"a.sdr"}).output, "5\n");
  EXPECT_THAT(command({"--dry-run", "a.sdr"}).output, HasSubstr("print \"5\""));
  EXPECT_EQ(command({"test", "a.sdr"}).status, 0);
  EXPECT_EQ(command({"state", "a.sdr"}).output, "setting Number n = 5\n");
}

TEST_F(ChosenSettings, AValueThatDoesNotFitIsNeitherStoredNorRunNorLost) {
  write("setting Number n = 40 from 10 to 90  print n");
  EXPECT_THROW(choose("n", "91"), Failure);
  choose("n", "90");
  for (const char* later : {"setting Number n = 40 from 10 to 50  print n", "setting String n = \"\"  print n"}) {
    write(later);
    const Outcome outcome = command({"a.sdr"});
    EXPECT_EQ(outcome.status, 2);
    EXPECT_EQ(outcome.output, "");
    EXPECT_THAT(outcome.errors, HasSubstr("no longer fits"));
    EXPECT_TRUE(form().front().misfit);
    EXPECT_EQ(command({"--set", "n=20", "a.sdr"}).output, "20\n");
  }
  write("setting Number n = 40  print n");
  EXPECT_EQ(command({"a.sdr"}).output, "90\n");
}

TEST_F(ChosenSettings, OneCanBeChosenWhileARunHasTheFile) {
  write(
      R"(setting Number n = 1  persistent Number runs = 0  runs += 1  print n + " " + runs  wait until file_exists("go"))");
  Process macro(sindarin_with({"a.sdr"}), {.folder = folder.path()});
  macro.await_output("1 1\n");
  choose("n", "5");
  folder.write("go", "");
  EXPECT_EQ(macro.wait().errors, "");
  EXPECT_EQ(command({"a.sdr"}).output, "5 2\n");
}

TEST_F(ChosenSettings, AFileOfTheFirstReleaseKeepsAllItsVariables) {
  const std::filesystem::path stored = project_path("tests/released/1.0/stored");
  for (const char* name : {"score.wired", "score.wired.state"}) folder.write(name, read_file(stored / name));
  folder.write("a.sdr.state", read_file(stored / "kept.sdr.state"));
  write("setting Number chosen = 1\n" + read_file(stored / "kept.sdr") + "\nprint chosen");
  choose("chosen", "2");
  EXPECT_EQ(command({"a.sdr"}).output, read_file(stored / "kept.output") + "2\n");
}

}  // namespace
}  // namespace sindarin::test
