#include "base/environment.hpp"
#include "wayland/wayland_test.hpp"

namespace sindarin::test {
namespace {

// With more characters from outside any layout than there are spare keys.
const std::string hard_text =
    "aZ@ ¿Qué pingüino? ñÑ€ {x}~ Жук 日本語のテキストを入力します。速い茶色の狐が怠け者の犬を飛び越える 😀 end";

using WaylandTyping = WaylandTest;

// A terminal in which one line is typed.
class Terminal {
 public:
  Terminal(const HeadlessDesktop& desktop, Words command)
      : process_(with_reader(std::move(command)), desktop.setting()) {}
  [[nodiscard]] std::string line() const {
    EXPECT_TRUE(eventually([this] { return folder_.read("line").ends_with('\n'); })) << process_.errors();
    return folder_.read("line");
  }

 private:
  [[nodiscard]] Words with_reader(Words command) const {
    command.insert(command.end(),
                   {"-T", "Terminal", "-e", "sed", "-n", "-u", "w " + (folder_.path() / "line").string()});
    return command;
  }

  Folder folder_;
  Process process_;
};

std::string typing_into(const std::string& title) {
  return "wait until window_exists(\"" + title + "\") attach \"" + title + "\" say \"" + hard_text + "\"";
}

void expect_exact_text(const HeadlessDesktop& desktop) {
  for (const char* program : {"foot", "xterm"}) {
    const Terminal terminal(desktop, {program});
    run_on(desktop, typing_into("Terminal"));
    EXPECT_EQ(terminal.line(), hard_text + "\n") << program;
  }
  // A text field gets its keys through the desktop's input method.
  Process form({"/usr/bin/python3", environment_variable("SINDARIN_TEST_PROGRAMS") + "/gtk_form.py", "Form"},
               desktop.setting());
  form.await_output("ready");
  run_on(desktop, typing_into("Form"));
  form.await_output("entered");
  EXPECT_EQ(form.output(), "ready\nentered " + hard_text + "\n");
}

TEST_F(WaylandTyping, TextArrivesExactlyInNativeAndX11Programs) {
  expect_exact_text(desktop);
}

TEST(WaylandLayout, TextArrivesExactlyOnASpanishKeyboardWithCapsLockOn) {
  const std::unique_ptr<HeadlessDesktop> desktop = start_desktop({.layout = "es"});
  desktop->user_tap(KEY_CAPSLOCK);
  expect_exact_text(*desktop);
  const Receiver receiver(*desktop, {});
  desktop->user_tap(KEY_SEMICOLON);
  EXPECT_TRUE(eventually([&] { return receiver.text() == "Ñ"; })) << receiver.events();
}

TEST_F(WaylandTyping, NoLetterIsLostOrChangedByTheUsersOwnKeysAndMouse) {
  const Receiver receiver(desktop, {});
  const std::string text = repeated("abc def ", 20);
  const std::unique_ptr<Process> macro = desktop.start_macro("type \"" + text + "\"");
  for (int round = 0; !macro->has_ended(); ++round) {
    desktop.user_tap(KEY_1);
    desktop.user_move_by({round % 2 == 0 ? 3 : -3, 0});
    // sway sends a keymap at each change of keyboard, and disconnects a program that falls far behind.
    std::ignore = receiver.report();
  }
  EXPECT_EQ(macro->wait().errors, "");
  std::string received = receiver.text();
  std::erase(received, '1');
  EXPECT_EQ(received, text);
}

TEST_F(WaylandTyping, AKeyThatTheUserHoldsNeverSpoilsText) {
  for (const int held : {KEY_LEFTSHIFT, KEY_B}) {
    const Receiver receiver(desktop, {});
    desktop.user_key(held, true);
    ASSERT_TRUE(eventually([&] { return receiver.holds_anything(); }));
    const std::string before = receiver.text();
    const std::unique_ptr<Process> macro = desktop.start_macro(R"(within 300 msec type "b" print "tried" type "abc")");
    macro->await_output("tried");
    desktop.user_key(held, false);
    EXPECT_EQ(macro->wait().errors, "");
    // Where it waits for the user, the first gives up.
    EXPECT_THAT(receiver.text().substr(before.size()), testing::AnyOf("abc", "babc"));
  }
}

TEST_F(WaylandTyping, KeysClicksAndTheWheelArrive) {
  for (const bool is_x11 : {false, true}) {
    const Receiver receiver(desktop, {.is_x11 = is_x11});
    run_on(desktop, "key 'ctrl'+'a' key 'numpad1' click right [123, 234] scroll down 2");
    const auto events = [&] { return receiver.events(); };
    EXPECT_TRUE(eventually([&] { return events().ends_with("down down"); })) << events();
    EXPECT_THAT(events(),
                testing::MatchesRegex("\\+Control_L \\+a -a -Control_L .*\\+KP_1 .*\\+button3 -button3 down down"));
    EXPECT_EQ(receiver.pointer(), (Point{123, 234}));
  }
}

}  // namespace
}  // namespace sindarin::test
