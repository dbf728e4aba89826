#include <fcntl.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <pty.h>

#include <csignal>
#include <nlohmann/json.hpp>

#include "support/eventually.hpp"
#include "support/process.hpp"
#include "system/posix/descriptor.hpp"

namespace sindarin::test {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST(CommandLine, AScriptComesFromAFileStandardInputOrTheCommandLine) {
  const Folder folder;
  const std::string script = "print $1 + $2";
  const std::string file = folder.write("sum.sdr", script);
  for (const Words& words : std::vector<Words>{{"run", file, "-2", "9"},
                                               {file, "-2", "9"},
                                               {"run", "--", file, "-2", "9"},
                                               {"run", "-", "-2", "9"},
                                               {"run", "-e", script, "-2", "9"},
                                               {"-e", script, "--max-time=5", "--", "-2", "9"}}) {
    const Outcome outcome = run_sindarin(words, {.input = script});
    EXPECT_EQ(outcome.output, "7\n") << testing::PrintToString(words);
    EXPECT_EQ(outcome.errors, "");
    EXPECT_EQ(outcome.status, 0);
  }
}

TEST(CommandLine, BadUsageNamesItsCause) {
  const std::vector<std::pair<Words, std::string>> cases = {
      {{}, "no script was given"},
      {{"check"}, "no script was given"},
      {{"run", "--dryrun", "a.sdr"}, "did you mean '--dry-run'"},
      {{"run", "--dry", "a.sdr"}, "no option '--dry'"},
      {{"--frobnicate"}, "no option '--frobnicate'"},
      {{"run", "-x", "a.sdr"}, "no option '-x'"},
      {{"check", "--jsno", "a.sdr"}, "did you mean '--json'"},
      {{"run", "--trace"}, "--trace needs a value"},
      {{"run", "--dry-run=1", "a.sdr"}, "takes no value"},
      {{"-e", "beep", "-e", "beep"}, "only once"},
      {{"--max-time", "soon", "-e", "beep"}, "not 'soon'"},
      {{"--delay", "-1", "-e", "beep"}, "not '-1'"},
      {{"--dry-run", "--now", "2026-02-30T00:00:00", "-e", "beep"}, "real date"},
      {{"--now", "2026-02-03T00:00:00", "-e", "beep"}, "only works with --dry-run"},
      {{"--screen", "a.png", "-e", "beep"}, "only works with --dry-run"},
      {{"run", "-", "--dry-run"}, "put the options before"},
      {{"--trace", "gone/trace.txt", "-e", "print 1"}, "cannot write to 'gone/trace.txt'"},
      {{"--launch", "xterm", "-e", "beep"}, "only works with --private-desktop"},
      {{"--private-desktop=secret", "-e", "beep"}, "'hidden' or 'window'"},
      {{"--private-desktop", "--launch", "xterm 'a", "-e", "beep"}, "never closed"},
      {{"--private-desktop", "--launch", " ", "-e", "beep"}, "needs a value"},
      {{"pick", "now"}, "'now' is one too many"},
      {{"chekc", "a.sdr"}, "did you mean 'check'"},
      {{"help", "clik"}, "did you mean 'click'"},
  };
  for (const auto& [words, cause] : cases) {
    const Outcome outcome = run_sindarin(words);
    EXPECT_EQ(outcome.status, 2) << cause;
    EXPECT_EQ(outcome.output, "");
    EXPECT_THAT(outcome.errors, HasSubstr(cause));
  }
}

TEST(CommandLine, VersionAndHelp) {
  EXPECT_THAT(run_sindarin({"--version"}).output, testing::MatchesRegex("sindarin [0-9]+\\.[0-9]+\\.[0-9]+\n"));
  for (const Words& words : std::vector<Words>{{"help"}, {"--help"}, {"-h"}, {"run", "--help"}, {"help", "run"}}) {
    const Outcome outcome = run_sindarin(words);
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.output, HasSubstr("--max-time DURATION"));
  }
  EXPECT_THAT(run_sindarin({"help", "DoubleClick"}).output, testing::StartsWith("dclick left|right|middle Location\n"));
}

TEST(CommandLine, TheTraceFileMatchesADryRun) {
  const Folder folder;
  const Outcome outcome =
      run_sindarin({"--dry-run", "--trace", "t.txt", "-e", "key 'a' print 1"}, {.folder = folder.path()});
  EXPECT_EQ(outcome.output, "0 keydown a\n50 keyup a\n54 print \"1\"\n54 end\n");
  EXPECT_EQ(folder.read("t.txt"), outcome.output);
}

TEST(CommandLine, TheTraceNeverDestroysAScriptOrAnEarlierTraceForNothing) {
  const Folder folder;
  folder.write("a.sdr", R"(call "b.sdr")");
  folder.write("b.sdr", "print 1");
  folder.write("old.txt", "kept");
  EXPECT_EQ(run_sindarin({"--trace", "./b.sdr", "a.sdr"}, {.folder = folder.path()}).status, 2);
  EXPECT_EQ(run_sindarin({"--trace", "old.txt", "-e", "clik"}, {.folder = folder.path()}).status, 2);
  EXPECT_EQ(folder.read("b.sdr"), "print 1");
  EXPECT_EQ(folder.read("old.txt"), "kept");
}

TEST(CommandLine, OutputThatCannotBeWrittenIsAnError) {
  const posix::Descriptor full(open("/dev/full", O_WRONLY | O_CLOEXEC));
  for (const Words& words : std::vector<Words>{{"-e", "print 1"}, {"--dry-run", "-e", "beep"}}) {
    const Outcome outcome = run_sindarin(words, {.output_descriptor = full.get()});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.errors, HasSubstr("the disk is full"));
  }
}

