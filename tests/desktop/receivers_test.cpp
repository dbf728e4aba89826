// Text arrives exactly in the programs that players use: Wine, Chromium, and whatever is behind an input method.
#include <csignal>

#include "base/text/text.hpp"
#include "support/chromium.hpp"
#include "support/desktop_test.hpp"
#include "support/private_bus.hpp"

namespace sindarin::test {
namespace {

std::string characters_from(char32_t first, char32_t last) {
  std::string text;
  for (char32_t character = first; character <= last; ++character) append_utf8(text, character);
  return text;
}

class HeavyNotepad : public DesktopTest {
 protected:
  HeavyNotepad() {
    server.run_tool({"setxkbmap", "es"});
    notepad.emplace(Words{"wine", "notepad"}, wine);
    run(R"(wait until window_exists("Notepad") timeout 4 min  wait until window_region("Notepad").width > 1)");
  }
  ~HeavyNotepad() override { Process({"wineserver", "--kill"}, wine).wait(); }

  void expect_exact(const std::string& text, const std::string& pace = "") {
    run("attach \"Notepad\"  " + pace + " type \"" + text +
        "\"  key 'ctrl' + 'shift' + 'home'  key 'shift' + 'delete'");
    std::string cut;
    EXPECT_TRUE(eventually([&] {
      // Wine refuses a request while Notepad still has the clipboard open, and xclip then asks again for Latin-1.
      const std::string before =
          std::exchange(cut, Process({"xclip", "-o", "-selection", "clipboard"}, server.setting()).wait().output);
      return !cut.empty() && cut != last_cut && cut == before;
    }));
    EXPECT_EQ(last_cut = cut, text);
  }

  Folder prefix;
  Setting wine{.environment = {{"DISPLAY", server.display()},
                               {"WINEPREFIX", prefix.path()},
                               {"TMPDIR", prefix.path()},
                               {"WINEDEBUG", "-all"},
                               {"WINEDLLOVERRIDES", "mscoree,mshtml,winemenubuilder.exe="}}};
  std::optional<Process> notepad;
  std::string last_cut;
};

// One test, since Wine is slow to set up.
TEST_F(HeavyNotepad, GetsExactTextOnAnyLayout) {
  EXPECT_EQ(run(R"(print window("Notepad").program)"), "notepad.exe\n");
  for (const char* text : {"ana@casa.es #1", "más café aquí, cómo tú", "pingüino Ágil Él"}) expect_exact(text);
  // With this much before it, Wine reads on before it has dealt with what it has.
  expect_exact(repeated("The Quick Brown Fox ", 6) + "a@@#b|€[x]ÁÉÍÓÚÜàèò", "iodelay 0");
  // Wine would take a spare key with a plain ^ for the German keyboard's dead one.
  server.run_tool({"setxkbmap", "de"});
  expect_exact("ş^ì^ 日本 x@y");
  for (const char* layout : {"us,ru", "ru"}) {
    server.run_tool({"setxkbmap", layout});
    expect_exact(std::string("привет Hi, ") + layout);
  }
}

using HeavyChromiumTyping = DesktopTest;

TEST_F(HeavyChromiumTyping, IsExactEvenIfItStalls) {
  server.run_tool({"setxkbmap", "es"});
  Chromium chromium(server);
  const std::string text = "ana@casa.es #1, más café, pingüino Él " + characters_from(U'一', U'一' + 99) + " fin";
  chromium.process().signal(SIGSTOP);
  const auto macro = server.start_script("type \"" + text + "\"");
  std::this_thread::sleep_for(std::chrono::milliseconds(600));  // The stall itself.
  chromium.process().signal(SIGCONT);
  EXPECT_EQ(macro->wait().errors, "");
  EXPECT_EQ(chromium.await_ending("fin"), text);
}

// A GTK text field behind a real input method for Korean.
class HeavyInputMethod : public DesktopTest, public testing::WithParamInterface<std::string> {
 protected:
  HeavyInputMethod() {
    setting.environment.insert({{"HOME", home.path()},
                                {"DBUS_SESSION_BUS_ADDRESS", bus.address()},
                                {"GTK_IM_MODULE", GetParam()},
                                {"GSETTINGS_BACKEND", "keyfile"},
                                {"NO_AT_BRIDGE", "1"}});
    std::filesystem::create_directories(home.path() / ".config/fcitx5");
    std::filesystem::create_directories(home.path() / ".config/glib-2.0/settings");
    home.write(".config/glib-2.0/settings/keyfile",
               "[org/freedesktop/ibus/engine/hangul]\ninitial-input-mode='hangul'\n");
    home.write(".config/fcitx5/profile",
               "[Groups/0]\nName=Default\nDefault Layout=us\nDefaultIM=hangul\n[Groups/0/Items/0]\nName=keyboard-us\n"
               "[Groups/0/Items/1]\nName=hangul\n[GroupOrder]\n0=Default\n");
    const bool is_ibus = GetParam() == "ibus";
    method.emplace(is_ibus ? Words{"ibus-daemon", "--panel=disable", "--emoji-extension=disable"} : Words{"fcitx5"},
                   setting);
    EXPECT_TRUE(eventually([&] { return is_ibus ? !ask({"ibus", "list-engine"}).empty() : !state().empty(); }));
    form.emplace(Words{"/usr/bin/python3", project_path("tests/programs/gtk_form.py"), "Form"}, setting);
    form->await_output("ready");
    run("attach \"Form\"  click left [70, 250]");
    EXPECT_TRUE(eventually([&] {
      ask(is_ibus ? Words{"ibus", "engine", "hangul"} : Words{"fcitx5-remote", "-o"});
      return is_on();
    }));
  }

  std::string ask(const Words& command) { return Process(command, setting).wait().output; }
  std::string state() { return ask(GetParam() == "ibus" ? Words{"ibus", "engine"} : Words{"fcitx5-remote"}); }
  bool is_on() { return state() == (GetParam() == "ibus" ? "hangul\n" : "2\n"); }

  void expect_users_keys_to_compose() {
    const std::size_t earlier = form->output().size();
    EXPECT_TRUE(eventually([&] { return is_on(); }));
    for (const char* key : {"g", "k", "s", "space", "Return"}) client.user_tap(key);
    ASSERT_TRUE(eventually([&] { return form->output().size() > earlier; }));
    EXPECT_THAT(form->output().substr(earlier), testing::HasSubstr("한"));
  }

  Folder home;
  Setting setting = server.setting();
  PrivateBus bus;
  std::optional<Process> method;
  std::optional<Process> form;
};

TEST_P(HeavyInputMethod, IsSetAsideForATextAndComesBackEvenAfterAKill) {
  expect_users_keys_to_compose();
  const Outcome outcome = run_sindarin({"-e", R"(say "hola"  iodelay 0  type "señor "  say "Gato")"}, setting);
  EXPECT_EQ(outcome.errors, "");
  form->await_output("entered hola\nentered señor Gato\n");
  expect_users_keys_to_compose();

  const Process killed(sindarin_with({"-e", "iodelay 25 msec  type \"" + repeated("1", 5000) + "\""}), setting);
  ASSERT_TRUE(eventually([&] { return !is_on(); }));
  killed.signal(SIGKILL);
  expect_users_keys_to_compose();
}

INSTANTIATE_TEST_SUITE_P(Methods, HeavyInputMethod, testing::Values("ibus", "fcitx"),
                         [](const auto& test) { return test.param; });

}  // namespace
}  // namespace sindarin::test
