// Text arrives exactly, whatever the layout, the locks and the user's hands, and leaves the keyboard as it was.
#include <csignal>

#include "base/text/text.hpp"
#include "support/desktop_test.hpp"
#include "support/property.hpp"

namespace sindarin::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

const std::string mixed_text = "¿Qué tal, ñandú? ÁÉ € @#|\\ ß ç 日本 😀 ^a `e ~n ´o ¨u 'i Жж <{[1.5]}>";

std::string say(const std::string& text) {
  std::string literal;
  for (const char byte : text) literal.append(byte == '"' ? 2 : 1, byte);
  return "say \"" + literal + "\"\n";
}

// The lines of `xmodmap -pke` for the keycodes that have a meaning.
Words bound_keys(const XServer& server) {
  Words lines = lines_of(server.run_tool({"xmodmap", "-pke"}));
  std::erase_if(lines, [](const std::string& line) { return line.ends_with("="); });
  return lines;
}

std::string distinct_ideographs(char32_t first, std::size_t count) {
  std::u32string characters;
  for (char32_t character = first; characters.size() < count; ++character) characters += character;
  return to_utf8(characters);
}

class Typing : public DesktopTest {
 protected:
  void set_layout(const Words& arguments) {
    Words command = {"setxkbmap", "-option", ""};
    command.insert(command.end(), arguments.begin(), arguments.end());
    server.run_tool(command);
  }

  void expect_exact(const std::string& text) {
    const unsigned locks = client.locked_modifiers();
    const unsigned group = client.group();
    const Terminal terminal(server);
    run("iodelay 0 " + say(text));
    EXPECT_EQ(terminal.await_lines(), text + "\r");
    EXPECT_EQ(client.locked_modifiers(), locks);
    EXPECT_EQ(client.group(), group);
  }
};

class TypingOnLayout : public Typing, public testing::WithParamInterface<Words> {};

TEST_P(TypingOnLayout, IsExactWithLocksOffAndOnAndChangesNoKey) {
  set_layout(GetParam());
  const Words keys_before = bound_keys(server);
  expect_exact(mixed_text);
  client.set_locked_modifiers(caps_lock | num_lock);
  expect_exact(mixed_text);
  EXPECT_THAT(bound_keys(server), testing::IsSupersetOf(keys_before));
  EXPECT_THAT(client.held(), IsEmpty());
}

INSTANTIATE_TEST_SUITE_P(Layouts, TypingOnLayout,
                         testing::Values(Words{"us"}, Words{"es"}, Words{"de"}, Words{"fr"}, Words{"ru"},
                                         Words{"latam"}, Words{"br"}, Words{"tr"}, Words{"jp"}, Words{"us", "intl"},
                                         Words{"de", "neo"}, Words{"fr", "bepo"}, Words{"ca", "multix"},
                                         Words{"es,ru", "-option", "grp:lshift_toggle"},
                                         Words{"de,us", "-option", "grp:toggle"},
                                         Words{"es", "-option", "lv3:ralt_switch_multikey,shift:breaks_caps"},
                                         Words{"es", "-option", "compose:ralt,caps:shiftlock,ctrl:swap_lalt_lctl"}),
                         [](const auto& test) {
                           std::string name;
                           for (const std::string& word : test.param) name += word + "_";
                           std::erase_if(name,
                                         [](unsigned char byte) { return byte != '_' && std::isalnum(byte) == 0; });
                           return name;
                         });

TEST_F(Typing, EveryKindOfLineEndIsOneEnter) {
  client.open_window();
  run(R"sdr(iodelay 0  type run("printf", "a\r\nb\rc\n\r\nd"))sdr");
  Words presses = client.events();
  std::erase_if(presses, [](const std::string& event) { return event.starts_with('-'); });
  EXPECT_THAT(presses, ElementsAre("+a", "+Return", "+b", "+Return", "+c", "+Return", "+Return", "+d"));
}

TEST_F(Typing, UnderTheUsersOwnCapsLock) {
  client.user_tap("Caps_Lock");
  expect_exact("Hola, Ñandú");
  client.user_tap("Caps_Lock");
  EXPECT_EQ(client.locked_modifiers(), 0U);
}

TEST_F(Typing, TenThousandCharactersAtNoDelay) {
  const std::string sentence = "¡El pingüino Ñoño comió más jamón aquí!\t";
  ASSERT_EQ(count_characters(sentence), 40U);
  expect_exact(repeated(sentence, 250));
}

TEST_F(Typing, ToAStalledReceiver) {
  Terminal terminal(server);
  terminal.process().signal(SIGSTOP);
  run(say("añb日c"));
  run(say("éñ本"));
  terminal.process().signal(SIGCONT);
  EXPECT_EQ(terminal.await_lines(2), "añb日c\réñ本\r");
}

