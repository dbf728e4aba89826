// What becomes of users' files on a full disk, after a kill, and among other people and programs.
#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <sys/xattr.h>

#include <csignal>
#include <fstream>

#include "runtime/timeline/trace_recognition.hpp"
#include "support/eventually.hpp"
#include "support/small_disk.hpp"
#include "system/files/writing.hpp"
#include "system/posix/descriptor.hpp"

namespace sindarin::test {
namespace {

using namespace std::string_literals;
using testing::ElementsAre;
using testing::HasSubstr;

Outcome run_in(const Folder& folder, const Words& arguments) {
  return run_sindarin(arguments, {.folder = folder.path()});
}

struct stat status_of(const std::filesystem::path& path) {
  struct stat status{};
  EXPECT_EQ(stat(path.c_str(), &status), 0) << path;
  return status;
}

mode_t mode_of(const std::filesystem::path& path) {
  return status_of(path).st_mode & ALLPERMS;
}

std::string access_list_of(const std::filesystem::path& path) {
  return Process({"getfacl", "--omit-header", "--numeric", path}).wait().output;
}

// No other user has a number in the namespace that a small disk may have needed.
std::string named_reader() {
  return "u:" + std::to_string(geteuid()) + ":r";
}

void set_access_list(Words arguments) {
  arguments.insert(arguments.begin(), "setfacl");
  const Outcome outcome = Process(arguments).wait();
  EXPECT_EQ(outcome.status, 0) << outcome.errors;
}

class FullDisk : public testing::TestWithParam<SmallDisk::Kind> {
 protected:
  Outcome run_when_full(const Words& arguments) {
    return Process(disk.filled_for(sindarin_with(arguments)), {.folder = disk.path()}).wait();
  }
  void expect_refused(const Outcome& outcome, int status) {
    EXPECT_EQ(outcome.status, status);
    EXPECT_THAT(outcome.errors, HasSubstr(disk.reason()));
    EXPECT_THAT(disk.names(), testing::Each(testing::Not(HasSubstr("sindarin"))));
  }

