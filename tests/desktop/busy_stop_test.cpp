// Stops and time limits while the macro is kept busy, by its own work or by another program.
#include <gmock/gmock.h>
#include <pty.h>
#include <sys/stat.h>

#include <csignal>

#include "support/desktop_test.hpp"
#include "system/posix/descriptor.hpp"
#include "system/posix/programs/process_tree.hpp"
#include "system/posix/programs/program_job.hpp"

namespace sindarin::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

// Each of these would last for ever. The folder has a named pipe that nobody writes to or reads.
const std::array endless_work = {R"(read_lines("pipe"))",
                                 R"(read_column("pipe", "a"))",
                                 R"(call "pi" + "pe")",
                                 R"(room_open("pi" + "pe"))",
                                 R"(run("cat", "pipe"))",
                                 R"(while true print large)",
                                 R"(while true replace(large, "x", "yy"))"};

class Busy : public WindowTest {
 protected:
  Busy() { mkfifo((folder.path() / "pipe").c_str(), 0600); }

  // Nobody reads its output.
  std::unique_ptr<Process> start(const std::string& work, Words options = {}, int output = -1) {
    std::filesystem::remove(folder.path() / "bye");
    options.push_back(folder.write("busy.sdr", R"(persistent Number stops  String large = "x"  repeat 20 large += large
      on stop { print large  stops += 1  write_file("bye", to_text(stops)) }
      )" + work));
    Setting setting = server.setting();
    setting.output_descriptor = output >= 0 ? output : unread.writer.get();
    return std::make_unique<Process>(sindarin_with(options), setting);
  }
  void expect_wound_up(Process& macro, int status) {
    EXPECT_EQ(macro.wait().status, status) << macro.errors();
    EXPECT_THAT(client.held(), IsEmpty());
    EXPECT_EQ(folder.read("bye"), std::to_string(++runs));
    EXPECT_EQ(run_sindarin({"state", folder.path() / "busy.sdr"}).output,
              "Number stops = " + std::to_string(runs) + "\n");
  }
  void await_shift() {
    ASSERT_TRUE(eventually([&] { return !client.held().empty(); }));
  }

  Folder folder;
  posix::Pipe unread;
  int runs = 0;
};

class BusyFor : public Busy, public testing::WithParamInterface<const char*> {};

TEST_P(BusyFor, Pause) {
  const auto macro = start(std::string("iodelay 0  keypress 'shift'  ") + GetParam());
  await_shift();
  client.user_tap("Pause");
  expect_wound_up(*macro, 130);
}

TEST_P(BusyFor, MaxTime) {
  expect_wound_up(*start(std::string("keypress 'shift'  ") + GetParam(), {"--max-time", "700ms"}), 0);
}

TEST_P(BusyFor, Within) {
  const auto macro = start(std::string("keypress 'w'  within 300 msec { keypress 'shift'  ") + GetParam() +
                           " }  keypress 'a'  wait 600");
  ASSERT_TRUE(eventually([&] { return client.held() == Words{"w", "a"}; })) << macro->errors();
  macro->signal(SIGTERM);
  expect_wound_up(*macro, 130);
}

TEST_P(BusyFor, WithinOfAnotherTask) {
  // On a slow machine the handler could otherwise begin before the key is down.
  const auto macro = start(std::string("Number is_held  on every 200 msec if is_held { ") + GetParam() +
                           " }  keypress 'w'  within 600 msec { keypress 'a'  is_held = 1  wait 600 }  wait 600");
  ASSERT_TRUE(eventually([&] { return std::ranges::count(client.events(), "-a") > 0; })) << macro->errors();
  EXPECT_THAT(client.held(), ElementsAre("w"));
  macro->signal(SIGTERM);
  expect_wound_up(*macro, 130);
}

INSTANTIATE_TEST_SUITE_P(Ever, BusyFor, testing::ValuesIn(endless_work));

TEST_F(Busy, WithATerminalThatTakesNoMore) {
  int near_end = -1;
  int far_end = -1;
  ASSERT_EQ(openpty(&near_end, &far_end, nullptr, nullptr, nullptr), 0);
  const std::array ends = {posix::Descriptor(near_end), posix::Descriptor(far_end)};
  expect_wound_up(*start("keypress 'shift'  while true print large", {"--max-time", "500ms"}, far_end), 0);
}

TEST_F(Busy, WhatAWithinCutShortIsStillPrinted) {
  const auto macro = start(R"(within 50 msec print large  keypress 'shift'  print "next")");
  await_shift();
  unread.writer.close();
  const std::string large(std::size_t{1} << 20U, 'x');
  EXPECT_TRUE(read_file("/proc/self/fd/" + std::to_string(unread.reader.get())) == large + "\nnext\n" + large + "\n");
  expect_wound_up(*macro, 0);
}

TEST_F(Busy, WhatWasCutShortArrivesWhileTheMacroSleeps) {
  const auto macro = start("within 50 msec print large  keypress 'shift'  wait 600");
  await_shift();
  std::string received;
  EXPECT_TRUE(
      eventually([&] { return posix::read_available(unread.reader.get(), received) && received.ends_with('\n'); }));
}

TEST_F(Busy, VariablesAreStoredWhileOutputIsStuck) {
  const auto macro = start("stops = 42  print large");
  EXPECT_TRUE(
      eventually([&] { return run_sindarin({"state", folder.path() / "busy.sdr"}).output == "Number stops = 42\n"; }));
}

TEST_F(Busy, TryingAgainAndAgainPilesUpNoThreads) {
  folder.write("big.txt", repeated("línea de texto\n", 1'000'000));
  const auto macro = start(R"(repeat 40 { within 5 msec read_lines("big.txt")  within 5 msec call "pi" + "pe" }
                              keypress 'shift'  wait 600)");
  await_shift();
  const std::filesystem::directory_iterator threads("/proc/" + std::to_string(macro->id()) + "/task");
  EXPECT_LT(std::distance(begin(threads), end(threads)), 15);
}

TEST_F(Busy, WhatTakesLongerToLoadThanItsWithinIsLoadedInTheEnd) {
  folder.write("big.png", png_bytes(2000, 2000, std::vector<std::uint32_t>(4'000'000, 1)));
  folder.write("big.sdr", "$1 = 1  if 0 {\n" + repeated("print 1\n", 20'000) + "}");
  folder.write("broken.sdr", "print (");
  folder.write("caller.sdr", "print \"ran\"  if 0 {\n" + repeated("print 1\n", 20'000) + "} call \"broken.sdr\"");
  const Outcome outcome = run_sindarin({folder.write("main.sdr", R"(Number done
    while !done within 8 msec { image("big.png")  done = 1 }
    done = 0  while !done within 8 msec call "big" + ".sdr" (done)
    print "loaded"  while true within 8 msec call "caller" + ".sdr")")});
  EXPECT_EQ(outcome.output, "loaded\n");
  EXPECT_THAT(outcome.errors, testing::HasSubstr("broken.sdr:1:"));
}

TEST_F(Busy, AWriteThatFailsAfterItsWithinCostsNoOtherWrite) {
  // Another macro's turn at the file keeps the line waiting.
  posix::Descriptor turn(open(folder.write("old.txt", "Mu\xF1oz\n").c_str(), O_RDWR | O_CLOEXEC));
  struct flock lock{.l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = off_t{1} << 40U, .l_len = 1};
  ASSERT_EQ(fcntl(turn.get(), F_OFD_SETLK, &lock), 0);
  Process macro(sindarin_with({"--trace", folder.path() / "trace", folder.write("main.sdr", R"(
    within 200 msec append_line("old.txt", "日本")  print "left"
    try append_line("other.txt", "precious") catch why print why)")}));
  macro.await_output("left");
  turn.close();
  const Outcome outcome = macro.wait();
  EXPECT_EQ(outcome.status, 1);
  EXPECT_EQ(outcome.output, "left\n");
  EXPECT_THAT(outcome.errors, testing::HasSubstr("Windows-1252"));
  EXPECT_EQ(folder.read("other.txt"), "precious\n");
  EXPECT_THAT(folder.read("trace"), testing::HasSubstr("write \"old.txt\""));
}

TEST_F(Busy, WhatAWithinCutShortIsStillRead) {
  posix::Descriptor pipe(open((folder.path() / "pipe").c_str(), O_RDWR | O_CLOEXEC));
  ASSERT_TRUE(write_all(pipe, "one\ntw"));
  const auto macro = server.start_script("String pipe = \"" + (folder.path() / "pipe").string() + R"("
    repeat 3 within 100 msec read_lines(pipe)  print "late"  print read_lines(pipe))");
  macro->await_output("late");
  ASSERT_TRUE(write_all(pipe, "o\n"));
  pipe.close();
  EXPECT_EQ(macro->wait().output, "late\n{one,two}\n");
}

TEST_F(Busy, WithStandardInput) {
  const posix::Descriptor pipe(open((folder.path() / "pipe").c_str(), O_RDWR | O_CLOEXEC));
  Words words =
      sindarin_with({"--max-time", "500ms", "-e", R"(on stop print "bye"  keypress 'w'  read_lines("/dev/stdin"))"});
  words.insert(words.begin(), {"sh", "-c", R"(exec "$@" <"$0")", folder.path() / "pipe"});
  EXPECT_EQ(Process(words, server.setting()).wait().output, "bye\n");
  EXPECT_THAT(client.events(), ElementsAre("+w", "-w"));
}

TEST_F(Busy, AKillOfAllThatSaysSindarinReleasesTheKeysAndEndsWhatRunWaitsFor) {
  const auto macro = start(R"(keypress 'shift'  launch("sleep", 601)  on every 20 msec write_file("bye", "tick")
                              run("sh", "-c", "sleep 602 & exec sleep 603"))");
  std::map<std::string, pid_t> family;
  ASSERT_TRUE(eventually([&] {
    for (const posix::Descendant& process : posix::descendants_of(macro->id())) {
      std::string words = read_file("/proc/" + std::to_string(process.id) + "/cmdline");
      std::erase(words, '\0');
      family[words] = process.id;
    }
    return family.contains("sleep602") && family.contains("sleep603") && folder.read("bye") == "tick";
  }));
  for (const posix::Descendant& process : posix::descendants_of(macro->id())) {
    if (read_file("/proc/" + std::to_string(process.id) + "/cmdline").find("sindarin") != std::string::npos)
      kill(process.id, SIGKILL);
  }
  macro->signal(SIGKILL);
  EXPECT_TRUE(eventually([&] { return client.held().empty(); }));
  EXPECT_TRUE(eventually([&] { return !is_alive(family["sleep602"]) && !is_alive(family["sleep603"]); }));
  EXPECT_TRUE(is_alive(family.at("sleep601")));
  kill(family.at("sleep601"), SIGKILL);
}

}  // namespace
}  // namespace sindarin::test
