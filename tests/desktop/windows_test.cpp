// `attach` and the window functions, against GTK 3, xterm and plain X windows.
#include "support/desktop_test.hpp"

#include "desktop/x11/windows/compound_text.hpp"

namespace sindarin::test {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class UnderOpenbox : public DesktopTest {
 protected:
  std::unique_ptr<Process> openbox = start_openbox(server);
  std::unique_ptr<Process> form = start_gtk(server, "gtk_form.py", "Formulario de años");
};

TEST_F(UnderOpenbox, AllOf25DragsDrop) {
  // One at a time, so that a busy computer cannot make GTK miss a whole drag.
  for (std::size_t drags = 1; drags <= 25; ++drags) {
    run("drag from [70, 50] to [330, 50]", {"--attach", "formulario"});
    form->await_output(repeated("dropped ore\n", drags));
  }
  EXPECT_EQ(form->output(), "ready\n" + repeated("dropped ore\n", 25));
}

TEST_F(UnderOpenbox, AnAttachedMacroKeepsHittingItsTargetAsTheWindowIsMoved) {
  const auto macro = server.start_script(R"(attach "Formulario"  on key 'F5' click left [70, 150]  print "bound")");
  macro->await_output("bound");
  std::size_t clicks = 0;
  for (const std::string corner : {"0, 30", "390, 280", "-40, 100", "200, 200"}) {
    EXPECT_EQ(run("Region place = [" + corner +
                  R"(, 400, 300]  move_window("Form", place)  print window_region("Form") = place)"),
              "1\n");
    client.user_tap("F5");
    form->await_output(repeated("clicked\n", ++clicks));
  }
  EXPECT_EQ(macro->errors(), "");
}

TEST_F(UnderOpenbox, ItsDialogsAndMenusAreAPartOfIt) {
  run(R"(attach "Formulario"
         click left [200, 150]  wait until active_window() = "Question"  say "yes"
         wait until not window_exists("Question")
         Image before = capture([385, 180, 30, 10])
         click left [378, 175]  wait until capture([385, 180, 30, 10]) != before  key 'down'  key 'enter')");
  form->await_output("dialog yes\nchosen\n");
}

TEST_F(UnderOpenbox, MinimisingSuspendsAndAttachRestores) {
  const auto macro = server.start_script(R"(attach "Formulario"  print "bound"  while color [5, 5] != [1, 2, 3] {})");
  macro->await_output("bound");
  server.run_tool({"xdotool", "getactivewindow", "windowminimize"});
  macro->await_errors("suspended");
  run("click left [70, 150]", {"--attach", "Formulario"});
  form->await_output("clicked");
  macro->await_errors("going on");
  client.user_tap("Pause");
  EXPECT_EQ(macro->wait().status, 130);
}

TEST_F(UnderOpenbox, OnlyRealWindowsAreListedAndTheyCanBeClosed) {
  const Process terminal({"xterm", "-T", "$(ñ) 日本", "-e", "cat"}, server.setting());
  EXPECT_EQ(run(R"x(wait until window_exists("$(Ñ)")  print windows()
                    activate("Formulario")  print active_window()
                    close_window("años")  wait until length(windows()) = 1)x"),
            "{Formulario de años,$(ñ) 日本}\nFormulario de años\n");
  EXPECT_EQ(form->wait().status, 0);
}

TEST_F(UnderOpenbox, AnXtermGetsTextAndTrueCoordinates) {
  const Terminal terminal(server);
  run(R"(wait until window_exists("sh")  activate("Formulario")  attach "sh"
         if color [0, 40] != [255, 255, 255] or color [screen().width - 1, screen().height - 1] != [255, 255, 255] fail "not inside"
         say "¿sí?")",
      {});
  EXPECT_EQ(terminal.await_lines(), "¿sí?\r");
}

