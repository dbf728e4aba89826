// Persistent variables, in real SQLite files.
#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <sqlite3.h>
#include <unistd.h>

#include <csignal>

#include "runtime/builtins/all_builtins.hpp"
#include "runtime/storage/storage.hpp"
#include "support/eventually.hpp"
#include "support/process.hpp"

namespace sindarin::test {
namespace {

using testing::HasSubstr;

class State : public testing::Test {
 protected:
  Outcome command(const Words& words) { return run_sindarin(words, {.folder = folder.path()}); }
  Outcome run(const std::string& script) {
    folder.write("a.sdr", script);
    return command({"a.sdr"});
  }
  std::unique_ptr<Process> start(const std::string& script) {
    return std::make_unique<Process>(sindarin_with({folder.write("a.sdr", script)}));
  }
  std::string shown() { return command({"state", "a.sdr"}).output; }

  void change(const char* sql) {
    sqlite3* database = nullptr;
    sqlite3_open((folder.path() / "a.sdr.state").c_str(), &database);
    EXPECT_EQ(sqlite3_exec(database, sql, nullptr, nullptr, nullptr), SQLITE_OK);
    sqlite3_close(database);
  }

  void expect_refused(const std::string& cause) {
    const std::string before = folder.read("a.sdr.state");
    const Outcome outcome = run("print 1  persistent Number n = 7");
    EXPECT_EQ(outcome.status, 2);
    EXPECT_EQ(outcome.output, "");
    EXPECT_THAT(outcome.errors, HasSubstr(cause));
    EXPECT_EQ(folder.read("a.sdr.state"), before);
  }

  Folder folder;
};

TEST_F(State, ATraceNeverOverwritesIt) {
  ASSERT_EQ(run("persistent Number n = 7").status, 0);
  const Outcome outcome = command({"--trace", "a.sdr.state", "a.sdr"});
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.errors, HasSubstr("would overwrite"));
  EXPECT_EQ(shown(), "Number n = 7\n");
}

TEST_F(State, EveryTypeIsKeptHoweverTheRunEnds) {
  const std::string declarations = R"(
    persistent Number n = -9223372036854775807  persistent String s  persistent Location p  persistent Color c
    persistent Macrokey k  persistent Region[] rs  persistent String[] ss  print "" + n + s + p + c + k + rs + ss )";
  EXPECT_EQ(run(declarations + R"(n -= 1  s = "'); DROP ""ñ"  p = nowhere  c.g = 9  k = 'ñ' + 'alt'
    append(rs, [1,2,3,4])  ss = {"a,b", ""}  fail "x")")
                .status,
            1);
  EXPECT_EQ(run(declarations).output, "-9223372036854775808'); DROP \"ñnowhere[0,9,0]'alt'+'ñ'{[1,2,3,4]}{a,b,}\n");
  EXPECT_THAT(shown(), HasSubstr("String s = \"'); DROP \"\"ñ\"\n"));
}

TEST_F(State, RecordsMapsDecimalsAndMomentsAreKeptAndShown) {
  const std::string declarations =
      R"(record Flask { Macrokey button  Decimal lasts = 5  Number[String] uses = {"new": 1} }
    persistent Flask[][Location] belts  persistent Moment last  persistent Decimal rate = 0.1 )";
  ASSERT_EQ(run(declarations + "belts[[1, 2]] = {Flask('1', uses: {})}  last = moment(2026, 3, 9)").errors, "");
  // Only what lies deep inside changes, and after the rest has been stored.
  ASSERT_EQ(run(declarations + R"(wait 0.5  belts[[1, 2]][0].uses["day"] += 2  rate *= 3)").errors, "");
  ASSERT_EQ(run(declarations + "belts[[1, 2]][0].lasts -= 0.5").errors, "");
  EXPECT_EQ(shown(),
            "Flask[][Location] belts = {[1,2]:{Flask(button: '1', lasts: 4.5, uses: {day:2})}}\n"
            "Moment last = 2026-03-09T00:00:00\nDecimal rate = 0.3\n");
}

TEST_F(State, ARecordMayGainFieldsButLosesNone) {
  ASSERT_EQ(run(R"(record Pet { String name  Number level }  persistent Pet[] pets = {Pet("a", 2)})").status, 0);
  EXPECT_EQ(
      run("record Beast { Decimal level  Number life = 9  String name }  persistent Beast[] pets  print pets").output,
      "{Beast(level: 2, life: 9, name: a)}\n");
  const std::string before = folder.read("a.sdr.state");
  for (const char* fields : {"String name", "String name, level", "String name  Number level  Moment born = now()"}) {
    const Outcome outcome = run(std::string("record Pet { ") + fields + " }  persistent Pet[] pets  pets = {}");
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.errors, testing::AnyOf(HasSubstr("the field 'level'"), HasSubstr("[0].born is missing")));
    EXPECT_EQ(folder.read("a.sdr.state"), before);
  }
}

