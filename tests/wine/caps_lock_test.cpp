// Wine tells a program only of changes to Caps Lock, so who knows that it is on depends on who began when.
#include <csignal>

#include "receiver.hpp"

namespace sindarin::test {
namespace {

class WindowsCapsLock : public ReceiverTest {
 protected:
  WindowsCapsLock() { ask({"chord", "20"}); }
  // Wine takes the X server's locks at the user's next key.
  ~WindowsCapsLock() override {
    user.user_tap("F9");
    await_lines("-78/43");
  }

  // With no run in between, since each tells programs of the lock.
  void start_another_receiver() {
    window->signal(SIGKILL);
    window->wait();
    std::ignore = held();  // As a game that asks about every key.
    window = start({receiver(), "window", "Target", "100", "100", "400", "300"});
    window->await_output("ready\n");
  }
};

TEST_F(WindowsCapsLock, EveryLaterRunKnowsThatItIsOn) {
  for (int round = 0; round < 3; ++round) run(R"(type "Hola ")");
  run("key 'a'");
  EXPECT_EQ(received_text(), u"Hola Hola Hola A");
}

TEST_F(WindowsCapsLock, TextIsExactInAProgramThatBeganWithItOn) {
  const auto macro = start_script(R"(type "a"  print 1  wait until file_exists("go")  type "Hola")");
  macro->await_output("1\n");
  start_another_receiver();
  folder.write("go", "");
  EXPECT_EQ(macro->wait().errors, "");
  EXPECT_EQ(received_text(), u"Hola");
}

TEST_F(WindowsCapsLock, TextWaitsForSuchAProgramToReadThePressThatTurnsItOff) {
  const auto macro = start_script(R"(key 'f1'  print 1  wait until file_exists("go")  print 2  type "file")");
  macro->await_output("1\n");
  start_another_receiver();
  window->signal(SIGSTOP);
  ask({"chord", "20"});
  folder.write("go", "");
  macro->await_output("2\n");
  EXPECT_FALSE(eventually([&] { return macro->has_ended(); }, std::chrono::seconds(2)));  // The stall itself.
  window->signal(SIGCONT);
  EXPECT_EQ(macro->wait().errors, "");
  EXPECT_EQ(received_text(), u"file");
}

TEST_F(WindowsCapsLock, ARecordingThatBeginsWithItOnHasTheCapitals) {
  run("print 1");
  const auto recorder = start({program(), "record", "-o", "a.sdr"});
  recorder->await_errors("passwords included");
  ask({"chord", "72"});
  ask({"chord", "73"});
  ask({"chord", "19"});
  EXPECT_EQ(recorder->wait().status, 0);
  EXPECT_THAT(folder.read("a.sdr"), testing::AllOf(testing::HasSubstr("\"H"), testing::HasSubstr("I\"")));
}

}  // namespace
}  // namespace sindarin::test