TEST_F(UnderOpenbox, AWindowIsReachedOnAnotherWorkspaceAndWhenMinimisedOrShaded) {
  client.open_window("Chat", {450, 350, 300, 200});
  const std::string id = lines_of(server.run_tool({"xdotool", "search", "--name", "^Formulario"})).back();
  const Words away = {"wmctrl", "-i", "-r", id, "-t", "2"};
  const Words shade = {"wmctrl", "-i", "-r", id, "-b", "add,shaded"};
  const Words minimise = {"xdotool", "windowminimize", id};
  const std::vector<std::vector<Words>> ways = {
      {away}, {shade}, {minimise}, {{"wmctrl", "-s", "1"}}, {shade, minimise, {"wmctrl", "-s", "0"}}};
  std::string expected = "ready\n";
  for (const std::string reach : {R"(attach "Formulario")", R"(activate("Formulario"))"}) {
    for (const std::vector<Words>& way : ways) {
      for (const Words& step : way) server.run_tool(step);
      await_window_manager(server);
      run(reach + R"(  say "here")", {"--max-time", "30"});
      form->await_output(expected += "entered here\n");
    }
  }
}

TEST_F(UnderOpenbox, OfTwoWindowsWithOneTitleTheActiveOneIsMeant) {
  const auto twin = start_gtk(server, "gtk_form.py", "Formulario de años");
  run(R"(wait until length(windows()) = 2  move_window("Formulario", [390, 280, 400, 300])
         attach "Formulario de años"  say "second")");
  twin->await_output("entered second\n");

  client.open_window("Chat", {0, 400, 100, 100});
  EXPECT_THAT(server.run_script(R"(activate("Chat")  attach "Formulario")").errors,
              AllOf(HasSubstr("several windows match"), HasSubstr(R"(active_window() = "Formulario de años")")));

  // A dialog stands for its window.
  run(R"(click left [400, 290]  wait until active_window() != "Chat"  attach "Formulario"
         click left [200, 150]  wait until active_window() = "Question"
         if window_region("Formulario") != [390, 280, 400, 300] fail "the other one"  say "yes")");
  twin->await_output("dialog yes\n");
  EXPECT_EQ(form->output(), "ready\n");
}

// With a window manager and with none.
class Attached : public DesktopTest, public testing::WithParamInterface<bool> {
 protected:
  Attached() {
    thief.open_window("Chat", {450, 50, 300, 200});
    client.open_window("Game", {100, 50, 300, 200});
  }

  std::unique_ptr<Process> start(const std::string& script) {
    auto macro = server.start_script(script, {"--attach", "Game"});
    macro->await_output("go");
    if (openbox) await_window_manager(server);
    return macro;
  }

  void await_event(const std::string& event, long count = 1) {
    ASSERT_TRUE(eventually([&] { return std::ranges::count(client.events(), event) >= count; })) << event;
  }

  std::unique_ptr<Process> openbox = GetParam() ? start_openbox(server) : nullptr;
  XClient thief{server.display()};
};

TEST_P(Attached, CoordinatesAreTheClientAreas) {
  client.paint({0, 0, 1, 1}, 0xFF0000);
  EXPECT_EQ(run(R"(attach "Game"  click left [0, 0]  click left [299, 199]
                   print pointer() + " " + screen() + " " + color [0, 0] + " " + find_color([255, 0, 0])
                   detach  print pointer() + " " + window_region("Game"))"),
            "[299,199] [0,0,300,200] [255,0,0] [0,0]\n[399,249] [100,50,300,200]\n");
  await_event("release 1 at 399,249");
  EXPECT_THAT(client.events(), Contains("press 1 at 100,50"));
}

TEST_P(Attached, NoKeyReachesAWindowThatStealsTheFocus) {
  const std::string text = repeated("abcdefghij", 20);
  const auto macro = start(R"(iodelay 0  print "go"  while true { type ")" + text + "\"  key 'k' }");
  for (int theft = 0; theft < 40; ++theft) {
    const std::size_t before = client.text().size();
    ASSERT_TRUE(eventually([&] { return client.text().size() > before; }));
    thief.take_focus();
    if (theft == 0) macro->await_errors("suspended until 'Game'");
    std::this_thread::sleep_for(std::chrono::microseconds(theft * 200));
    client.take_focus();
  }
  client.user_tap("Pause");
  EXPECT_EQ(macro->wait().status, 130);
  EXPECT_EQ(thief.text(), "");
  EXPECT_TRUE(repeated(text + "k", (client.text().size() / 200) + 1).starts_with(client.text()));
}