TEST_F(Typing, MoreCharactersThanSpareKeys) {
  expect_exact(distinct_ideographs(U'一', 100) + "ñÑ" + distinct_ideographs(U'一', 10));
}

TEST_F(Typing, MoreCharactersThanSpareKeysToAReceiverThatStalls) {
  Terminal terminal(server);
  std::string expected;
  for (const std::string& text :
       {distinct_ideographs(U'一', 100),
        std::string("Съешь же ещё этих мягких французских булок, ДА ВЫПЕЙ ЧАЮ, ЖУК И ЩУКА")}) {
    terminal.process().signal(SIGSTOP);
    const auto macro = server.start_script(say(text));
    std::this_thread::sleep_for(std::chrono::milliseconds(600));  // The stall itself.
    terminal.process().signal(SIGCONT);
    EXPECT_EQ(macro->wait().errors, "");
    expected += text + "\r";
  }
  EXPECT_EQ(terminal.await_lines(2), expected);
}

// What is left of one round's questions must not pass for the answer to the next.
TEST_F(Typing, MoreCharactersThanSpareKeysToAReceiverThatGoesByFitsAndStarts) {
  Terminal terminal(server);
  const std::string text = distinct_ideographs(U'一', 300);
  const auto macro = server.start_script("iodelay 0  " + say(text));
  while (!macro->has_ended()) {
    terminal.process().signal(SIGSTOP);
    std::this_thread::sleep_for(std::chrono::milliseconds(25));  // The stall itself.
    terminal.process().signal(SIGCONT);
    std::this_thread::sleep_for(std::chrono::milliseconds(2));
  }
  EXPECT_EQ(macro->wait().errors, "");
  EXPECT_EQ(terminal.await_lines(), text + "\r");
}

TEST_F(Typing, ByTwoMacrosAtOnceLosesNoCharacter) {
  const Terminal terminal(server);
  const auto one = server.start_script(say(distinct_ideographs(U'一', 100)));
  const auto other = server.start_script(say(distinct_ideographs(U'一' + 100, 100)));
  EXPECT_EQ(one->wait().errors + other->wait().errors, "");
  run("key 'enter'");
  std::u32string received;
  EXPECT_TRUE(eventually([&] {
    std::erase(received = to_utf32(terminal.received()), '\r');
    return received.size() >= 200;
  }));
  std::ranges::stable_partition(received, [](char32_t character) { return character < U'一' + 100; });
  EXPECT_EQ(to_utf8(received), distinct_ideographs(U'一', 200));
}

TEST_F(Typing, ToAReceiverThatNeverCatchesUpIsAnErrorAndNoWrongCharacter) {
  client.open_window();
  const std::string text = distinct_ideographs(U'一', 100);
  const Outcome outcome = server.run_script("iodelay 0 " + say(text));
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.errors, HasSubstr("has not shown in 5 seconds that it has read the keys"));
  EXPECT_GT(count_characters(client.text()), 20U);
  EXPECT_TRUE(text.starts_with(client.text()));
}

TEST_F(Typing, SpareKeysAreReusedByLaterRuns) {
  const Terminal terminal(server);
  std::string expected;
  for (char32_t pass = 0; pass < 6; ++pass) {
    const std::string text = distinct_ideographs(U'一' + (pass * 20), 20);
    run("iodelay 0 " + say(text));
    expected += text + "\r";
    ASSERT_EQ(terminal.await_lines(pass + 1), expected);
  }
}

TEST_F(Typing, AKeyThatTheUserHasSinceBoundIsLeftAlone) {
  const Words before = bound_keys(server);
  run(say("ñ"));
  Words added = bound_keys(server);
  std::erase_if(added, [&](const std::string& line) { return std::ranges::count(before, line) > 0; });
  ASSERT_EQ(added.size(), 1U);
  server.run_tool({"xmodmap", "-e", added[0].substr(0, added[0].find('=')) + "= F35"});
  expect_exact(distinct_ideographs(U'一', 45));
  EXPECT_THAT(server.run_tool({"xmodmap", "-pke"}), HasSubstr("F35"));
}

TEST_F(Typing, WithNoSpareKeyIsAnError) {
  Words command = {"xmodmap"};
  for (const std::string& line : lines_of(server.run_tool({"xmodmap", "-pke"}))) {
    if (line.ends_with("=")) command.insert(command.end(), {"-e", line + " F35"});
  }
  server.run_tool(command);
  const Outcome outcome = server.run_script(say("ñ"));
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.errors, HasSubstr("'ñ' is not on the keyboard layout"));
}

TEST_F(Typing, UnderSlowKeysIsAnError) {
  client.turn_on_slow_keys();
  const Outcome outcome = server.run_script(say("a"));
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.errors, HasSubstr("Slow Keys"));
}

