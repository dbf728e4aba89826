#include <nlohmann/json.hpp>

#include "desktop/unavailable.hpp"
#include "desktop/wayland/gnome/extension_link.hpp"
#include "system/posix/local_socket.hpp"
#include "wayland/headless_gnome.hpp"
#include "wayland/wayland_test.hpp"

namespace sindarin::test {
namespace {

using testing::HasSubstr;

// One desktop goes through all of it, since each start takes seconds.
class GnomeSetup : public testing::Test {
 protected:
  [[nodiscard]] Outcome sindarin(const Words& arguments, const std::string& input = "") const {
    Setting setting = gnome.setting();
    setting.input = input;
    return run_sindarin(arguments, setting);
  }
  [[nodiscard]] std::string enabled_extensions() const {
    return Process({"gsettings", "get", "org.gnome.shell", "enabled-extensions"}, gnome.setting()).wait().output;
  }
  void expect_refusal(const std::string& advice) const {
    const Outcome outcome = sindarin({"-e", "print 1 key 'a'"});
    EXPECT_EQ(outcome.status, 3);
    EXPECT_EQ(outcome.output, "1\n");
    EXPECT_THAT(outcome.errors, HasSubstr(advice));
    const Outcome doctor = sindarin({"doctor"});
    EXPECT_EQ(doctor.status, 3);
    EXPECT_THAT(doctor.output, HasSubstr(advice));
  }

  void expect_only_looking_and_a_private_desktop() const {
    const Receiver game(gnome, {.title = "Game", .size = "300x200", .is_x11 = true});
    game.paint({10, 10, 5, 5}, 0x123456);
    expect_refusal("sindarin setup");
    const Outcome look =
        sindarin({"-e", "attach \"Game\" wait until color [12, 12] = [18, 52, 86] detach print color [0, 0]"});
    EXPECT_THAT(look.errors,
                testing::AllOf(HasSubstr("sees only X11 programs"), HasSubstr("no X11 program has a window at [0,0]")));
    const Outcome apart = sindarin({"--private-desktop=hidden", "-e", "key 'a'"});
    EXPECT_EQ(apart.status, 0);
    EXPECT_THAT(apart.errors, HasSubstr("Ctrl+C"));
    EXPECT_EQ(game.events(), "");
  }

  void install() const {
    Process({"gsettings", "set", "org.gnome.shell", "enabled-extensions", "['other@example']"}, gnome.setting()).wait();
    const Outcome declined = sindarin({"setup"}, "\n");
    EXPECT_EQ(declined.status, 1);
    EXPECT_THAT(declined.output,
                testing::AllOf(HasSubstr("stop key"), HasSubstr("macros@sindarin"), HasSubstr("Nothing was changed")));
    EXPECT_FALSE(exists(folder));
    EXPECT_THAT(sindarin({"setup"}, "sí\n").output, HasSubstr("Log out"));
    EXPECT_EQ(enabled_extensions(), "['other@example', 'macros@sindarin']\n");
    EXPECT_THAT(sindarin({"setup"}).output, HasSubstr("needs nothing"));
    expect_refusal("log out");
  }

  void expect_nothing_for_a_stranger() const {
    const std::string socket =
        gnome.setting().environment.at("XDG_RUNTIME_DIR") + "/sindarin-gnome-" + std::to_string(gnome.shell().id());
    for (const char* secret : {"", "guess"}) {
      Stop stop;
      wayland::gnome::ExtensionLink link(posix::connect_to(socket), stop);
      EXPECT_EQ(link.ask({{"protocol", 1}, {"secret", secret}, {"do", "windows"}}),
                (nlohmann::json{{"protocol", 1}, {"isAllowed", false}, {"secret", nullptr}}));
      EXPECT_THROW(link.ask({{"do", "mouse"}, {"button", 0}, {"isDown", true}}), DesktopUnavailable);
    }
  }

  void answer_each_way(const Receiver& receiver) {
    EXPECT_EQ(run_on(gnome, "print 1"), "1\n");
    for (const bool is_allowed : {false, true}) {
      const Outcome outcome = gnome.run_with_answer("key 'a'", is_allowed, receiver);
      EXPECT_EQ(outcome.status, is_allowed ? 0 : 3);
      EXPECT_EQ(outcome.errors.find("you have not allowed") == std::string::npos, is_allowed);
    }
    run_on(gnome, "key 'b'");
    EXPECT_EQ(receiver.text(), "ab");
  }

  // Of the icon in the top bar, counting from 1.
  Outcome choose_from_menu(int item) {
    const Receiver receiver(gnome, {.title = "Game", .size = "300x200"});
    const std::unique_ptr<Process> macro = gnome.start_macro("keypress 'w' wait 600 sec");
    EXPECT_TRUE(eventually([&] { return receiver.holds_anything(); }));
    run_on(gnome, R"(click left [647, 15]  wait until active_window() = "" timeout 60 sec)");
    for (int i = 0; i < item; ++i) gnome.user_tap(KEY_DOWN);
    gnome.user_tap(KEY_ENTER);
    Outcome outcome = macro->wait();
    EXPECT_TRUE(eventually([&] { return receiver.has_focus() && !receiver.holds_anything(); }));
    return outcome;
  }

