// However a run is stopped, it ends and lets go of everything.
#include <csignal>

#include "support/desktop_test.hpp"
#include "system/posix/descriptor.hpp"
#include "system/posix/programs/process_tree.hpp"

namespace sindarin::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class Stopping : public WindowTest {
 protected:
  // Returns once the macro holds two keys and a button, and has gone on to `rest`.
  std::unique_ptr<Process> start_holding(const std::string& rest, const Words& options = {}) {
    auto macro = server.start_script("keypress 'shift' + 'w'  mousepress left  print \"holding\"\n" + rest, options);
    macro->await_output("holding");
    return macro;
  }

  void expect_stopped(Process& macro) {
    EXPECT_EQ(macro.wait().status, 130) << macro.errors();
    EXPECT_THAT(client.held(), IsEmpty());
  }
};

TEST_F(Stopping, BySignal) {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP}) {
    const auto macro = start_holding("wait 600 min");
    EXPECT_THAT(client.held(), ElementsAre("w", "Shift_L", "button 1"));
    macro->signal(signal);
    expect_stopped(*macro);
  }
}

TEST_F(Stopping, ByPauseWhateverTheMacroIsDoing) {
  for (const char* rest : {"wait 600 min", "while true {}", R"(String s = "a" repeat 20 s = s + s  say s)",
                           R"(String s = "a" repeat 24 s = s + s  iodelay 0 say s)", "while true drag 1 [1,1] [9,9]",
                           "while color [1,1] = [0,0,0] {}"}) {
    SCOPED_TRACE(rest);
    const auto macro = start_holding(rest);
    client.user_tap("Pause");
    expect_stopped(*macro);
  }
}

TEST_F(Stopping, ByPauseBeforeTheFirstInput) {
  const auto macro = server.start_script("key 'a'", {"--delay", "2h"});
  ASSERT_TRUE(eventually([&] { return !macro->errors().empty(); }));
  client.user_tap("Pause");
  expect_stopped(*macro);
  EXPECT_EQ(client.text(), "");
}

TEST_F(Stopping, NotByTheMacrosOwnPause) {
  EXPECT_EQ(run("repeat 20 key 'pause'  wait 50 ms  print \"done\""), "done\n");
}

TEST_F(Stopping, ByPauseUnderLocksModifiersAndAGamesGrab) {
  client.set_locked_modifiers(caps_lock | num_lock);
  client.grab_keyboard();
  const auto macro = start_holding("keypress 'ctrl' print \"ctrl\" wait 600");
  macro->await_output("ctrl");
  client.user_tap("Pause");
  expect_stopped(*macro);
}

TEST_F(Stopping, ByAPauseFromAnotherXtestProgram) {
  const auto macro = start_holding("repeat 5 key 'pause'  print \"pushed\"  wait 600");
  macro->await_output("pushed");
  client.xtest_tap("Pause");
  expect_stopped(*macro);
}

TEST_F(Stopping, ByPauseWhileTheMacroHoldsPause) {
  const auto macro = start_holding("keypress 'pause'  print \"pushed\"  wait 600");
  macro->await_output("pushed");
  client.user_tap("Pause");
  expect_stopped(*macro);
}

TEST_F(Stopping, TwoMacrosByOnePress) {
  const auto first = start_holding("wait 600");
  const auto second = start_holding("while true {}");
  client.user_tap("Pause");
  EXPECT_EQ(first->wait().status, 130);
  expect_stopped(*second);
}

TEST_F(Stopping, ByTheChosenKeyOnTheUsersOwnLayoutAndNoLongerByPause) {
  server.run_tool({"setxkbmap", "-device", client.device_id("Xvfb keyboard"), "fr"});
  const auto macro =
      start_holding(R"(while color [0,0] = [0,0,0] wait 1 ms  say "qQ"  print "alive"  wait 600)", {"--stop-key", "Q"});
  client.user_tap("Pause");
  client.user_tap("a");  // Where the macro's keyboard has its Q.
  client.paint({.width = 1, .height = 1}, 0xFFFFFF);
  macro->await_output("alive");
  client.user_tap("q");
  expect_stopped(*macro);
}

TEST_F(Stopping, ByTheKeyInTheEnvironment) {
  Setting setting = server.setting();
  setting.environment["SINDARIN_STOP_KEY"] = "'Fin'";
  Process macro(sindarin_with({"-e", "print 1 wait 600"}), setting);
  macro.await_output("1");
  client.user_tap("End");
  expect_stopped(macro);
}