TEST_F(Typing, WhenThePhysicalKeyboardHasAnotherLayout) {
  server.run_tool({"setxkbmap", "-device", client.device_id("Xvfb keyboard"), "fr"});
  expect_exact("azerty 123 é, m ñ");

  // The user types before and after, and the receiver sees none of it until the end.
  Terminal terminal(server);
  client.user_tap("w");
  terminal.process().signal(SIGSTOP);
  run(say("azerty 123 é, m ñ") + "key 'pause'  keypress 'shift'");
  client.user_tap("a");
  client.user_tap("Return");
  terminal.process().signal(SIGCONT);
  EXPECT_EQ(terminal.await_lines(2), "wazerty 123 é, m ñ\ra\r");
  EXPECT_THAT(client.held(), IsEmpty());
}

TEST_F(Typing, InTheSecondGroup) {
  set_layout({"us,ru"});
  client.lock_group(1);
  expect_exact("The quick brown fox JUMPS: привет, ñ.");
}

TEST_F(Typing, InASecondGroupThatOnlyThePhysicalKeyboardHas) {
  server.run_tool({"setxkbmap", "-device", client.device_id("Xvfb keyboard"), "us,ru"});
  client.user_tap("Shift_L");
  client.lock_group(1);
  const Terminal terminal(server);
  run(say("hi мир") + "key 'x'");
  client.user_tap("a");
  client.user_tap("Return");
  EXPECT_EQ(terminal.await_lines(2), "hi мир\rxф\r");
  EXPECT_EQ(client.group(), 1U);
}

TEST_F(Typing, ControlCCopiesOnAnyLayout) {
  for (const char* layout : {"ru", "ru,us", "fr"}) {
    set_layout({layout});
    const Terminal terminal(server);
    run("key 'ctrl'+'c'  key '1'  key 'enter'");
    EXPECT_EQ(terminal.await_lines(), "\0031\r") << layout;
  }
}

TEST_F(Typing, TheNumberPadGivesDigitsAndLeavesNumLock) {
  for (const unsigned locks : {0U, num_lock}) {
    client.set_locked_modifiers(locks);
    const Terminal terminal(server);
    run("key 'numpad1'  key 'numpad+'  key 'numpad.'  key 'numpad0'  key 'enter'");
    EXPECT_EQ(terminal.await_lines(), "1+.0\r");
    EXPECT_EQ(client.locked_modifiers(), locks);
  }
}

TEST_F(Typing, ALongDelayRepeatsNoKey) {
  const Terminal terminal(server);
  run(R"(iodelay 1 sec  key 'a'  say "b")");
  EXPECT_EQ(terminal.await_lines(), "ab\r");
}

TEST_F(Typing, RandomTextOnRandomLayoutsAndLocks) {
  const std::vector<Words> layouts = {{"us"}, {"es"}, {"de"}, {"fr"},    {"ru"},     {"gr"},          {"il"},
                                      {"th"}, {"cz"}, {"in"}, {"es,ru"}, {"ara,fr"}, {"us", "dvorak"}};
  const std::vector<std::pair<char32_t, int>> blocks = {{U' ', 95}, {U' ', 95},  {U'¡', 95},    {U'Ā', 128},
                                                        {U'α', 25}, {U'А', 64},  {U'א', 27},    {U'ก', 46},
                                                        {U'‐', 24}, {U'←', 500}, {U'一', 9000}, {U'😀', 80}};
  const Terminal terminal(server);
  std::size_t lines = 0;
  check_property(25, [&] {
    set_layout(any_of(layouts));
    client.set_locked_modifiers(any_of(std::vector{0U, caps_lock, num_lock, caps_lock | num_lock, shift_lock}));
    client.lock_group(static_cast<unsigned>(any_below(2)));
    std::string text;
    for (int count = any_below(30); count > 0; --count) {
      const auto [first, size] = any_of(blocks);
      append_utf8(text, first + static_cast<char32_t>(any_below(size)));
    }
    const std::pair state(client.locked_modifiers(), client.group());
    const std::size_t earlier = terminal.received().size();
    run("iodelay 0 " + say(text));
    RC_ASSERT(terminal.await_lines(++lines).substr(earlier) == text + "\r");
    RC_ASSERT(std::pair(client.locked_modifiers(), client.group()) == state);
  });
}

// The macro and the test take turns: the macro prints, and waits for a pixel that the test paints.
class SharedKeyboard : public WindowTest {
 protected:
  std::unique_ptr<Process> run_until_turn(const std::string& first, const std::string& second) {
    auto macro = server.start_script(first + " print \"turn\" while color [0,0] = [0,0,0] wait 1 ms " + second);
    macro->await_output("turn");
    return macro;
  }

  void finish(Process& macro) {
    client.paint({.width = 1, .height = 1}, 0xFFFFFF);
    EXPECT_EQ(macro.wait().status, 0) << macro.errors();
  }
};