  SmallDisk disk{GetParam()};
  const std::string long_text = "\"" + repeated("x", 2 * SmallDisk::block) + "\"";
};

TEST_P(FullDisk, AFileThatIsReplacedSurvives) {
  disk.write("plain", "old");
  std::filesystem::create_hard_link(disk.write("linked", "old"), disk.path() / "other");
  for (const std::string name : {"plain", "linked", "new"})
    expect_refused(run_when_full({"-e", "write_file($1, " + long_text + ")", name}), 1);
  EXPECT_EQ(disk.read("plain") + disk.read("linked"), "oldold");
  EXPECT_FALSE(std::filesystem::exists(disk.path() / "new"));
}

TEST_P(FullDisk, AScriptThatIsFormattedSurvives) {
  const std::string script = "print   " + long_text;
  disk.write("a.sdr", script);
  expect_refused(run_when_full({"fmt", "a.sdr"}), 2);
  EXPECT_EQ(disk.read("a.sdr"), script);
}

TEST_P(FullDisk, ALineIsAppendedWholeOrNotAtAll) {
  const std::string before = repeated("x", SmallDisk::block - 10);
  disk.write("log", before);
  expect_refused(run_when_full({"-e", R"(append_line("log", "fits")  append_line("log", "does not fit"))"}), 1);
  EXPECT_EQ(disk.read("log"), before + "\nfits\n");
}

TEST_P(FullDisk, AMacroThatTakesBackHalfALineLeavesAnothersLinesAlone) {
  disk.write("log", "start\n");
  const auto start = [this](const std::string& script) {
    return std::make_unique<Process>(disk.filled_for(sindarin_with({"-e", script})), Setting{.folder = disk.path()});
  };
  const auto greedy =
      start("print 1  while true try append_line(\"log\", " + long_text + ") catch why if why = \"\" exit");
  greedy->await_output("1");
  const Outcome modest = start(R"(repeat 500 { append_line("log", "line")  wait 1 msec })")->wait();
  greedy->signal(SIGINT);
  greedy->wait();
  EXPECT_EQ(modest.errors, "");
  EXPECT_EQ(disk.read("log"), "start\n" + repeated("line\n", 500));
}

TEST_P(FullDisk, ATraceThatDoesNotFitIsAnErrorAndCanBeReplaced) {
  const Outcome outcome = run_when_full({"--trace", "t", "-e", R"(repeat 2000 write_file("/dev/null", ""))"});
  expect_refused(outcome, 1);
  EXPECT_TRUE(is_trace_or_empty(disk.path() / "t"));
}

INSTANTIATE_TEST_SUITE_P(Writing, FullDisk, testing::Values(SmallDisk::Kind::Mounted, SmallDisk::Kind::SizeLimit),
                         [](const auto& each) { return each.index == 0 ? "Mounted" : "SizeLimit"; });

TEST(Replacing, ALinkedFileSurvivesIfThereIsRoomOnlyForItsSafetyCopy) {
  const SmallDisk disk;
  std::filesystem::create_hard_link(disk.write("a", "old"), disk.path() / "b");
  disk.write("room", repeated("x", 3 * SmallDisk::block));
  const Words command = disk.filled_for(sindarin_with({"-e", R"(write_file("a", $1))", repeated("x", 10'000)}));
  std::filesystem::remove(disk.path() / "room");
  EXPECT_THAT(Process(command, {.folder = disk.path()}).wait().errors, HasSubstr(disk.reason()));
  EXPECT_EQ(disk.read("b"), "old");
  EXPECT_THAT(disk.names(), testing::Each(testing::Not(HasSubstr("sindarin"))));
}

TEST(Replacing, LinksOfBothKindsStay) {
  const Folder folder;
  std::filesystem::create_hard_link(folder.write("a", "a long old text"), folder.path() / "hard");
  std::filesystem::create_symlink("a", folder.path() / "soft");
  std::filesystem::create_symlink("to come", folder.path() / "dangling");
  EXPECT_EQ(run_in(folder, {"-e", R"(write_file("soft", "new")  write_file("dangling", "made"))"}).errors, "");
  EXPECT_EQ(folder.read("hard"), "new");
  EXPECT_EQ(folder.read("to come"), "made");
  EXPECT_THAT(folder.names(), ElementsAre("a", "dangling", "hard", "soft", "to come"));
}

TEST(Replacing, AttributesAndAccessListsStayAndNoneAreAdded) {
  const Folder folder;
  const std::string listed = folder.write("listed", "old");
  const std::string plain = folder.write("plain", "old");
  ASSERT_EQ(setxattr(listed.c_str(), "user.tag", "red", 3, 0), 0);
  set_access_list({"--set", "u::rw,g::-,o::-," + named_reader(), listed});
  set_access_list({"--default", "--modify", named_reader() + "w", folder.path()});
  const std::string before = access_list_of(listed) + access_list_of(plain);
  const ino_t number = status_of(listed).st_ino;
  EXPECT_EQ(run_in(folder, {"-e", R"(write_file("listed", "new")  write_file("plain", "new"))"}).errors, "");
  EXPECT_EQ(access_list_of(listed) + access_list_of(plain), before);
  std::string tag(3, ' ');
  getxattr(listed.c_str(), "user.tag", tag.data(), tag.size());
  EXPECT_EQ(tag + folder.read("listed"), "rednew");
  EXPECT_NE(status_of(listed).st_ino, number) << "it was not replaced in one step";
}

// Only root can play other people. Anyone else plays them all.
TEST(Replacing, AFileThatAGroupSharesKeepsItsOwnerAndGroup) {
  const bool is_root = geteuid() == 0;
  const uid_t owner = is_root ? 4001 : geteuid();
  const gid_t team = is_root ? 4000 : getegid();
  const Folder folder;
  const std::string path = folder.write("shared", "old");
  const std::string program = folder.path() / "program";
  std::filesystem::copy_file(sindarin_with({}).front(), program);
  ASSERT_EQ(chown(path.c_str(), owner, team) | chmod(path.c_str(), 0660) | chmod(folder.path().c_str(), 0777), 0);
  for (const std::string writer : {"4002", "4001", "0"}) {
    Words command = {program, "-e", R"(write_file("shared", "by " + $1))", writer};
    if (is_root) command.insert(command.begin(), {"setpriv", "--reuid", writer, "--regid", writer, "--groups", "4000"});
    EXPECT_EQ(Process(command, {.folder = folder.path()}).wait().errors, "");
    EXPECT_EQ(folder.read("shared"), "by " + writer);
    EXPECT_EQ(std::tuple(status_of(path).st_uid, status_of(path).st_gid, mode_of(path)), std::tuple(owner, team, 0660));
  }
  EXPECT_THAT(folder.names(), ElementsAre("program", "shared"));
}

class KilledWrite : public testing::Test {
 protected:
  static constexpr std::size_t whole = std::size_t{1} << 22U;

  // Kills a macro that writes "data" over and over, at a moment when that holds.
  void kill_when(const std::function<bool(pid_t)>& holds) {
    Process macro(sindarin_with({"-e", R"(String s = "x"  repeat 22 s += s  while true write_file("data", s))"}),
                  {.folder = folder.path()});
    ASSERT_TRUE(eventually([&] {
      macro.signal(SIGSTOP);
      siginfo_t ignored{};
      waitid(P_PID, static_cast<id_t>(macro.id()), &ignored, WSTOPPED | WEXITED | WNOWAIT);
      const bool is_time = holds(macro.id());
      macro.signal(is_time ? SIGKILL : SIGCONT);
      return is_time;
    }));
    macro.wait();
  }
  void kill_half_way() {
    std::filesystem::create_hard_link(data, folder.path() / "link");
    kill_when([this](pid_t) { return std::filesystem::file_size(data) < whole; });
  }

  Folder folder;
  std::string data = folder.write("data", repeated("o", whole));
};

TEST_F(KilledWrite, TheFileIsWholeAndNothingOutlastsTheNextWrite) {
  kill_when([this](pid_t macro) {
    return std::ranges::any_of(
        std::filesystem::directory_iterator("/proc/" + std::to_string(macro) + "/fd"),
        [&](const auto& file) { return read_symlink(file).parent_path() == canonical(folder.path()); });
  });
  EXPECT_EQ(folder.read("data").size(), whole);
  // As a kill leaves them on a disk that has no nameless files.
  folder.write(".sindarin-7.tmp", "left");
  folder.write(".sindarin-7-2.tmp", "left");
  folder.write(".sindarin-notes.tmp", "the user's");
  const posix::Descriptor in_use(open(folder.write(".sindarin-8-1.tmp", "").c_str(), O_RDONLY | O_CLOEXEC));
  flock(in_use.get(), LOCK_EX);
  run_in(folder, {"-e", R"(write_file("other", ""))"});
  EXPECT_THAT(folder.names(), ElementsAre(".sindarin-8-1.tmp", ".sindarin-notes.tmp", "data", "other"));
}

TEST_F(KilledWrite, HalfAFileIsCompletedByWhateverUsesItOrItsFolderNext) {
  for (const std::string next :
       {R"(if length(read_lines("data")) != 1 fail "half")", R"(append_line("data", ""))", R"(write_file("other", ""))",
        R"(try image("data") catch why {})", R"(try call "da" + "ta" catch why {})",
        R"(try room_open("da" + "ta") catch why {})"}) {
    kill_half_way();
    EXPECT_EQ(run_in(folder, {"-e", next}).errors, "");
    EXPECT_TRUE(folder.read("link").starts_with(repeated("x", whole))) << next;
    for (const char* name : {"link", "other"}) std::filesystem::remove(folder.path() / name);
    EXPECT_THAT(folder.names(), ElementsAre("data"));
  }
}

TEST_F(KilledWrite, WhatSomeoneHasWrittenSinceIsNotUndone) {
  kill_half_way();
  folder.write("data", "mine");
  EXPECT_EQ(run_in(folder, {"-e", R"(print read_lines("data"))"}).output, "{mine}\n");
  ASSERT_THAT(folder.names(), ElementsAre("data", testing::EndsWith(".kept"), "link"));
  EXPECT_EQ(folder.read(folder.names()[1]).size(), whole);
  run_in(folder, {"-e", R"(write_file("data", "new"))"});
  EXPECT_THAT(folder.names(), ElementsAre("data", "link"));
}

TEST(Appending, AnAccentOrALineEndCountsHoweverLateItComes) {
  const Folder folder;
  const std::string start = repeated("x", (1U << 17U) - 1);
  for (const auto& [rest, added] :
       std::vector<std::pair<std::string, std::string>>{{"\xF1\r\n", "Mu\xF1oz\r\n"},
                                                        {"ñ\r\n", "Muñoz\r\n"},
                                                        {"\r\n\xC9\x94 a\xF1o", "\r\nMu\xF1oz\r\n"},
                                                        {"\r", "Muñoz\r"}}) {
    folder.write("log", start + rest);
    run_in(folder, {"-e", R"(append_line("log", "Muñoz"))"});
    EXPECT_EQ(folder.read("log").substr(start.size()), rest + added);
  }
}

TEST(Appending, AChangeBySomeoneElseIsNoticed) {
  const Folder folder;
  const auto after = [&](const std::string& bytes) {
    system::append_line_to(folder.write("log", bytes), "ñ");
    return folder.read("log").substr(bytes.size());
  };
  EXPECT_EQ(after("plain\n"), "ñ\n");
  EXPECT_EQ(after("pl\xE1in\nno\n"), "\xF1\n");
  EXPECT_EQ(after("pláin\r\nn\r\n"), "ñ\r\n");
  EXPECT_EQ(after("\xFE\xFF\x0A\x0D\0\r"s), "\0\xF1\0\r"s);
  EXPECT_EQ(after(""), "ñ\n");
}

TEST(Appending, ALongFileIsReadOnceEvenWhileOthersAddToIt) {
  const auto bytes_read = [] { return std::stoull(read_file("/proc/thread-self/io").substr(6)); };
  const Folder folder;
  const std::string log = folder.write("log", repeated("x", 1'000'000) + "\xF1\n");
  system::append_line_to(log, "ñ");
  const auto before = bytes_read();
  for (int i = 0; i < 100; ++i) {
    std::ofstream(log, std::ios::app) << "other\n";
    system::append_line_to(log, "ñ");
  }
  EXPECT_LT(bytes_read() - before, 100 * 200);
  EXPECT_TRUE(folder.read("log").ends_with(repeated("other\n\xF1\n", 100)));
}

TEST(Appending, ItGoesOnUnderAnotherProgramsLockAndReachesAPipe) {
  const Folder folder;
  const posix::Descriptor log(open(folder.write("log", "").c_str(), O_WRONLY | O_CLOEXEC));
  ASSERT_EQ(flock(log.get(), LOCK_EX) | lockf(log.get(), F_LOCK, 0), 0);
  const Outcome outcome = Process({"sh", "-c", R"("$0" -e "$1" | cat)", sindarin_with({}).front(),
                                   R"(repeat 100 append_line("log", "a")  append_line("/dev/stdout", "ñ"))"},
                                  {.folder = folder.path()})
                              .wait();
  EXPECT_EQ(outcome.output + folder.read("log"), "ñ\n" + repeated("a\n", 100));
}

TEST(TraceFile, ItReplacesNothingButATrace) {
  const Folder folder;
  for (const std::string& bytes :
       {"Name\nAna\n"s, "print 1"s, "7"s, "\n"s, "1 remove the bins\n2 give Ana her keys\n"s, "3 scroll cases\n"s,
        "0 beep\n0 end\nmy notes"s, repeated("0 beep\n", 20'000) + "my notes\n", png_bytes(1, 1, {0})}) {
    folder.write("file", bytes);
    const Outcome outcome = run_in(folder, {"--dry-run", "--trace", "file", "-e", "beep"});
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.errors, HasSubstr("'file', which is not an earlier trace"));
    EXPECT_TRUE(folder.read("file") == bytes);
  }
  for (const std::string& bytes :
       {""s, "5 move -1 2\n6 end\n"s, "0 beep\n12 keyd"s, "0 print \"" + repeated("long ", 20'000) + "\"\n"}) {
    folder.write("file", bytes);
    EXPECT_EQ(run_in(folder, {"--trace", "file", "-e", "exit"}).errors, "");
    EXPECT_THAT(folder.read("file"), testing::MatchesRegex("[0-9]+ end\n"));
  }
}

TEST(TraceFile, EvenATraceIsSparedIfTheScriptReadsIt) {
  const Folder folder;
  folder.write("t.txt", "0 end\n");
  for (const Words& script :
       {Words{"-e", R"(print read_lines(".\t.txt"))"}, Words{"-e", "print read_lines($1)", "t.txt"}}) {
    Words words = {"--trace", "t.txt"};
    words.insert(words.end(), script.begin(), script.end());
    EXPECT_THAT(run_in(folder, words).errors, HasSubstr("which this run needs"));
  }
  EXPECT_EQ(folder.read("t.txt"), "0 end\n");
  folder.write("a.sdr", "persistent Number n");
  EXPECT_EQ(run_in(folder, {"--trace", "a.sdr.state", "a.sdr"}).status, 2);
}

TEST(TraceFile, DevicesPipesAndRedirectedStreamsAreWrittenTo) {
  const Folder folder;
  const Outcome outcome = Process({"sh", "-ec", R"(
      echo before
      "$0" --trace /dev/stdout -e exit
      "$0" --trace /dev/null -e exit
      mkfifo pipe
      cat pipe & "$0" --trace pipe -e exit
      wait)",
                                   sindarin_with({}).front()},
                                  {.folder = folder.path()})
                              .wait();
  EXPECT_THAT(outcome.output, testing::MatchesRegex("before\n[0-9]+ end\n[0-9]+ end\n")) << outcome.errors;
}

class PrivateScript : public testing::Test {
 protected:
  ~PrivateScript() override { umask(usual_mask_); }

  // Of the script's variables, and the same for its trace.
  mode_t mode_after_a_run() {
    EXPECT_EQ(run_in(folder, {"--trace", "trace", "a.sdr"}).errors, "");
    EXPECT_EQ(mode_of(folder.path() / "trace"), mode_of(script + ".state"));
    return mode_of(script + ".state");
  }

  Folder folder;
  std::string script = folder.write("a.sdr", "persistent Number pin  pin += 1");

 private:
  mode_t usual_mask_ = umask(022);
};

TEST_F(PrivateScript, ItsVariablesAndItsTraceAreMadeNoMoreReadable) {
  for (const mode_t mode : {0600U, 0640U, 0644U, 0500U}) {
    chmod(script.c_str(), mode);
    EXPECT_EQ(mode_after_a_run(), (mode & 0044U) | 0600U);
    for (const char* name : {"trace", "a.sdr.state"}) std::filesystem::remove(folder.path() / name);
  }
}

TEST_F(PrivateScript, ThoseThatAreThereFollowItDownButNeverUp) {
  chmod(script.c_str(), 0644);
  EXPECT_EQ(mode_after_a_run(), 0644U);
  // Its mode then reads 0640, though its group cannot read it.
  set_access_list({"--set", "u::rw,g::-,o::-," + named_reader(), script});
  EXPECT_EQ(mode_after_a_run(), 0600U);
  set_access_list({"--set", "u::rw,g::r,o::r", script});
  EXPECT_EQ(mode_after_a_run(), 0600U);
  EXPECT_EQ(run_in(folder, {"state", "a.sdr"}).output, "Number pin = 3\n");
}

TEST_F(PrivateScript, SoAreItsJournalAndARoomsVariables) {
  chmod(folder.write("r.wired", read_file(project_path("examples/score.wired"))).c_str(), 0600);
  chmod(script.c_str(), 0600);
  folder.write("a.sdr", R"(persistent String s = "x"  room_open("r.wired")  room_enter("ana")  repeat 22 s += s)");
  mode_t journal = 0;
  ASSERT_TRUE(eventually([&] {
    std::filesystem::remove(script + ".state");
    Process macro(sindarin_with({script}));
    for (struct stat status{}; !macro.has_ended(); std::this_thread::yield()) {
      if (stat((script + ".state-journal").c_str(), &status) == 0) journal |= status.st_mode & ALLPERMS;
    }
    return journal != 0;
  }));
  EXPECT_EQ(journal, 0600U);
  EXPECT_EQ(mode_of(folder.path() / "r.wired.state"), 0600U);
  EXPECT_THAT(folder.names(), ElementsAre("a.sdr", "a.sdr.state", "r.wired", "r.wired.state"));
}

}  // namespace
}  // namespace sindarin::test
