// Judged by a real notification daemon and a real sound server, each private.
#include "face/face_test.hpp"
#include "support/private_bus.hpp"
#include "support/wav.hpp"

namespace sindarin::test {
namespace {

class Notifying : public FaceTest {
 protected:
  Notifying() {
    setting.environment["DBUS_SESSION_BUS_ADDRESS"] = bus_.address();
    setting.environment["HOME"] = folder.path();
  }

  void start_dunst(const std::string& markup) {
    const std::string settings =
        "[global]\nfont = DejaVu Sans 14\nwidth = 500\nmarkup = " + markup +
        "\nformat = \"%s: %b\"\n[urgency_normal]\ntimeout = 0\nbackground = \"#ffffff\"\nforeground = \"#000000\"\n";
    dunst.emplace(Words{"dunst", "-print", "-config", folder.write("dunstrc", settings)}, setting);
    ASSERT_TRUE(eventually([&] { return Process({"dunstctl", "count"}, setting).wait().status == 0; }));
  }

  std::optional<Process> dunst;

 private:
  PrivateBus bus_;
};

TEST_F(Notifying, TheDesktopShowsMarkupAsItIsWritten) {
  for (const char* markup : {"full", "no"}) {
    start_dunst(markup);
    start(R"(notify "<b>fish & chips</b>")");
    EXPECT_EQ(running().wait().errors, "");
    EXPECT_TRUE(is_on_a_label("heal: <b>fish & chips</b>")) << markup << ": " << text_of_popups(server);
    dunst.reset();
    ASSERT_TRUE(eventually([&] { return popups_on(server).empty(); }));
  }
}

TEST_F(Notifying, ALoopGivesOnlyAFewAndEndsOnItsLast) {
  start_dunst("full");
  start(R"(status "Starting now"  step("shown")  for i from 1 to 5000 notify "number " + i)");
  ASSERT_TRUE(is_on_a_label("Starting now"));
  const pid_t shower = helper();
  pass("shown");
  ASSERT_TRUE(eventually([&] { return !is_alive(shower); }));
  const std::string count =
      server.run_tool({"env", "DBUS_SESSION_BUS_ADDRESS=" + setting.environment["DBUS_SESSION_BUS_ADDRESS"], "dunstctl",
                       "count", "displayed"});
  EXPECT_THAT(std::stoi(count), testing::AllOf(testing::Ge(1), testing::Le(12)));
  EXPECT_TRUE(is_on_a_label("number 5000"));
}

TEST_F(Notifying, WithNoDaemonItIsALabel) {
  start(R"(notify "The bag is full")");
  EXPECT_TRUE(is_on_a_label("The bag is full"));
}

class Playing : public FaceTest {
 protected:
  Playing() {
    setting.environment["HOME"] = folder.path();
    setting.environment["PULSE_SERVER"] = "unix:" + (folder.path() / "pulse").string();
  }

  // It writes what it is given into a file, at the pace of a real device.
  void start_sound_server() {
    const std::string script =
        "load-module module-native-protocol-unix auth-anonymous=1 socket=" + (folder.path() / "pulse").string() +
        "\nload-module module-null-sink sink_name=out rate=8000 channels=1 format=s16le norewinds=1\n";
    sound_server_.emplace(
        Words{"pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no", "-F", folder.write("pulse.pa", script)},
        setting);
    ASSERT_TRUE(eventually([&] { return Process({"pactl", "info"}, setting).wait().status == 0; }));
    recorder_.emplace(
        Words{"parec", "-d", "out.monitor", "--rate=8000", "--channels=1", "--format=s16le", "--latency-msec=20"},
        setting);
    ASSERT_TRUE(eventually([&] { return !recorder_->output().empty(); }));
  }
  static std::size_t count_samples(const std::string& bytes, std::int16_t height) {
    std::size_t count = 0;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2)
      count += bytes.compare(at, 2, low_first(static_cast<std::uint16_t>(height), 2)) == 0 ? 1 : 0;
    return count;
  }
  [[nodiscard]] std::size_t heard(std::int16_t height) const {
    return count_samples(recorder_.value().output(), height);
  }

 private:
  std::optional<Process> sound_server_;
  std::optional<Process> recorder_;
};

TEST_F(Playing, ASoundAtTheEndOfAScriptIsHeardWhole) {
  start_sound_server();
  folder.write("Ding.wav", square_wave(500, 1234));
  start(R"(play "ding.wav")");
  EXPECT_EQ(running().wait().errors, "");
  EXPECT_TRUE(eventually([&] { return heard(1234) == 2000; })) << heard(1234);
}

TEST_F(Playing, TheScriptGoesOnAnotherSoundTakesOverAndAStopEndsIt) {
  start_sound_server();
  folder.write("a.wav", square_wave(600'000, 1111));
  folder.write("b.wav", square_wave(600'000, 2222));
  start(R"(play "a.wav"  step("first")  while not file_exists("enough") play "b.wav"  print "over")");
  reach("first");
  ASSERT_TRUE(eventually([&] { return heard(1111) > 0; }));
  pass("first");
  ASSERT_TRUE(eventually([&] { return heard(2222) > 2000; }));
  pass("enough");
  reach("over");
  EXPECT_FALSE(running().has_ended());
  client.user_tap("Pause");
  EXPECT_EQ(running().wait().errors, "");
}

TEST_F(Playing, WithNoSoundServerItGoesToAlsa) {
  const std::string device = folder.path() / "device.raw";
  folder.write(".asoundrc", R"(pcm.!default { type file  slave.pcm null  format raw  file ")" + device + "\" }\n");
  folder.write("ding.wav", square_wave(500, 1234));
  start(R"(play "ding.wav")");
  EXPECT_EQ(running().wait().errors, "");
  EXPECT_EQ(count_samples(read_file(device), 1234), 2000U);
}

TEST_F(Playing, WithNoDeviceThereIsNoErrorAndNoWord) {
  folder.write(".asoundrc", "pcm.!default { type hw  card 31 }\n");
  folder.write("long.wav", square_wave(600'000, 1234));
  start(R"(play "long.wav"  print "on")");
  const Outcome outcome = running().wait();
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(outcome.output + outcome.errors, "on\n");
}

}  // namespace
}  // namespace sindarin::test
