// Dialogs, answered with real keys over another program's window.
#include "face/face_test.hpp"

namespace sindarin::test {
namespace {

class Dialogs : public FaceTest {
 protected:
  Dialogs() {
    client.open_window("Game", {20, 40, 760, 540});
    EXPECT_TRUE(eventually([this] { return front() == "Game"; }));
  }

  [[nodiscard]] std::string front() const {
    const Words lines = lines_of(Process({"xdotool", "getwindowfocus", "getwindowname"}, setting).wait().output);
    return lines.empty() ? "" : lines.front();
  }
  void await_dialog(const std::string& words) const {
    ASSERT_TRUE(eventually([&] {
      return front() == "Sindarin" && text_on_screen(server, {150, 150, 500, 300}).find(words) != std::string::npos;
    }));
  }
  // One that comes too soon is taken for a key of the game.
  void press_until(const std::string& key, const std::string& printed) {
    ASSERT_TRUE(eventually([&] {
      if (running().output().find(printed) != std::string::npos) return true;
      if (front() == "Sindarin") client.user_tap(key);
      return eventually([&] { return running().output().find(printed) != std::string::npos; }, std::chrono::seconds(1));
    }));
  }

 private:
  std::unique_ptr<Process> manager_ = start_openbox(server);
};

TEST_F(Dialogs, ConfirmGivesOneForYesAndZeroForEscape) {
  start(R"(print "a" + confirm("<i>Sell</i> & go?")  step("next")  print "b" + confirm("Really?"))");
  await_dialog("<i>Sell</i> & go?");
  press_until("Return", "a1");
  pass("next");
  await_dialog("Really?");
  press_until("Escape", "b0");
}

TEST_F(Dialogs, ChooseGivesTheOptionOrNothing) {
  start(R"(String[] ores = {"iron", "gold <b>ñ</b>"}
    print "a" + choose("Which ore?", ores)  step("next")  print "b" + choose("Another?", ores) + ".")");
  await_dialog("Which ore?");
  ASSERT_TRUE(eventually([&] {
    client.user_burst({"+Down", "-Down", "+Return", "-Return"});
    return eventually([&] { return !running().output().empty(); }, std::chrono::seconds(1));
  }));
  reach("next");
  EXPECT_EQ(running().output(), "agold <b>ñ</b>\nnext\n");
  pass("next");
  await_dialog("Another?");
  press_until("Escape", "b.");
}

TEST_F(Dialogs, TheAnswerIsTypedIntoTheWindowThatHadTheKeys) {
  for (const char* beginning : {"", R"(attach "Game"  )"}) {
    const std::size_t before = client.text().size();
    start(std::string(beginning) + R"(type ask("Which pet?") + "!")");
    await_dialog("Which pet?");
    for (const char* key : {"r", "e", "x", "Return"}) client.user_tap(key);
    EXPECT_EQ(running().wait().status, 0);
    EXPECT_TRUE(eventually([&] { return client.text().substr(before) == "rex!"; })) << client.text();
  }
}

TEST_F(Dialogs, ACancelledAskIsAnErrorThatCanBeCaught) {
  setting.environment["LC_ALL"] = "es_ES.UTF-8";
  start(R"(try ask("Nombre") catch why print why)");
  await_dialog("Cancelar");
  client.user_tap("Escape");
  EXPECT_EQ(running().wait().output, "se ha cancelado la pregunta\n");
}

TEST_F(Dialogs, WhatTheMacroHoldsIsUpMeanwhileAndOtherTasksWait) {
  start(R"(on every 30 msec key 'k'
    keypress 'w'  print "<" + ask("Your name?") + ">"  step("answered"))");
  await_dialog("Your name?");
  EXPECT_THAT(client.held(), IsEmpty());
  for (const char* key : {"a", "Return"}) client.user_tap(key);
  reach("answered");
  EXPECT_EQ(running().output(), "<a>\nanswered\n");
  EXPECT_THAT(client.held(), Contains("w"));
}

TEST_F(Dialogs, AKeyThatTheUserWasHoldingDoesNotAnswer) {
  client.turn_on_auto_repeat();
  client.user_press("Return");
  ASSERT_TRUE(eventually([&] { return std::ranges::count(client.events(), "+Return") > 2; }));
  start(R"(print confirm("Sell it all?"))");
  await_dialog("Sell it all?");
  await_dialog("Sell it all?");
  client.user_release("Return");
  press_until("Escape", "0\n");
}

TEST_F(Dialogs, AStopEndsTheRunAndTheDialog) {
  start(R"(on stop print "stopped"  confirm("Waiting?"))");
  await_dialog("Waiting?");
  client.user_tap("Pause");
  const Outcome outcome = running().wait();
  EXPECT_EQ(outcome.status, 130);
  EXPECT_EQ(outcome.output, "stopped\n");
  EXPECT_TRUE(eventually([&] { return front() == "Game"; }));
}

TEST_F(Dialogs, OneThatIsGivenUpGoesBeforeTheMacroTypesOn) {
  start(R"(task question { confirm("Too slow?") }
    start question  step("asked")  cancel question  type "on")");
  await_dialog("Too slow?");
  pass("asked");
  EXPECT_EQ(running().wait().status, 0);
  EXPECT_TRUE(eventually([&] { return client.text() == "on"; })) << client.text();
}

TEST_F(Dialogs, TheMacrosHotkeysAndRemapsAreOffMeanwhile) {
  start(
      R"(remap 'a' to 'b'  on key 'c' print "hotkey"  print "<" + ask("Your name?") + ">"  wait 1 msec  print "after")");
  await_dialog("Your name?");
  for (const char* key : {"a", "c", "d", "Return"}) client.user_tap(key);
  reach("after");
  client.user_tap("c");
  reach("hotkey");
  EXPECT_EQ(running().output(), "<acd>\nafter\nhotkey\n");
}

TEST_F(Dialogs, AWithinEndsOneInAnAttachedMacroToo) {
  start(R"(attach "Game"  status "Started already"  step("started")
    task question { within 3 sec { print confirm("Anybody there?") }  type "on" }
    start question)");
  ASSERT_TRUE(is_on_a_label("Started already"));
  pass("started");
  const Outcome outcome = running().wait();
  EXPECT_EQ(outcome.output + outcome.errors, "started\n");
  EXPECT_TRUE(eventually([&] { return client.text() == "on"; })) << client.text();
}

TEST_F(Dialogs, TwoTasksAreAskedInTurn) {
  start(R"(task second { print "b" + confirm("Second one?") }
    start second  print "a" + ask("First one?"))");
  await_dialog("First one?");
  for (const char* key : {"x", "Return"}) client.user_tap(key);
  await_dialog("Second one?");
  press_until("Return", "b1");
  EXPECT_THAT(lines_of(running().wait().output), testing::UnorderedElementsAre("ax", "b1"));
}

TEST_F(Dialogs, IfTheHelperDiesThereIsAnErrorAndNoAnswer) {
  start(R"(attach "Game"  print confirm("Still there?"))");
  await_dialog("Still there?");
  kill(helper(), SIGKILL);
  const Outcome outcome = running().wait();
  EXPECT_EQ(outcome.status, 1);
  EXPECT_EQ(outcome.output, "");
  EXPECT_THAT(outcome.errors, HasSubstr("heal.sdr:2:"));
}

TEST_F(Dialogs, AskStillReadsAPipeOrAFile) {
  setting.input = "from a file\n";
  EXPECT_EQ(run_sindarin({"-e", R"(print ask("Name?"))"}, setting).output, "from a file\n");
}

}  // namespace
}  // namespace sindarin::test