TEST_F(Stopping, NeedsAKeyThatExistsAndCanBePressed) {
  Setting setting = server.setting();
  for (const auto& [key, cause] :
       std::map<std::string, std::string>{{"F13x", "did you mean 'f13'"}, {"ñ", "not on your keyboard"}}) {
    setting.environment["SINDARIN_STOP_KEY"] = key;
    for (const Outcome& outcome :
         {server.run_script("key 'a'", {"--stop-key", key}), run_sindarin({"-e", "key 'a'"}, setting)}) {
      EXPECT_EQ(outcome.status, 2);
      EXPECT_THAT(outcome.errors, testing::HasSubstr(cause));
    }
  }
  EXPECT_THAT(client.events(), IsEmpty());
}

TEST_F(Stopping, ByAKillOrACrashIsClearedUpByTheWatchdogWhichThenLeaves) {
  for (const int signal : {SIGKILL, SIGSEGV}) {
    const auto macro = start_holding("keypress 'ñ'  print \"spare\"  wait 600");
    macro->await_output("spare");
    const auto helpers = posix::descendants_of(macro->id());
    ASSERT_EQ(helpers.size(), 1U);
    kill(-macro->id(), signal);
    EXPECT_TRUE(eventually([&] { return client.held().empty(); }));
    EXPECT_TRUE(eventually([&] { return !is_alive(helpers[0].id); }));
  }
}

TEST_F(Stopping, ByAKillInTheMiddleOfTextLeavesTheLocksAndTheUsersKeys) {
  client.user_tap("Caps_Lock");
  client.user_press("F5");
  for (int pass = 0; pass < 5; ++pass) {
    const std::size_t earlier = client.text().size();
    const auto macro = server.start_script(R"(String s = "aB" repeat 20 s = s + s  iodelay 0 say s)");
    ASSERT_TRUE(eventually([&] { return client.text().size() > earlier; }));
    const pid_t watchdog = posix::descendants_of(macro->id()).at(0).id;
    macro->signal(SIGKILL);
    ASSERT_TRUE(eventually([&] { return !is_alive(watchdog); }));
    EXPECT_THAT(client.held(), ElementsAre("F5"));
    EXPECT_EQ(client.locked_modifiers(), caps_lock);
  }
}

TEST_F(Stopping, IsWhatAWaitingMacroSleepsUntil) {
  const auto macro = start_holding("wait 600");
  const auto wake_ups = [&] {
    const std::string status = read_file("/proc/" + std::to_string(macro->id()) + "/status");
    return status.substr(status.find("voluntary_ctxt_switches"));
  };
  // No wake-up at all between two looks that have a whole other run between them.
  EXPECT_TRUE(eventually([&] {
    const std::string before = wake_ups();
    run("wait 100 ms");
    return wake_ups() == before;
  }));
}

TEST(LosingTheServer, IsAClearErrorWhateverTheMacroIsDoing) {
  for (const char* rest : {"wait 600", "while true {}", "while true key 'a'", "iodelay 0 while true mousemove [1,1]",
                           "while true print color [1,1] = [1,1,1]"}) {
    XServer server;
    const auto macro = server.start_script("keypress 'w' print \"holding\" " + std::string(rest));
    macro->await_output("holding");
    server.process().signal(SIGTERM);
    const Outcome outcome = macro->wait();
    EXPECT_EQ(outcome.status, 3) << rest;
    EXPECT_THAT(outcome.errors, testing::HasSubstr("(the X server) was lost"));
  }
}

TEST_F(Stopping, WhileNobodyReadsItsOutput) {
  const posix::Pipe output;
  Setting setting = server.setting();
  setting.output_descriptor = output.writer.get();
  Process macro(sindarin_with({"-e", R"(String s = "x" repeat 20 s = s + s  keypress 'w'  print s  wait 600 min)"}),
                setting);
  char first = 0;
  ASSERT_EQ(read(output.reader.get(), &first, 1), 1);
  client.user_tap("Pause");
  expect_stopped(macro);
}

TEST_F(Stopping, WhenTheReaderOfItsOutputLeaves) {
  posix::Pipe output;
  output.reader.close();
  Setting setting = server.setting();
  setting.output_descriptor = output.writer.get();
  EXPECT_EQ(run_sindarin({"-e", "keypress 'w'  while true print 1"}, setting).status, 1);
  EXPECT_THAT(client.events(), ElementsAre("+w", "-w"));
}

}  // namespace
}  // namespace sindarin::test