TEST_F(State, AFileOfFormatOneOpens) {
  change(R"(PRAGMA application_id = 0x53445253; PRAGMA user_version = 1;
            CREATE TABLE variables(name TEXT PRIMARY KEY, type TEXT NOT NULL, value TEXT NOT NULL);
            INSERT INTO variables VALUES ('n', 'Number', '4'), ('k', 'Macrokey[]', '[["ctrl","f1"]]'), ('c', 'Color', '[1,2,3]'))");
  EXPECT_EQ(shown(), "Color c = [1,2,3]\nMacrokey[] k = {'ctrl'+'f1'}\nNumber n = 4\n");
}

TEST_F(State, AVariableNoLongerDeclaredIsKeptUntilAReset) {
  run("persistent Number old = 1");
  run("persistent Number fresh = 2");
  EXPECT_EQ(shown(), "Number fresh = 2\nNumber old = 1\n");
  EXPECT_EQ(command({"state", "--reset", "a.sdr"}).status, 0);
  EXPECT_EQ(shown(), "");
  EXPECT_EQ(command({"state", "gone.sdr"}).status, 2);
}

TEST_F(State, ACalledScriptHasItsOwn) {
  folder.write("b.sdr", "persistent Number calls = 10  calls += 1  print calls");
  run(R"(repeat 2 call "b.sdr")");
  EXPECT_EQ(run(R"(call "b" + ".sdr")").output, "13\n");
}

TEST_F(State, DryRunsAndTestsStartAfreshAndStoreNothing) {
  run(R"(persistent Number n = 1  n += 1  print n  test "t" { assert n = 1  n = 9 })");
  const std::string before = folder.read("a.sdr.state");
  EXPECT_THAT(command({"--dry-run", "a.sdr"}).output, HasSubstr("print \"2\""));
  EXPECT_EQ(command({"test", "a.sdr"}).status, 0);
  EXPECT_EQ(folder.read("a.sdr.state"), before);
}

TEST_F(State, IsCommittedDuringASleepAndRefusedToASecondRun) {
  const auto first = start("persistent Number n = 1  wait 1 ms  n = 2  wait 600");
  ASSERT_TRUE(eventually([&] { return shown() == "Number n = 2\n"; }));
  expect_refused("in use by another run");
  EXPECT_EQ(command({"state", "--reset", "a.sdr"}).status, 2);
}

// As a viewer of databases does while it shows a table.
class StateReader {
 public:
  explicit StateReader(const std::filesystem::path& path) {
    sqlite3_open(path.c_str(), &database_);
    sqlite3_busy_timeout(database_, 60'000);
    EXPECT_EQ(sqlite3_exec(database_, "BEGIN; SELECT * FROM variables", nullptr, nullptr, nullptr), SQLITE_OK);
  }
  ~StateReader() { sqlite3_close(database_); }
  StateReader(const StateReader&) = delete;
  StateReader& operator=(const StateReader&) = delete;

 private:
  sqlite3* database_ = nullptr;
};

TEST_F(State, IsStoredLaterWhileAnotherProgramReadsIt) {
  folder.write("r.wired", "variable total(scope: global, keep: permanent)");
  const std::string start_of_script = "persistent Number n  room_open(\"r.wired\")\n";
  ASSERT_EQ(run(start_of_script).status, 0);
  std::optional<StateReader> reader(folder.path() / "a.sdr.state");
  std::optional<StateReader> rooms_reader(folder.path() / "r.wired.state");
  const auto macro = start(start_of_script + R"(repeat 40 { n += 1  room_set("total", n)  wait 100 ms }
                                                room_open("r.wired")  print room_get("total")  wait 600)");
  macro->await_output("40\n");
  EXPECT_EQ(shown(), "Number n = 0\n");
  reader.reset();
  rooms_reader.reset();
  EXPECT_TRUE(eventually([&] { return shown() == "Number n = 40\n"; }));
  EXPECT_TRUE(eventually([&] { return command({"state", "r.wired"}).output == "global total = 40\n"; }));
  EXPECT_EQ(macro->errors(), "");
}

TEST_F(State, AStoppedRunWaitsForAReaderInsteadOfLosingIt) {
  run("persistent Number n");
  std::optional<StateReader> reader(folder.path() / "a.sdr.state");
  const auto macro = start("persistent Number n  on stop n += 1  n = 6  print 1  wait 600");
  macro->await_output("1");
  macro->signal(SIGTERM);
  macro->await_errors("another program has");
  // Past the time after which a stopped process that is stuck ends itself.
  EXPECT_EQ(command({"-e", "wait 3 sec"}).status, 0);
  reader.reset();
  EXPECT_EQ(macro->wait().status, 130);
  EXPECT_EQ(shown(), "Number n = 7\n");
}

TEST_F(State, HeavyStoringTakesNoneOfTheTimeOfOnStop) {
  EXPECT_EQ(run(R"(persistent Location[] ps  Location[] all  repeat 6000000 append(all, [100000, 100000])
                   on stop { ps = all  wait 420 msec  print "ended" })")
                .output,
            "ended\n");
}

TEST_F(State, ItsSchemaCallsNoFunctionThatCouldDoHarm) {
  change(R"(PRAGMA application_id = 0x53445253; PRAGMA user_version = 1;
            CREATE TABLE variables(name TEXT PRIMARY KEY, type TEXT, value TEXT,
                                   CHECK (json_valid(value) AND rtreedepth(x'00000000') = 0)))");
  expect_refused("damaged");
}

TEST_F(State, EveryKindOfChangeIsNoticedAfterACommit) {
  const std::string declarations =
      R"(persistent Number[] a = {3, 1}  persistent Number[] b  persistent String[] t = {"x"}
                                      persistent String s = "s"  persistent Location[] p = {[1, 1]}
                                      print "" + a + b + t + s + p )";
  const std::string until_committed =
      declarations + "b = a  s += \"\"  append(a, 0)  remove_at(a, length(a) - 1)  wait 450 ms\n";
  for (const auto& [change, result] : std::vector<std::pair<std::string, std::string>>{
           {"a[0] = 4", "{4,1}{4,1}{x}s{[1,1]}"},
           {"sort(b)", "{1,4}{1,4}{x}s{[1,1]}"},
           {"append(a, 5)  t[0] += 1  s += 2  p[0].y = 3", "{1,4,5}{1,4,5}{x1}s2{[1,3]}"},
           {R"(remove_at(b, 0)  t[0] = "y"  s = to_text(9)  append(p, [2, 2]))", "{4,5}{4,5}{y}9{[1,3],[2,2]}"},
           {R"(b = {}  append(t, "z")  s = upper("q"))", "{4,5}{}{y,z}Q{[1,3],[2,2]}"}}) {
    ASSERT_EQ(run(until_committed + change).status, 0);
    EXPECT_EQ(run(declarations).output, result + "\n") << change;
  }
}

