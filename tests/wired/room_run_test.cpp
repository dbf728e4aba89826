// Rooms in real runs: the real clock, the store and the limits.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <csignal>

#include "support/eventually.hpp"
#include "support/process.hpp"

namespace sindarin::test {
namespace {

using testing::HasSubstr;

class RoomRun : public testing::Test {
 protected:
  Outcome command(const Words& words) { return run_sindarin(words, {.folder = folder.path()}); }
  std::string script(const std::string& text) { return folder.write("a.sdr", "room_open(\"r.wired\")\n" + text); }
  std::string stored() { return command({"state", "r.wired"}).output; }

  Folder folder;
};

constexpr std::string_view visits_room =
    "variable visits(scope: user, keep: permanent)  variable total(scope: global, keep: permanent, value: 100)\n"
    "variable today(scope: global)\n"
    "stack s { trigger.user_enters()  effect.give_var(variable: visits)\n"
    "  effect.change_var(variable: visits, operation: add, value: 1)\n"
    "  effect.change_var(variable: total, operation: add, value: 1)\n"
    "  effect.change_var(variable: today, operation: add, value: 1)\n"
    "  effect.show_message(text: \"$(visits) $(total) $(today)\") }\n"
    "stack t { trigger.user_says(text: \"forget\")  effect.remove_var(variable: visits) }\n";

TEST_F(RoomRun, PermanentVariablesOutliveItAndShowInState) {
  folder.write("r.wired", visits_room);
  const std::string visit = script("room_enter($1)  if $2 = \"forget\" room_say($1, $2)");
  const std::string odd = "o'x]; DROP TABLE [";
  EXPECT_EQ(command({visit, "ana", ""}).output, "1 101 1\n");
  EXPECT_EQ(command({visit, odd, ""}).output, "1 102 1\n");
  EXPECT_THAT(command({"--dry-run", visit, "ana", ""}).output, HasSubstr("message ana \"1 101 1\""));
  EXPECT_EQ(command({visit, odd, "forget"}).output, "2 103 1\n");
  EXPECT_EQ(stored(), "global total = 103\nuser visits[ana] = 1\n");
  EXPECT_EQ(command({"state", "--reset", "r.wired"}).status, 0);
  EXPECT_EQ(command({visit, "ana", ""}).output, "1 101 1\n");
}

TEST_F(RoomRun, WhatWasSavedSurvivesAKill) {
  folder.write("r.wired", visits_room);
  Process run(sindarin_with({script("room_enter(\"ana\")  wait 60")}));
  ASSERT_TRUE(eventually([&] { return stored().find("visits[ana] = 1") != std::string::npos; }));
  run.signal(SIGKILL);
  run.wait();
  EXPECT_EQ(command({script("room_enter(\"ana\")")}).output, "2 102 1\n");
}

TEST_F(RoomRun, AStoredVariableWhoseScopeHasChangedIsRefusedAndKept) {
  folder.write("r.wired", visits_room);
  ASSERT_EQ(command({script("room_enter(\"ana\")")}).status, 0);
  const std::string before = stored();
  folder.write("r.wired", "variable visits(scope: furni, keep: permanent)");
  const Outcome outcome = command({"a.sdr"});
  EXPECT_NE(outcome.status, 0);
  EXPECT_THAT(outcome.errors, HasSubstr("stored with the scope 'user'"));
  EXPECT_EQ(stored(), before);
}

TEST_F(RoomRun, DelaysAndSignalsFollowTheRealClockWithNoDisplay) {
  folder.write("r.wired", "stack s { trigger.signal(antenna: go)  effect.send_signal(antenna: late, delay: 80 msec) }");
  const Outcome outcome =
      command({script(R"sdr(on signal "late" { print room_get("@time") >= 80  exit }  room_signal("go"))sdr")});
  EXPECT_EQ(outcome.output, "1\n") << outcome.errors;
}

TEST_F(RoomRun, AWalkTakesRealTimeAndACopyOnASolidFurniIsReportedAtItsBox) {
  folder.write(
      "r.wired",
      "variable n(scope: furni, keep: permanent)  furni rock(x: 1, y: 0, solid: true)  furni pad(x: 0, y: 1)\n"
      "stack s { trigger.walk_on_furni(furni: {pad})  selector.furni_near(distance: 1)\n"
      "  effect.place_furni(furni: {pad}, around: furni, place: selector)  effect.send_signal(antenna: there) }\n"
      "stack t { trigger.signal(antenna: there)  selector.furni(furni: {rock}, invert: true)\n"
      "  effect.give_var(variable: n, value: 4, target: selector) }");
  const Outcome outcome =
      command({script(R"sdr(on signal "there" { print room_get("@time") >= 500 and room_has("n", "pad#2")  exit }
      room_enter("ana")  room_go("ana", [0, 1]))sdr")});
  EXPECT_EQ(outcome.output, "1\n");
  EXPECT_THAT(outcome.errors, HasSubstr("r.wired:3:3: warning: a copy was not placed, since the solid furni 'rock'"));
  EXPECT_EQ(stored(), "furni n[pad] = 4\n");
}

TEST_F(RoomRun, TheTraceOfAGameIsKnownAsOneAndSoIsWrittenOver) {
  folder.write(
      "r.wired",
      "furni \"a b\"(x: 1, y: 0)  stack s { trigger.user_enters()  effect.call_stack(stack: \"t 2\") }\n"
      "stack \"t 2\" { effect.place_furni(furni: {\"a b\"})  effect.chase(furni: {\"a b\"})  effect.log(text: \"x\")\n"
      "  effect.teleport(furni: {\"a b\"})  effect.remove_furni(furni: {\"a b\"})  effect.end_game()  effect.freeze()  "
      "effect.kick() }");
  const Words traced = {"--trace", "t.txt", script("room_enter(\"o o\")")};
  for (int run = 0; run < 2; ++run) EXPECT_EQ(command(traced).errors, "");
  for (const char* event : {" call ", " placed ", " hit ", " log ", " moved ", " taken ", " kick "})
    EXPECT_THAT(folder.read("t.txt"), HasSubstr(event));
}

constexpr std::string_view doubling_room =
    "variable n(scope: global)\n"
    "stack twice { trigger.signal(antenna: go)  effect.change_var(variable: n, operation: add, value: 1)\n"
    "  effect.send_signal(antenna: go)  effect.send_signal(antenna: go) }\n";

TEST_F(RoomRun, OneEventEndsAtAMillionFiringsWithOneWarning) {
  folder.write("r.wired", doubling_room);
  const Outcome outcome = command({script(R"sdr(room_signal("go")  print room_get("n"))sdr")});
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(outcome.output, "1000000\n");
  EXPECT_THAT(lines_of(outcome.errors), testing::Contains(HasSubstr("the stack 'twice' were dropped")).Times(1));
}

TEST_F(RoomRun, DelaysThatMultiplyEndInAnError) {
  std::string delays;
  for (int i = 1; i <= 200; ++i) delays += "effect.send_signal(antenna: go, delay: " + std::to_string(i) + " msec)\n";
  folder.write("r.wired", "stack s { trigger.signal(antenna: go) " + delays + "}");
  const Outcome outcome = command({script(R"(room_signal("go")  wait 60)")});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.errors, HasSubstr("four million delays"));
}

TEST_F(RoomRun, ABusyRoomCanBeStopped) {
  folder.write("r.wired", doubling_room);
  Process run(sindarin_with({script(R"sdr(print "ready"  while true room_signal("go"))sdr")}));
  run.await_errors("dropped");
  run.signal(SIGINT);
  EXPECT_EQ(run.wait().status, 130);
}

}  // namespace
}  // namespace sindarin::test