TEST_P(Attached, NoKeyReachesAScreenLock) {
  const auto macro = start("print \"go\"  while true key 'a'");
  thief.open_popup({0, 0, 800, 600});
  thief.grab_keyboard();
  macro->await_errors("suspended");
  const std::size_t before = client.text().size();
  thief.ungrab_keyboard();
  EXPECT_TRUE(eventually([&] { return client.text().size() > before; }));
  EXPECT_EQ(thief.text(), "");
}

TEST_P(Attached, NoKeyReachesALockThatCameWhileTheUserWasAwayOrBeforeTheMacro) {
  const auto macro = start("print \"go\"  while true key 'a'");
  thief.take_focus();
  macro->await_errors("suspended");
  thief.open_popup({0, 0, 800, 600});
  thief.grab_keyboard();
  client.take_focus();
  EXPECT_THAT(server.run_script("key 'b'", {"--attach", "Game", "--max-time", "0.6"}).errors, HasSubstr("suspended"));
  EXPECT_EQ(thief.text(), "");
}

TEST_P(Attached, AGameThatHoldsTheKeyboardItselfGetsTheKeys) {
  client.take_focus();
  client.grab_keyboard();
  run("type \"hi\"", {"--attach", "Game"});
  EXPECT_EQ(client.text(), "hi");
}

TEST_P(Attached, NoClickGoesToAProgramThatHasTakenThePointer) {
  const auto macro = start("mousemove [20, 20]  print \"go\"  wait until pressed('F1')  click left [20, 20]");
  Process picker(sindarin_with({"pick"}), server.setting());
  picker.await_errors("click anywhere");
  client.user_press("F1");
  EXPECT_THAT(macro->wait().errors, HasSubstr("would get the click"));
  EXPECT_EQ(picker.output(), "");
}

TEST_P(Attached, WhatWasHeldForOneWindowIsNotPressedInAnother) {
  run(R"(attach "Game"  keypress 'w'  attach "Chat"  key 'x'  attach "Game"  keypress 'y'  activate("Chat")  detach  key 'z')");
  EXPECT_EQ(thief.text(), "xz");
}

TEST_P(Attached, ADragThatIsCutShortIsAnError) {
  const auto macro = start("print \"go\"  while true drag 1 from [10, 10] to [200, 100]");
  // Until a theft falls inside a drag.
  EXPECT_TRUE(eventually([&] {
    if (!client.held().empty()) {
      thief.take_focus();
      EXPECT_TRUE(eventually([&] { return client.held().empty(); }));
      client.take_focus();
    }
    return macro->has_ended();
  }));
  EXPECT_THAT(macro->errors(), HasSubstr("the drag was cut short"));
}

TEST_P(Attached, AwayItLetsGoAndTakesNoHotkeysAndOnReturnItHoldsAgain) {
  const auto macro =
      start(R"(on key 'F5' print "hotkey"  keypress 'w'  mousemove [10, 10]  mousepress right  print "go")");
  await_event("press 3 at 110,60");
  thief.take_focus();
  macro->await_errors("suspended");
  EXPECT_TRUE(eventually([&] { return client.held().empty(); }));
  client.user_move({500, 100});
  client.user_tap("F5");
  EXPECT_THAT(thief.events(), Contains("+F5"));

  client.take_focus();
  await_event("press 3 at 110,60", 2);
  EXPECT_THAT(client.held(), ElementsAre("w", "button 3"));
  EXPECT_EQ(macro->output(), "go\n");
  client.user_tap("F5");
  macro->await_output("hotkey");
  client.user_tap("Pause");
  EXPECT_EQ(macro->wait().status, 130);
  EXPECT_THAT(client.held(), IsEmpty());
}

