// Nothing that a macro does can freeze the desktop.
#include "desktop/x11/watchdog/server_hold.hpp"

#include <mutex>
#include <random>

#include "support/desktop_test.hpp"

namespace sindarin::test {
namespace {

class HeldServer : public DesktopTest {
 protected:
  x11::Watchdog watchdog{{.name = server.display()}};
  x11::Connection connection{{.name = server.display()}};
  x11::ServerHold hold{connection, watchdog};
};

TEST_F(HeldServer, IsFreedFromOutsideEachTimeThatItsHolderStalls) {
  for (int stall = 0; stall < 2; ++stall) {
    const std::scoped_lock held(hold);
    Process other({"xdotool", "getmouselocation"}, server.setting());
    EXPECT_TRUE(eventually([&] { return other.has_ended(); }));
  }
}

TEST_F(HeldServer, RefusesAWaitForAnyOtherConnection) {
  const x11::Connection other({.name = server.display()});
  {
    const std::scoped_lock held(hold);
    connection.sync();
    EXPECT_THROW(other.sync(), std::logic_error);
    EXPECT_THROW(x11::Connection({.name = server.display()}), std::logic_error);
  }
  other.sync();
}

// Two macros use all that has a thread or holds the server, while the user does everything at once.
class Soak : public DesktopTest, public testing::WithParamInterface<unsigned> {
 protected:
  void act() {
    const auto any_of = [this](const Words& words) { return words[random() % words.size()]; };
    const Point anywhere{static_cast<std::int64_t>(random() % 800), static_cast<std::int64_t>(random() % 600)};
    switch (random() % 16) {
      case 0: (random() % 12 == 0 ? chat : client).take_focus(); break;
      case 1: client.take_focus(); break;
      case 2: client.user_burst({"+F7", "-F7", "+F7", "-F7"}); break;
      case 4: client.user_click(1 + static_cast<unsigned>(random() % 3), anywhere); break;
      case 5: client.user_nudge({3, -3}); break;
      case 6: client.paint({0, 0, 4, 4}, random() % 2 == 0 ? 0xFF0000 : 0); break;
      case 7: client.user_burst({"+Control_L", "+j", "-j", "-Control_L"}); break;
      case 8: client.user_tap(any_of({"F5", "F6", "Caps_Lock"})); break;
      case 9:
        if (random() % 16 != 0) break;
        server.run_tool(random() % 2 == 0 ? Words{"setxkbmap", any_of({"us", "es", "de"})}
                                          : Words{"setxkbmap", "-device", client.device_id("Xvfb keyboard"), "es"});
        break;
      default: client.user_tap(any_of({"a", "b", "space", "Shift_L"}));
    }
    client.events();
    chat.events();
  }

  std::mt19937 random{GetParam()};
  XClient chat{server.display()};
};

TEST_P(Soak, TheDesktopAnswersTheMacrosGoOnAndNothingStaysDown) {
  chat.open_window("Chat", {450, 50, 300, 200});
  client.open_window("Game", {100, 50, 300, 200});
  const auto attached = server.start_script(R"(attach "Game"  iodelay 1 msec
    on key 'F5' { beep  print "hotkey" }
    on key 'ctrl' + 'j' { type "kñ@"  click right [20, 20] }
    on key 'capslock' key 'k'
    on text "b" instantly type "é"
    remap 'a' to 'b' tapped 'space' only in "Game"
    on hold 'mouse_right' { while true click right [30, 30] }
    on key 'mouse_middle' { set_clipboard("middle")  try within 50 msec paste "lent" catch why beep }
    when color [1, 1] = [255, 0, 0] { print "red"  highlight [1, 1]  type "Kk" }
    print "go"
    while true { key 'k'  click left [50, 50]  mousemove by [4, 4] over 20 msec  print "round" })",
                                            {"--pause-key", "F7"});
  attached->await_output("go");
  const auto free = server.start_script(R"(iodelay 1 msec
    on key 'F6' { set_clipboard("six")  print "hotkey" }
    on text "a" only in "Chat" print "word"
    on every 200 msec { within 30 msec find_text("k", [90, 40, 80, 40])  read_text([95, 45, 40, 20]) }
    on every 20 msec { set_clipboard(clipboard() + "x")  status length(clipboard()) at [90, 40]  print "round" }
    print "go")");
  free->await_output("go");

  const auto has_got_on = [](const Process& macro, const Words& lines) {
    return std::ranges::all_of(lines, [printed = lines_of(macro.output())](const std::string& line) {
      return std::ranges::count(printed, line) >= (line == "round" ? 12 : 4);
    });
  };
  int actions = 0;
  EXPECT_TRUE(eventually(
      [&] {
        act();
        // The user tires, or a slow build would never get past the hotkeys to the rest of its script.
        std::this_thread::sleep_for(std::chrono::milliseconds(std::clamp((actions - 1000) / 20, 0, 30)));
        return attached->has_ended() || free->has_ended() ||
               (++actions >= 1000 && has_got_on(*attached, {"round", "hotkey", "red"}) &&
                has_got_on(*free, {"round", "hotkey"}));
      },
      std::chrono::seconds(200)))
      << attached->output();

  client.user_tap("Pause");
  for (Process* macro : {attached.get(), free.get()}) {
    const Outcome outcome = macro->wait();
    EXPECT_EQ(outcome.status, 130) << outcome.errors;
    EXPECT_THAT(outcome.errors, testing::Not(testing::HasSubstr("Sanitizer")));
  }
  EXPECT_THAT(client.held(), testing::IsEmpty());
  EXPECT_THAT(chat.events(), testing::Not(testing::Contains(testing::AnyOf("+k", "+K"))));
}

INSTANTIATE_TEST_SUITE_P(Seeds, Soak, testing::Values(1U, 2U));

}  // namespace
}  // namespace sindarin::test