TEST_F(State, AnUnchangedListIsNotGoneThroughAgain) {
  const std::string declaration = "persistent Number[] xs\n";
  ASSERT_EQ(run(declaration + "repeat 300000 append(xs, 1234567)").status, 0);
  Library library = make_library();
  const Script& script = library.open(folder.path() / "a.sdr");
  Storage storage(library, true);
  const Variable& variable = storage.find(script.source, script.analysis.persistents.front());
  struct Counter final : Overseer {
    void check() override { ++stretches; }
    [[nodiscard]] bool is_in_haste() const override { return false; }
    int stretches = 0;
  } counter;
  const Oversight oversight(counter);
  storage.save();
  EXPECT_EQ(counter.stretches, 0);
  variable.object.list().remove(0);
  storage.save();
  EXPECT_GT(counter.stretches, 10);
}

TEST_F(State, EachRefusalLeavesTheFileUntouched) {
  run(R"(persistent String n = "text")");
  expect_refused("'n' is a Number in the script");
  change("UPDATE variables SET type = 'Number'");
  expect_refused("damaged");
  change("PRAGMA user_version = 2");
  expect_refused("newer format 2");
  change("PRAGMA user_version = 1; PRAGMA application_id = 5");
  expect_refused("damaged");
  folder.write("a.sdr.state", folder.read("a.sdr.state").substr(0, 5000));
  expect_refused("damaged");
  folder.write("a.sdr.state", "my notes");
  expect_refused("damaged");
}

TEST_F(State, NeedsAFileInAFolderThatCanBeWritten) {
  EXPECT_THAT(command({"-e", "persistent Number n"}).errors, HasSubstr("must be a file"));
  const std::string script = folder.write("a.sdr", "persistent Number n");
  std::filesystem::permissions(folder.path(), std::filesystem::perms(0555));
  // Root can write anywhere, so it gives up that power for this run.
  Words words = sindarin_with({script});
  if (geteuid() == 0) words.insert(words.begin(), {"setpriv", "--bounding-set=-dac_override"});
  const Outcome outcome = Process(words).wait();
  std::filesystem::permissions(folder.path(), std::filesystem::perms(0700));
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.errors, HasSubstr("permission"));
  EXPECT_FALSE(std::filesystem::exists(script + ".state"));
}

TEST_F(State, AKillAtAnyMomentLeavesItWhole) {
  for (int kill = 0; kill < 12; ++kill) {
    const auto macro = start(R"(
      persistent Number passes  persistent Number[] xs
      if length(xs) > 0 and xs[99999] != passes fail "torn"
      Number[] filled  repeat 100000 append(filled, passes)  xs = filled
      print "whole"
      while true { passes += 1  xs[99999] = passes  wait 1 ms })");
    macro->await_output("whole");
    // Aim at a commit, whose journal shows while it is under way.
    std::ignore = eventually([&] { return std::filesystem::exists(folder.path() / "a.sdr.state-journal"); },
                             std::chrono::seconds(1));
    usleep(static_cast<unsigned>(kill) * 200);
    macro->signal(SIGKILL);
    macro->wait();
    ASSERT_EQ(command({"state", "a.sdr"}).status, 0);
  }
}

}  // namespace
}  // namespace sindarin::test
