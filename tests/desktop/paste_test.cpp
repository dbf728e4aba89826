// `paste`, and changing the clipboard between pastes, against GTK 3 and Chromium.
#include <csignal>

#include "desktop/x11/clipboard/selection.hpp"
#include "support/chromium.hpp"
#include "support/desktop_test.hpp"

namespace sindarin::test {
namespace {

using testing::HasSubstr;
using testing::Not;

std::string numbers_up_to(int last) {
  std::string text;
  for (int number = 10; number <= last; ++number) text += std::to_string(number) + ";";
  return text;
}

std::string for_numbers_up_to(int last, const std::string& body) {
  return "for i from 10 to " + std::to_string(last) + " { " + body + " }  ";
}

class Pasting : public DesktopTest {
 protected:
  std::string on_clipboard(const std::string& target = "UTF8_STRING") {
    return Process({"xclip", "-o", "-selection", "clipboard", "-t", target}, server.setting()).wait().output;
  }
  bool has_owner() { return x11::owner_of_clipboard(x11::Connection({.name = server.display()})) != XCB_NONE; }

  std::unique_ptr<Process> openbox = start_openbox(server);
};

class PastingInGtk : public Pasting {
 protected:
  PastingInGtk() { run(R"(activate("Form"))"); }

  std::unique_ptr<Process> form = start_gtk(server, "gtk_form.py", "Form");
};

TEST_F(PastingInGtk, EachTextArrivesAndNoManagerGetsOne) {
  const auto manager = start_gtk(server, "gtk_clipboard.py", "manager");
  run(R"(set_clipboard("mine"))");
  EXPECT_EQ(run("iodelay 0  " + for_numbers_up_to(19, R"(paste i + ";")") + R"(paste "ñ日😀"  key 'enter'
                print clipboard())"),
            "mine\n");
  form->await_output("entered " + numbers_up_to(19) + "ñ日😀\n");
  EXPECT_EQ(on_clipboard(), "mine");
  manager->await_output("kept mine");
  EXPECT_THAT(manager->output(), Not(HasSubstr(";")));
}

TEST_F(PastingInGtk, APictureIsGivenBackInEveryFormat) {
  const auto painter = start_gtk(server, "gtk_clipboard.py", "picture");
  const auto pictures = [this] {
    std::map<std::string, std::string> all;
    for (const std::string& target : lines_of(on_clipboard("TARGETS"))) {
      if (target.starts_with("image/")) all[target] = on_clipboard(target);
    }
    return all;
  };
  const auto before = pictures();
  ASSERT_GT(before.size(), 2U);
  ASSERT_GT(before.at("image/png").size(), 100'000U);
  run(R"(paste "a"  paste "b"  key 'enter')");
  form->await_output("entered ab\n");
  EXPECT_TRUE(pictures() == before);
  EXPECT_EQ(on_clipboard(), "");
}

TEST_F(PastingInGtk, AStopJustAfterItsKeysDoesNotPasteWhatTheUserHadCopied) {
  run(R"(attach "Form"  click left [70, 250]  say "ready"  set_clipboard("password"))");
  form->await_output("entered ready");
  form->signal(SIGSTOP);
  const auto macro = server.start_script(R"(holdtime 60 min  paste "text")");
  ASSERT_TRUE(eventually([&] { return client.held().size() == 2; }));
  macro->signal(SIGINT);
  EXPECT_TRUE(eventually([&] { return client.held().empty(); }));
  form->signal(SIGCONT);
  EXPECT_EQ(macro->wait().status, 130);
  run("key 'enter'");
  form->await_output("entered text");
  EXPECT_EQ(on_clipboard(), "password");
}

TEST_F(PastingInGtk, AnEmptyClipboardStaysEmptyAndTheTraceIsOneLine) {
  const Folder folder;
  run(R"(paste "a"  key 'enter')", {"--trace", folder.path() / "trace"});
  form->await_output("entered a\n");
  EXPECT_FALSE(has_owner());
  EXPECT_THAT(folder.read("trace"), testing::ContainsRegex("^[0-9]+ paste \"a\"\n[0-9]+ keydown enter\n"));
}

TEST_F(PastingInGtk, TheClipboardWaitsForAProgramThatHasStalledWithAManagerAbout) {
  const auto manager = start_gtk(server, "gtk_clipboard.py", "manager");
  form->signal(SIGSTOP);
  const auto macro = server.start_script(
      "iodelay 0  " + for_numbers_up_to(29, R"(set_clipboard(i + ";")  key 'ctrl' + 'v'  print i)") + "key 'enter'");
  macro->await_output("10\n");
  // Longer than a program that cannot be asked is waited for.
  run("wait 2500 msec");
  EXPECT_EQ(macro->output(), "10\n");
  form->signal(SIGCONT);
  form->await_output("entered ");
  EXPECT_EQ(form->output(), "ready\nentered " + numbers_up_to(29) + "\n");
}

// Its window takes the keys and never pastes.
class PastingInVain : public Pasting {
 protected:
  PastingInVain() {
    client.open_window("Game", {100, 100, 300, 200});
    run(R"(activate("Game")  set_clipboard("mine"))");
  }
};

TEST_F(PastingInVain, IsAnErrorThoughAManagerAsksAndTheTextIsMarkedMeanwhile) {
  const auto manager = start_gtk(server, "gtk_clipboard.py", "manager");
  const auto macro = server.start_script(R"(paste "secret")");
  EXPECT_TRUE(eventually([&] { return on_clipboard("x-kde-passwordManagerHint") == "secret"; }));
  const Outcome outcome = macro->wait();
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.errors, HasSubstr(":1:1: error: the active window did not take the pasted text"));
  EXPECT_EQ(on_clipboard(), "mine");
  EXPECT_THAT(manager->output(), testing::AllOf(HasSubstr("kept None"), Not(HasSubstr("secret"))));
}

TEST_F(PastingInVain, TheClipboardIsGivenBackAtTheEndOfAWithinAndAtAStop) {
  EXPECT_EQ(run(R"(within 500 msec paste "secret"  print clipboard())"), "mine\n");
  const auto macro = server.start_script(R"(while true try paste "secret" catch why {})");
  EXPECT_TRUE(eventually([&] { return on_clipboard("x-kde-passwordManagerHint") == "secret"; }));
  client.user_tap("Pause");
  EXPECT_EQ(macro->wait().status, 130);
  EXPECT_EQ(on_clipboard(), "mine");
  EXPECT_THAT(client.held(), testing::IsEmpty());
}

TEST_F(PastingInVain, WhatIsCopiedMeanwhileIsLeftAlone) {
  const auto macro = server.start_script(R"(paste "secret")");
  EXPECT_TRUE(eventually([&] { return on_clipboard("x-kde-passwordManagerHint") == "secret"; }));
  run(R"(set_clipboard("newer"))");
  EXPECT_EQ(macro->wait().status, 1);
  EXPECT_EQ(on_clipboard(), "newer");
}

TEST_F(PastingInVain, WithNoInputBetweenTheClipboardIsNotWaitedFor) {
  run(R"(key 'a'  for i from 1 to 700 set_clipboard("" + i))", {"--max-time", "30"});
  EXPECT_EQ(on_clipboard(), "700");
}

TEST_F(Pasting, TheOwnerServesTimestampAndMultiple) {
  run(R"(set_clipboard("año"))");
  const x11::Connection other({.name = server.display()});
  const xcb_window_t window = other.create_hidden_window();
  const auto convert = [&](const char* target, xcb_timestamp_t time) {
    xcb_convert_selection(other.get(), window, other.atom("CLIPBOARD"), other.atom(target), other.atom("ALL"), time);
    other.flush();
    const x11::Reply<xcb_generic_event_t> answer{xcb_wait_for_event(other.get())};
    return reinterpret_cast<const xcb_selection_notify_event_t&>(*answer).property != XCB_NONE;
  };
  std::vector<xcb_atom_t> pairs;
  for (const char* name : {"TIMESTAMP", "WHEN", "image/png", "PICTURE", "STRING", "TEXT"})
    pairs.push_back(other.atom(name));
  xcb_change_property(other.get(), XCB_PROP_MODE_REPLACE, window, other.atom("ALL"), other.atom("ATOM_PAIR"), 32, 6,
                      pairs.data());
  ASSERT_TRUE(convert("MULTIPLE", XCB_CURRENT_TIME));
  pairs[3] = XCB_NONE;
  EXPECT_EQ(other.numbers_property(window, "ALL"), pairs);
  const auto text = other.reply(xcb_get_property_reply, other.ask_property(window, "TEXT"));
  EXPECT_EQ(std::string(static_cast<const char*>(xcb_get_property_value(text.get())), text->value_len), "a\xF1o");

  const xcb_timestamp_t owned_since = other.numbers_property(window, "WHEN").at(0);
  EXPECT_NE(owned_since, 0U);
  EXPECT_TRUE(convert("STRING", owned_since));
  EXPECT_FALSE(convert("STRING", owned_since - 1));
}

TEST(SimulatedPaste, LeavesTheClipboardAsItWas) {
  EXPECT_THAT(dry_run(R"(set_clipboard("mine")  paste "a"  print clipboard())").output, HasSubstr("print \"mine\"\n"));
}

using HeavyPasting = Pasting;

// One Chromium for all, since it is slow to start.
TEST_F(HeavyPasting, EveryTextReachesChromium) {
  const auto manager = start_gtk(server, "gtk_clipboard.py", "manager");
  // Once it has been sent a "!", the page stalls before each paste, while Chromium's main process goes on. After
  // a "?" it reads the text first.
  const Chromium chromium(server, R"(area.onpaste = event => {
    if (area.value.includes("?")) event.clipboardData.getData("text");
    for (const start = Date.now(); area.value.includes("!") && Date.now() - start < 300;);
  };
  area.onkeydown = event => { if (event.key == "Escape") area.blur(); };)");
  std::string expected;
  const auto check = [&](const std::string& before, int last, const std::string& body) {
    if (HasFailure()) return;
    const std::string ending = "<" + std::to_string(expected.size()) + ">";
    run(before + "  " + for_numbers_up_to(last, body) + "paste \"" + ending + "\"");
    expected += (before.ends_with('"') ? before.substr(before.size() - 2, 1) : "") + numbers_up_to(last) + ending;
    ASSERT_EQ(chromium.await_ending(ending), expected) << before << body;
  };
  const std::string set = R"(set_clipboard(i + ";")  )";
  check("", 29, set + "key 'ctrl' + 'v'");
  check("iodelay 0", 29, set + "key 'ctrl' + 'v'");
  check(R"(iodelay 0  type "!")", 12, set + "key 'ctrl' + 'v'");
  check("iodelay 0", 12, set + "key 'shift' + 'insert'");
  check("iodelay 0", 12, R"(paste i + ";")");
  // From the menu.
  check("", 11, set + R"(Region corner = [410, 110, 40, 40]  Image bare = capture(corner)
                         click right [400, 100]  wait until capture(corner) != bare  key 'p'
                         wait until capture(corner) = bare)");
  check(R"(iodelay 0  type "?")", 11, set + "key 'ctrl' + 'v'");
  // Chromium reads the text even so.
  EXPECT_THAT(server.run_script(R"(key 'esc'  paste "nowhere")").errors, HasSubstr("did not take"));
}

}  // namespace
}  // namespace sindarin::test