TEST_F(SharedKeyboard, ALayoutChangedMidRunIsFollowed) {
  const auto macro = run_until_turn(say("azñ1"), say("azñ1"));
  EXPECT_EQ(client.text(), "azñ1\r");
  server.run_tool({"setxkbmap", "fr"});
  finish(*macro);
  EXPECT_EQ(client.text(), "azñ1\razñ1\r");
}

TEST_F(SharedKeyboard, ModifiersThatTheUserHoldsAreSetAsideAndGivenBack) {
  client.user_press("Control_L");
  client.user_press("Shift_R");
  run(say("abC") + say("d"));
  EXPECT_EQ(client.text(), "abC\rd\r");
  EXPECT_THAT(client.held(), ElementsAre("Control_L", "Shift_R"));
  client.user_release("Control_L");
  client.user_release("Shift_R");
  EXPECT_THAT(client.held(), IsEmpty());
}

TEST_F(SharedKeyboard, AModifierLetGoDuringTheTextIsNotLeftDown) {
  client.user_press("Control_L");
  const auto macro = server.start_script("iodelay 1 " + say(repeated("a", 10'000)));
  ASSERT_TRUE(eventually([&] { return !client.text().empty(); }));
  client.user_release("Control_L");
  macro->signal(SIGINT);
  macro->wait();
  EXPECT_THAT(client.text(), testing::MatchesRegex("a+"));
  EXPECT_THAT(client.held(), IsEmpty());
}

TEST_F(SharedKeyboard, TextIsExactUnderTheScriptsOwnModifiers) {
  run("keypress 'shift' " + say("ab") + " key 'c'");
  EXPECT_EQ(client.text(), "ab\rC");
}

TEST_F(SharedKeyboard, AKeyThatTheUserHoldsStillArrives) {
  client.user_press("a");
  run("key 'a' " + say("a"));
  EXPECT_EQ(client.text(), "aaa\r");
}

TEST_F(SharedKeyboard, AKeyThatTheUserHoldsIsStillDownAfterwardsAndIsNotTypedAgain) {
  client.user_press("w");
  run(say("wait") + "key 'w'  iodelay 0 " + say("Wow"));
  EXPECT_EQ(client.text(), "wwait\rwWow\r");
  EXPECT_THAT(client.held(), ElementsAre("w"));
  client.user_release("w");
  EXPECT_THAT(client.held(), IsEmpty());
}

TEST_F(SharedKeyboard, AKeyThatTheUserBeginsToHoldDuringTheScriptsPressStaysDown) {
  const auto macro = run_until_turn("keypress 'w'", "keyrelease 'w'");
  client.user_press("w");
  finish(*macro);
  EXPECT_THAT(client.held(), ElementsAre("w"));
  client.user_release("w");
  EXPECT_THAT(client.held(), IsEmpty());
}

TEST_F(SharedKeyboard, AKeyThatTheScriptOrARemoteUserHoldsIsStillDownAfterAText) {
  client.xtest_key("a", true);
  const auto macro = run_until_turn("keypress 'w' " + say("wait"), "");
  EXPECT_EQ(client.text(), "awwait\r");
  EXPECT_THAT(client.held(), ElementsAre("w", "a"));
  client.xtest_key("a", false);
  finish(*macro);
  EXPECT_THAT(client.held(), IsEmpty());
}

TEST_F(SharedKeyboard, AModifierThatBothPressStaysDownForTheUser) {
  client.user_press("Shift_L");
  run("key 'shift'+'a'");
  client.user_tap("b");
  client.user_release("Shift_L");
  client.user_tap("c");
  EXPECT_EQ(client.text(), "ABc");
}

TEST_F(SharedKeyboard, AHeldKeyThatTheUserHasTappedIsPressedAgain) {
  const auto macro = run_until_turn("keypress 'w'  keypress 'w'", "keypress 'w'  keypress 'w'");
  client.user_tap("w");
  finish(*macro);
  EXPECT_THAT(client.events(), ElementsAre("+w", "-w", "+w", "-w"));
  EXPECT_THAT(client.held(), IsEmpty());
}

TEST_F(SharedKeyboard, AKeyFromOutsideTheLayoutGetsNoShiftOfItsOwn) {
  run("iodelay 0 " + say(distinct_ideographs(U'一', 25) + "ñ"));
  const std::size_t earlier = client.events().size();
  const auto macro = server.start_script("key 'ñ'");
  ASSERT_TRUE(eventually([&] { return !client.events().empty() && macro->has_ended(); }));  // It keeps reading.
  EXPECT_EQ(client.events().size(), earlier + 2);
  EXPECT_EQ(client.events().back(), "-ntilde");
}

}  // namespace
}  // namespace sindarin::test