TEST(CommandLine, TheTimeLimitEndsARealRunWithANote) {
  for (const char* script :
       {"wait 600 min", "while true {}", R"(String s = "x", t  repeat 24 s = s + s  while true t = s + 1)"}) {
    const Outcome outcome = run_sindarin({"--max-time", "50ms", "-e", script});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.errors, HasSubstr("time limit of 50 ms"));
  }
}

TEST(CommandLine, TheDelayCountsDownAndCanBeStopped) {
  const Outcome counted = run_sindarin({"--delay", "1.05s", "-e", "print 1"});
  EXPECT_EQ(counted.errors, "sindarin: note: starting in 1050 ms\nsindarin: note: starting in 1 s\n");
  EXPECT_EQ(counted.output, "1\n");

  Process waiting(sindarin_with({"--delay", "2h", "-e", "print 1"}));
  ASSERT_TRUE(eventually([&] { return !waiting.errors().empty(); }));
  waiting.signal(SIGINT);
  EXPECT_EQ(waiting.wait().status, 130);
  EXPECT_EQ(waiting.output(), "");
}

TEST(CommandLine, ADryRunCanBeStopped) {
  Process run(sindarin_with({"--dry-run", "--max-time", "9999999h", "-e", "keypress 'a' while true { wait 1 beep }"}));
  run.await_output("beep");
  run.signal(SIGTERM);
  const Outcome outcome = run.wait();
  EXPECT_EQ(outcome.status, 130);
  EXPECT_THAT(outcome.output.substr(outcome.output.size() - 60), testing::ContainsRegex("keyup a\n[0-9]+ end\n$"));
}

TEST(Check, ReportsEveryFileWithoutRunningAny) {
  const Folder folder;
  folder.write("good.sdr", "print 1");
  folder.write("odd.sdr", "print 1 = \"1\"");
  folder.write("bad \"one\".sdr", "beep\n  clik");
  const Setting setting{.folder = folder.path()};

  const Outcome quiet = run_sindarin({"check", "good.sdr"}, setting);
  EXPECT_EQ(quiet.status, 0);
  EXPECT_EQ(quiet.output + quiet.errors, "");
  EXPECT_EQ(run_sindarin({"check", "odd.sdr"}, setting).status, 0);
  EXPECT_EQ(run_sindarin({"check", "--json", "good.sdr"}, setting).output, "[]\n");

  const Outcome all = run_sindarin({"check", "gone.sdr", "odd.sdr", "bad \"one\".sdr", "--json"}, setting);
  EXPECT_EQ(all.status, 2);
  EXPECT_EQ(nlohmann::json::parse(all.output), nlohmann::json::parse(R"([
    {"file": "gone.sdr", "line": 0, "column": 0, "severity": "error",
     "message": "cannot read 'gone.sdr': there is no such file or folder"},
    {"file": "odd.sdr", "line": 1, "column": 9, "severity": "warning", "message": "a Number is never equal to a String"},
    {"file": "bad \"one\".sdr", "line": 2, "column": 3, "severity": "error",
     "message": "there is no command called 'clik'; did you mean 'click'?"}])"));
}

TEST(Messages, FollowTheLocale) {
  const auto is_spanish = [](std::map<std::string, std::string> environment) {
    environment.emplace("LC_ALL", "");
    return run_sindarin({"-e", "clik"}, {.environment = environment}).errors.find("¿querías decir 'click'?") !=
           std::string::npos;
  };
  EXPECT_TRUE(is_spanish({{"LANG", "es_MX.UTF-8"}}));
  EXPECT_TRUE(is_spanish({{"LANG", "en_US.UTF-8"}, {"LC_MESSAGES", "es"}}));
  EXPECT_TRUE(is_spanish({{"LANG", "ca_ES.UTF-8"}, {"LANGUAGE", "ca:es:en"}}));
  EXPECT_FALSE(is_spanish({{"LANG", "es_ES.UTF-8"}, {"LC_ALL", "C"}}));
  EXPECT_FALSE(is_spanish({{"LANG", "es_ES.UTF-8"}, {"LANGUAGE", "en"}}));
  EXPECT_FALSE(is_spanish({{"LANG", "et_EE.UTF-8"}}));
  EXPECT_FALSE(is_spanish({}));
}

std::string errors_on_a_terminal(const std::map<std::string, std::string>& environment,
                                 const std::string& script = "clik") {
  int outer = -1;
  int inner = -1;
  EXPECT_EQ(openpty(&outer, &inner, nullptr, nullptr, nullptr), 0);
  const posix::Descriptor screen(outer);
  const posix::Descriptor terminal(inner);
  run_sindarin({"-e", script}, {.environment = environment, .error_descriptor = inner});
  std::string text(4096, '\0');
  text.resize(static_cast<std::size_t>(read(outer, text.data(), text.size())));
  return text;
}

TEST(Messages, ARunOnATerminalWarnsOfWhatIsSilentlyWrong) {
  // It fails, so that there is something to read in any case.
  const std::string script = R"(Number unused  print 6 & 3  fail "over")";
  EXPECT_THAT(errors_on_a_terminal({}, script),
              testing::AllOf(HasSubstr("bit_and(6, 3)"), Not(HasSubstr("never used"))));
  EXPECT_THAT(run_sindarin({"-e", script}).errors, Not(HasSubstr("bit_and")));
}

TEST(Messages, AreColouredOnlyOnATerminalThatWantsIt) {
  EXPECT_THAT(errors_on_a_terminal({}), HasSubstr("\x1b["));
  EXPECT_THAT(errors_on_a_terminal({{"NO_COLOR", "1"}}), Not(HasSubstr("\x1b")));
  EXPECT_THAT(run_sindarin({"-e", "clik"}).errors, Not(HasSubstr("\x1b")));
}

}  // namespace
}  // namespace sindarin::test
