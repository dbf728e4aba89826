// Files, programs and questions, in real runs.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <csignal>

#include "support/eventually.hpp"
#include "support/process.hpp"

namespace sindarin::test {
namespace {

using namespace std::string_literals;
using testing::HasSubstr;

class Outside : public testing::Test {
 protected:
  std::string run(const std::string& script, const std::string& input = "") {
    const Outcome outcome = run_sindarin({folder.write("a.sdr", script)}, {.input = input});
    EXPECT_EQ(outcome.status, 0) << outcome.errors;
    return outcome.output;
  }

  Folder folder;
};

TEST_F(Outside, FilesAreBesideTheScript) {
  EXPECT_EQ(
      run(R"(write_file("f", "old") write_file("f", "añ") append_line("f", "b") append_line("f", "") print read_lines("f"))"),
      "{añ,b,}\n");
  EXPECT_EQ(folder.read("f"), "añ\nb\n\n");
}

TEST_F(Outside, AppendingKeepsAFilesEncodingAndLineEnds) {
  folder.write("excel", "a\xF1o\r\n");
  folder.write("wide", "\xFF\xFEx\0"s);
  EXPECT_THAT(
      run(R"(append_line("excel", "€") append_line("wide", "ñ") try append_line("excel", "日") catch why print why)"),
      HasSubstr("U+65E5"));
  EXPECT_EQ(folder.read("excel"), "a\xF1o\r\n\x80\r\n");
  EXPECT_EQ(folder.read("wide"), "\xFF\xFEx\0\n\0\xF1\0\n\0"s);
}

TEST_F(Outside, ArgumentsReachAProgramAsTheyAre) {
  EXPECT_EQ(
      run(R"(print run("printf", "<%s>", "a b", "$(touch x); *", [1,2]) print length(run("head", "-c", 3000000, "/dev/zero")))"),
      "<a b><$(touch x); *><[1,2]>\n3000000\n");
  run(R"(launch("touch", "made; x"))");
  EXPECT_TRUE(eventually([&] { return std::filesystem::exists(folder.path() / "made; x"); }));
}

TEST_F(Outside, FailuresCanBeCaught) {
  EXPECT_EQ(run(R"(try run("no-such-program") catch why print why
                   try launch("./gone") catch why print why
                   try run("sh", "-c", "exit 3") catch why print why
                   try write_file("/", "") catch why print why)"),
            "cannot find a program called 'no-such-program'\ncannot start './gone': there is no such file or folder\n"
            "'sh' ended with status 3\ncannot write to '/': it is a folder, not a file\n");
}

TEST_F(Outside, OtherTasksGoOnDuringARunAndAStopEndsItsProgram) {
  Process macro(sindarin_with({folder.write(
      "a.sdr",
      R"(when file_exists("id") { print "meanwhile" } run("sh", "-c", "echo $$ >new; mv new id; exec sleep 600"))")}));
  macro.await_output("meanwhile");
  const pid_t program = std::stoi(folder.read("id"));
  macro.signal(SIGINT);
  EXPECT_EQ(macro.wait().status, 130);
  EXPECT_TRUE(eventually([&] { return !is_alive(program); }));
}

TEST_F(Outside, AskReadsOneLineAtATime) {
  EXPECT_EQ(run(R"(print ask("A?") + "|" + ask("B?") try ask("C?") catch why print "ended")", "añ\r\nb"),
            "añ|b\nended\n");
}

TEST_F(Outside, ASeedRepeatsRandomNumbers) {
  const auto drawn = [](Words words) {
    words.insert(words.end(), {"-e", "print random(9223372036854775807)"});
    return run_sindarin(words).output;
  };
  EXPECT_EQ(drawn({"--seed", "1"}), drawn({"--seed", "1"}));
  EXPECT_NE(drawn({"--seed", "1"}), drawn({"--seed", "2"}));
  EXPECT_NE(drawn({}), drawn({}));
}

TEST_F(Outside, CheckNotesEachReachOutside) {
  const Outcome outcome = run_sindarin({"check", "-"}, {.input = "launch(\"x\")\nwrite_file(\"f\", clipboard())"});
  EXPECT_EQ(outcome.status, 0);
  for (const char* note :
       {"1:1: note: this starts a program", "2:1: note: this writes a file", "2:17: note: this reads the clipboard"}) {
    EXPECT_THAT(outcome.errors, HasSubstr(note));
  }
}

}  // namespace
}  // namespace sindarin::test