  void stop_and_take_permission_back() {
    EXPECT_EQ(choose_from_menu(1).status, 130);
    const Outcome outcome = choose_from_menu(2);
    EXPECT_EQ(outcome.status, 3);
    EXPECT_THAT(outcome.errors, HasSubstr("permission"));
  }

  HeadlessGnome gnome{{}};
  std::filesystem::path folder = gnome.home().path() / ".local/share/gnome-shell/extensions/macros@sindarin";
};

TEST_F(GnomeSetup, FromNothingInstalledThroughConsentToRemoval) {
  gnome.log_in();
  expect_only_looking_and_a_private_desktop();
  install();

  gnome.log_in();
  answer_each_way(Receiver(gnome, {}));
  stop_and_take_permission_back();
  const Receiver receiver(gnome, {});
  answer_each_way(receiver);
  expect_nothing_for_a_stranger();

  const std::unique_ptr<Process> macro = start_holding(gnome, receiver);
  EXPECT_EQ(sindarin({"setup", "--remove", "--yes"}).status, 0);
  EXPECT_EQ(macro->wait().status, 3);
  EXPECT_THAT(macro->errors(), HasSubstr("turned Sindarin's extension off"));
  EXPECT_TRUE(eventually([&] { return !receiver.holds_anything(); }));
  EXPECT_EQ(enabled_extensions(), "['other@example']\n");
  EXPECT_FALSE(exists(folder));
  EXPECT_EQ(gnome.home().names(".local/state/sindarin"), Words{});
  EXPECT_THAT(gnome.shell().errors(), testing::Not(HasSubstr("macros@sindarin/")));
}

using GnomeInput = WaylandTest;

TEST_F(GnomeInput, EachButtonThatTheUserHoldsIsToldApart) {
  const Receiver receiver(desktop, {});
  ASSERT_TRUE(eventually([&] {
    run_on(desktop, "mousemove [300, 301] mousemove [300, 300]");
    return receiver.pointer() == Point{300, 300};
  }));
  for (const auto& [code, answer] : {std::pair(BTN_LEFT, "100\n"), {BTN_RIGHT, "010\n"}, {BTN_MIDDLE, "001\n"}}) {
    desktop.user_button(code, true);
    EXPECT_TRUE(eventually([&] { return receiver.holds_anything(); }));
    EXPECT_EQ(run_on(desktop, R"(print "" + pressed('mouse_left') + pressed('mouse_right') + pressed('mouse_middle'))"),
              answer);
    desktop.user_button(code, false);
    EXPECT_TRUE(eventually([&] { return !receiver.holds_anything(); }));
  }
}

TEST_F(GnomeInput, APushWaitsForTheUserToLetGoOfThatKey) {
  const Receiver receiver(desktop, {});
  desktop.user_key(KEY_W, true);
  ASSERT_TRUE(eventually([&] { return receiver.holds_anything(); }));
  const std::unique_ptr<Process> macro = desktop.start_macro(R"(within 300 msec key 'w' print "tried" key 'w')");
  macro->await_output("tried");
  desktop.user_key(KEY_W, false);
  EXPECT_EQ(macro->wait().status, 0);
  EXPECT_EQ(receiver.events(), "+w -w +w -w");
}

TEST_F(GnomeInput, PauseStopsAMacroThatHoldsTheWindowSwitcherOpen) {
  const Receiver behind(desktop, {.title = "Behind", .size = "300x200"});
  const Receiver front(desktop, {.title = "Front", .size = "300x200"});
  const std::unique_ptr<Process> macro =
      desktop.start_macro(R"(keypress 'alt' key 'tab' wait until active_window() = "" print "open" wait 600 sec)");
  macro->await_output("open");
  desktop.user_tap(KEY_PAUSE);
  EXPECT_EQ(macro->wait().status, 130);
  EXPECT_TRUE(eventually([&] { return behind.has_focus(); }));
}

TEST_F(GnomeInput, AMacroThatKeepsTheStopKeyFromBeingHeardIsEnded) {
  const Receiver receiver(desktop, {.title = "Game", .size = "300x200"});
  for (const char* script :
       {"keypress 'pause'", "attach \"Game\" mousemove [50, 50] detach keypress 'super' mousepress left"}) {
    const Outcome outcome = desktop.start_macro(std::string(script) + " wait 30 sec")->wait();
    EXPECT_EQ(outcome.status, 3) << script;
    EXPECT_THAT(outcome.errors, HasSubstr("does not hear the stop key"));
  }
  EXPECT_TRUE(eventually([&] { return receiver.has_focus() && !receiver.holds_anything(); })) << receiver.events();
}

}  // namespace
}  // namespace sindarin::test
