// However a run is stopped, it ends and lets go of everything.
#include <csignal>

#include "backends/posix/descriptor.hpp"
#include "support/desktop_test.hpp"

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
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) {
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
