// The pause key and sounds on Windows. Labels and dialogs need the Studio, and are in installed/.
#include "receiver.hpp"
#include "support/wav.hpp"

namespace sindarin::test {
namespace {

class WindowsPause : public ReceiverTest {};
class WindowsSound : public WineTest {};

TEST_F(WindowsPause, LetsGoAndHoldsAgainWhateverTheMacroOrARepeatPresses) {
  const auto macro =
      start({program(), "--pause-key", "F8", "-e", R"(key 'F8'  keypress 'w'  print "holding"  wait 10 min)"});
  macro->await_output("holding");
  EXPECT_EQ(held(), "87\n");
  ask({"press", "119", "119"});
  ask({"release", "119"});
  macro->await_errors("paused");
  EXPECT_EQ(held(), "");
  ask({"chord", "119"});
  macro->await_errors("going on");
  EXPECT_TRUE(eventually([&] { return held() == "87\n"; }));
  user.user_tap("Pause");
  const Outcome outcome = macro->wait();
  EXPECT_EQ(outcome.status, 130);
  EXPECT_EQ(lines_of(outcome.errors).size(), 3U) << outcome.errors;
}

TEST_F(WindowsSound, ASoundIsNoErrorWithNoDeviceAndADamagedOneIs) {
  folder.write("ding.wav", square_wave(200, 1234));
  folder.write("cut.wav", square_wave(200, 1234).substr(0, 100));
  setting.environment["PULSE_SERVER"] = "unix:" + (folder.path() / "none").string();
  const Outcome outcome = command({"-e", R"(play "ding.wav"  print "on"  play "cut.wav")"});
  EXPECT_EQ(outcome.output, "on\n");
  EXPECT_THAT(outcome.errors, testing::ContainsRegex("1:30: .*cut.wav.* is damaged"));
}

}  // namespace
}  // namespace sindarin::test
