// Several macros at once.
#include <QToolBar>

#include "studio/studio_test.hpp"

namespace sindarin::test {
namespace {

class Several : public Studio {
 protected:
  // Each prints its name once it is under way.
  void start(const std::string& name, const std::string& script) {
    open(name + ".sdr", script + "\nprint \"" + name + " is on\"\nwait 600");
    click("run");
    await("console", name + " is on");
  }

  std::size_t rows() {
    return ask([this] {
      const auto stops = window().findChildren<QPushButton*>("stop_one");
      return static_cast<std::size_t>(std::ranges::count_if(stops, &QWidget::isVisible));
    });
  }
};

TEST_F(Several, EachHasItsOwnPauseStopAndStatusAndSignsItsOutput) {
  start("a", R"(status "fishing"  on key 'F7' print "from a")");
  start("b", R"(status "mining"  on key 'F8' print "from b")");
  await("run_2/macro_status", "mining");
  EXPECT_EQ(text("run_1/macro_status"), "fishing");
  user.user_tap("F7");
  await("console", "a is on\n[a.sdr] The lines above are from this macro.\n[b.sdr] b is on\n[a.sdr] from a\n");

  click("run_2/pause_one");
  await("run_2/banner", "Paused.");
  EXPECT_THAT(text("run_1/banner"), StartsWith("Running."));
  click("run_2/pause_one");
  await("run_2/banner", "Running.");
  click("run_1/stop_one");
  await("console", "[a.sdr] Stopped.");
  EXPECT_EQ(rows(), 1U);
  EXPECT_EQ(text("run_1/macro_name"), "b.sdr");
  EXPECT_TRUE(ask([this] { return workspace().is_locked(); }));
  user.user_tap("F8");
  await("console", "[b.sdr] from b");
}

TEST_F(Several, TheToolBarTheStopKeyAndClosingEachStopThemAll) {
  const std::vector<std::function<void()>> ways = {[this] { click("stop"); }, [this] { user.user_tap("Pause"); },
                                                   [this] { ask([this] { window().close(); }); }};
  for (const auto& stop_all : ways) {
    start("a", "keypress 'shift'");
    start("b", "keypress 'ctrl'");
    EXPECT_EQ(user.held().size(), 2U);
    stop_all();
    await_idle();
    EXPECT_THAT(text("console"), testing::AllOf(HasSubstr("[a.sdr] Stopped."), HasSubstr("[b.sdr] Stopped.")));
    EXPECT_THAT(user.held(), testing::IsEmpty());
  }
  await([this] { return window().isHidden(); });
}

TEST_F(Several, TheSameScriptOrTheSameHotkeyTwiceIsExplained) {
  start("a", "on key 'ctrl'+'F7' print \"from a\"");
  click("run");
  await("run_notice_text", "'a.sdr' is already running");
  EXPECT_EQ(rows(), 1U);

  open("b.sdr", "on key 'ctrl'+'F7' print \"from b\"");
  click("run");
  await("console", "[b.sdr] It ended with an error.");
  EXPECT_THAT(text("run_notice_text"), StartsWith("'b.sdr' wants the hotkey Ctrl + F7, which 'a.sdr' already has."));
  press("ctrl+F7");
  await("console", "[a.sdr] from a");
}

TEST_F(Several, AMacrosOwnKeysAndClicksStartNothing) {
  open("victim.sdr", "print \"started\"  wait 600");
  const QPoint run = ask([this] {
    const QWidget* button = window().findChild<QToolBar*>("tool_bar")->widgetForAction(&widget<QAction>("run"));
    return button->mapToGlobal(button->rect().center());
  });
  start("a",
        "on key 'F7' { key 'ctrl'+'tab'  key 'F5'  key 'ctrl'+'o'  print \"typed\" }\n"
        "on key 'F8' click left " +
            to_text(Point{run.x(), run.y()}));
  user.user_tap("F7");
  await("console", "typed");
  await("run_notice_text", "A macro is pressing keys");
  EXPECT_THAT(text("title"), StartsWith("victim.sdr"));
  user.user_tap("F8");
  await("run_notice_text", "A macro is clicking");
  EXPECT_EQ(rows(), 1U);
  EXPECT_THAT(text("banner"), StartsWith("Running."));
}

TEST_F(Several, AScriptIsLoadedWhileTheMacrosAreHeld) {
  const std::string other = home.write("other.sdr", "print \"other is on\"  wait 600");
  start("a", "on every 20 msec key 'x'");
  click("load");
  await("dialog", "\n");
  EXPECT_THAT(text("banner"), StartsWith("Paused."));
  type(other + "\n");
  await("title", "other.sdr");
  await("banner", "Running.");
  click("run");
  await("console", "other is on");
  EXPECT_EQ(rows(), 2U);
  EXPECT_EQ(text("script"), "print \"other is on\"  wait 600");
}

TEST_F(Several, EachScriptShowsWhereItsOwnTasksAre) {
  using Lines = std::set<std::size_t>;
  const auto await_lines = [this](const QString& name, const Lines& lines) {
    await([&] {
      return workspace().find_open(studio::to_qt(home.path().string()) + '/' + name)->running_lines() == lines;
    });
  };
  start("a", "when color [0, 0] = [1, 2, 3] beep\non key 'F7' {\n  wait 600\n}");
  start("b", "");
  await_lines("a.sdr", {6});
  await_lines("b.sdr", {3});
  user.user_tap("F7");
  await_lines("a.sdr", {3, 6});
  click("run_1/stop_one");
  await_lines("a.sdr", {});
  await_lines("b.sdr", {3});
}

}  // namespace
}  // namespace sindarin::test