TEST_P(Attached, TheDesktopGoesOnAnsweringWhileTheUserTypesBesideAMacroWithHotkeys) {
  // Each switch between keyboards of different layouts makes the hotkeys' thread read the keymap.
  server.run_tool({"setxkbmap", "-device", client.device_id("Xvfb keyboard"), "es"});
  const auto macro = start(R"(iodelay 0  on key 'F5' beep  print "go"  while true { key 'a'  click left [50, 50] })");
  for (int tap = 0; tap < 200; ++tap) {
    client.user_tap("b");
    if (tap % 20 == 0) server.run_tool({"setxkbmap", tap % 40 == 0 ? "us" : "es"});
  }
  client.user_tap("Pause");
  EXPECT_EQ(macro->wait().status, 130);
  // Openbox holds the pointer still at each press, and the release waits behind that.
  EXPECT_TRUE(eventually([&] { return client.held().empty(); }));
}

TEST_P(Attached, AClickNeverReachesAnotherWindow) {
  const Outcome outside = server.run_script("attach \"Game\"\nclick left [400, 10]");
  EXPECT_EQ(outside.status, 1);
  EXPECT_THAT(outside.errors, HasSubstr(":2:1: error: [400,10] is outside the window 'Game', which is 300×200"));
  EXPECT_THAT(server.run_script("attach \"Game\"  mousemove [400, 10]  scroll down 1").errors, HasSubstr("is outside"));

  const auto macro = start("print \"go\"  wait until pressed('F1')  click left [20, 20]");
  thief.open_popup({110, 60, 50, 50});
  client.user_press("F1");
  EXPECT_THAT(macro->wait().errors, HasSubstr("another window covers [20,20] of 'Game'"));
  EXPECT_THAT(thief.events(), IsEmpty());
}

TEST_P(Attached, AWindowThatClosesIsAnErrorThatCanBeCaught) {
  const auto macro = start("keypress 'w'  print \"go\"\ntry wait 600 catch why print why\nkey 'x'");
  client.close_window();
  const Outcome outcome = macro->wait();
  EXPECT_EQ(outcome.status, 1);
  EXPECT_EQ(outcome.output, "go\nthe window 'Game' has closed\n");
  EXPECT_THAT(outcome.errors, HasSubstr(":3:1: error: the window 'Game' has closed"));
  EXPECT_EQ(thief.text(), "");
  EXPECT_THAT(thief.held(), IsEmpty());
}

TEST_P(Attached, NoOrSeveralMatchesAreListed) {
  EXPECT_THAT(server.run_script("attach \"Quake\"").errors,
              AllOf(HasSubstr("no window has 'Quake'"), HasSubstr("'Chat', 'Game'")));
  const Outcome several = server.run_script("beep", {"--attach", "a"});
  EXPECT_EQ(several.status, 1);
  EXPECT_THAT(several.errors, HasSubstr("several windows match 'a': 'Chat', 'Game'"));
}

INSTANTIATE_TEST_SUITE_P(Windows, Attached, testing::Bool(),
                         [](const auto& test) { return test.param ? "openbox" : "bare"; });

TEST(CompoundText, AnUnknownAlphabetLeavesWhatComesBeforeIt) {
  EXPECT_EQ(x11::from_compound_text("Se\xF1or \x1B-Z\xE1 x"), "Señor \uFFFD");
}

using XtermsTitle = DesktopTest;

// It has them in compound text, where each of these needs another character set.
TEST_F(XtermsTitle, IsReadInEveryAlphabet) {
  const std::string title = "é ő Ελλάδα Жук € ŵ „ų” ｶﾅ 日本 한글 😀";
  const Process xterm({"xterm", "-T", title, "-e", "cat"}, server.setting());
  EXPECT_EQ(run("wait until window_exists(\"é\") timeout 60  activate(\"é\")  print active_window()"), title + "\n");
}

}  // namespace
}  // namespace sindarin::test
