// Labels, frames and dialogs of the installed programs. Wine cannot leave a window out of a read, so they make way.
#include "installed.hpp"

namespace sindarin::test {
namespace {

using testing::HasSubstr;

class InstalledFace : public Installed {
 protected:
  InstalledFace() { game.await_output("ready"); }

  Process& start_macro(const std::string& script, Words options = {}) {
    options.insert(options.begin(), programs() / "sindarin.exe");
    options.push_back(
        folder.write("heal.sdr", "function step(String name) { print name  wait until file_exists(name) }\n" + script));
    return start(options);
  }

  const std::string top = "[0, 0, 1280, 60]";
  // It has a red patch from [40, 30].
  Process& game = start({receiver(), "window", "Game", "300", "200", "500", "400"});
};

TEST_F(InstalledFace, AClickGoesThroughALabelAndNoMacroReadsIt) {
  const std::string patch = run_script("print color [341, 231]");
  Process& macro = start_macro(R"(attach "Game"
    Image before = capture([0, 0, 300, 100])
    wait 1  status "Fishing for pike" at [30, 25]  step("shown")
    click left [45, 35]  key 'k'  step("clicked")
    print capture([0, 0, 300, 100]) = before
    for i from 1 to 5 { highlight [40, 30, 9, 9]  wait 600 msec  print capture([0, 0, 300, 100]) = before }
    step("read"))");
  see("Fishing for pike", "[320, 215, 300, 50]");
  shoot("label");
  folder.write("shown", "");
  game.await_output("char 107");
  EXPECT_THAT(game.output(), HasSubstr("+left at 45,35"));
  EXPECT_EQ(run_script("print color [341, 231]"), patch);
  folder.write("clicked", "");
  macro.await_output("read");
  EXPECT_EQ(macro.output(), "shown\nclicked\n1\n1\n1\n1\n1\n1\nread\n");
  see("Fishing for pike");
  EXPECT_EQ(macro.errors(), "");
}

TEST_F(InstalledFace, ALabelHidesWhileTheWholeScreenIsReadAndComesBack) {
  Process& macro = start_macro(R"(Region top = [0, 0, screen().width, 150]  Image before = capture(top)
    status "Mining iron"  step("shown")
    repeat 30 { if find(before) = nowhere fail "it saw the label"  wait 20 msec }  step("read"))");
  see("Mining iron", top);
  folder.write("shown", "");
  macro.await_output("read");
  see("Mining iron", top);
}

TEST_F(InstalledFace, DialogsAnswerAndGiveTheKeysBack) {
  speak("es_ES");
  Process& macro = start_macro(R"(attach "Game"
    if confirm("¿Vendo <b>todo</b>?") type choose("¿Qué mineral?", {"hierro", "oro"})
    notify "Bolsa llena"  print "fin")");
  see("Vendo");
  await_front("Sindarin");
  shoot("confirm");
  press("Return");
  see("mineral");
  click("hierro");
  shoot("choose");
  press("Down Return");
  EXPECT_EQ(macro.wait().output, "fin\n");
  game.await_output("char 114");
  see("Bolsa llena");
  shoot("notify");
}

TEST_F(InstalledFace, APauseShowsOnALabelAndAKilledHelperEndsTheMacro) {
  Process& macro = start_macro(R"(keypress 'w'  print "holding"  wait 10 min)", {"--pause-key", "F8"});
  macro.await_output("holding");
  run({receiver(), "chord", "119"});
  see("is paused", top);
  shoot("paused");
  run({receiver(), "chord", "119"});
  macro.await_errors("going on");
  run({receiver(), "kill", "sindarin-studio"});
  const Outcome outcome = macro.wait();
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.errors, HasSubstr("labels and questions has ended"));
  EXPECT_EQ(run({receiver(), "held"}).output, "");
}

}  // namespace
}  // namespace sindarin::test
