// `sindarin pick` and `sindarin doctor`.
#include "support/desktop_test.hpp"

namespace sindarin::test {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;
using testing::IsEmpty;

class Pick : public WindowTest {
 protected:
  std::unique_ptr<Process> start() {
    auto pick = std::make_unique<Process>(sindarin_with({"pick"}), server.setting());
    EXPECT_TRUE(eventually([&] { return pick->errors().find("click anywhere") != std::string::npos; }));
    return pick;
  }
};

TEST_F(Pick, SwallowsTheClickAndPrintsWhatAScriptCanUse) {
  client.paint({.x = 321, .y = 45, .width = 1, .height = 1}, 0x0C2238);
  const auto pick = start();
  client.user_click(4, {.x = 1, .y = 1});
  client.user_click(1, {.x = 321, .y = 45});
  const Outcome outcome = pick->wait();
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(outcome.output, "Location point = [321,45]\nColor point_color = [12,34,56]\n");
  EXPECT_THAT(client.events(), IsEmpty());
  EXPECT_EQ(run(outcome.output + "print color point = point_color"), "1\n");
}

TEST_F(Pick, IsCancelledByTheStopKey) {
  const auto pick = start();
  client.user_tap("Pause");
  EXPECT_EQ(pick->wait().status, 130);
  EXPECT_EQ(pick->output(), "");
}

TEST_F(Pick, SaysWhenItCannotHaveThePointer) {
  const auto first = start();
  const Outcome second = run_sindarin({"pick"}, server.setting());
  EXPECT_EQ(second.status, 3);
  EXPECT_THAT(second.errors, HasSubstr("keeping the mouse"));
  EXPECT_EQ(run_sindarin({"pick"}).status, 3);
}

using Doctor = DesktopTest;

TEST_F(Doctor, DescribesAHealthyDesktop) {
  server.run_tool({"setxkbmap", "es,ru"});
  server.run_tool({"xrandr", "--setmonitor", "one", "400/100x600/100+0+0", "screen"});
  server.run_tool({"xrandr", "--setmonitor", "two", "400/100x300/100+400+0", "none"});
  const Outcome outcome = run_sindarin({"doctor"}, server.setting());
  EXPECT_EQ(outcome.status, 0);
  for (const std::string& fact : Words{server.display(), "XTEST", "Spanish + Russian", "[0,0]–[399,599]",
                                       "[400,0]–[799,299]", "'pause'", "bin/Xephyr", "Macros can run"}) {
    EXPECT_THAT(outcome.output, HasSubstr(fact));
  }
  EXPECT_THAT(outcome.output, testing::Not(ContainsRegex("warning|problem")));
}

TEST_F(Doctor, SaysWhatToDoAboutEachLimit) {
  server.run_tool({"setxkbmap", "-device", client.device_id("Xvfb keyboard"), "fr"});
  client.turn_on_slow_keys();
  Setting setting = server.setting();
  setting.environment.insert({{"PATH", "/nowhere"}, {"SINDARIN_STOP_KEY", "f24"}});
  const Outcome outcome = run_sindarin({"doctor"}, setting);
  EXPECT_EQ(outcome.status, 0);
  for (const char* pattern :
       {"French[^\n]*\n +→ [^\n]*setxkbmap", "Slow Keys[^\n]*\n +→ [^\n]*accessibility",
        "'f24'[^\n]*\n +→ [^\n]*--stop-key", "install xvfb", "install xserver-xephyr", "install openbox"}) {
    EXPECT_THAT(outcome.output, ContainsRegex(pattern));
  }
}

TEST(DoctorElsewhere, FailsWhereNoMacroCanRun) {
  const Outcome without_display = run_sindarin({"doctor"}, {.environment = {{"LC_ALL", "es_ES.UTF-8"}}});
  EXPECT_EQ(without_display.status, 3);
  EXPECT_THAT(without_display.output, HasSubstr("DISPLAY no está definida"));

  const XServer server({"-extension", "XTEST"});
  const Outcome without_xtest = run_sindarin({"doctor"}, server.setting());
  EXPECT_EQ(without_xtest.status, 3);
  EXPECT_THAT(without_xtest.output, ContainsRegex("problem +Extensions[^\n]*XTEST"));
}

}  // namespace
}  // namespace sindarin::test
