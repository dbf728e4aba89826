// Random overlapping typing through hotstrings, remaps and `only` hotkeys, as real programs receive it.
#include "support/chromium.hpp"
#include "support/desktop_test.hpp"
#include "support/typist.hpp"

namespace sindarin::test {
namespace {

class OverlappingTyping : public DesktopTest {
 protected:
  OverlappingTyping() { server.run_tool({"setxkbmap", "es"}); }

  // `finish_line` ends the line, and gives it as the program has it.
  void expect_what_the_model_says(const std::string& title, std::uint32_t first_seed,
                                  const std::function<std::string()>& finish_line) {
    constexpr std::uint32_t lines = 6;
    const auto macro = server.start_script(listening_script(title));
    std::string printed = "ready\n";
    macro->await_output(printed);
    for (std::uint32_t seed = first_seed; seed < first_seed + lines; ++seed) {
      SCOPED_TRACE(seed);
      // A key that can repeat is handed back in another way. None is held long enough to do so.
      server.run_tool(seed % 2 == 0 ? Words{"xset", "r", "off"} : Words{"xset", "r", "on", "r", "rate", "9000"});
      const Typing typing = random_typing(seed, 40);
      play(client, typing, seed);
      client.user_tap("F12");
      printed += "heard " + std::to_string(typing.hotkeys) + "\n";
      EXPECT_TRUE(eventually([&] { return lines_of(macro->output()).size() == lines_of(printed).size(); }));
      EXPECT_EQ(finish_line(), typing.line);
      ASSERT_EQ(macro->output(), printed) << macro->errors();
      ASSERT_TRUE(eventually([&] { return client.held().empty(); }));
    }
  }
};

TEST_F(OverlappingTyping, ReachesXterm) {
  const Terminal terminal(server);
  std::size_t lines = 0;
  expect_what_the_model_says("sh", 100, [&] {
    client.user_tap("Return");
    std::string all = terminal.await_lines(++lines);
    all.pop_back();
    return with_backspaces_applied(all.substr(all.rfind('\r') + 1));
  });
}

TEST_F(OverlappingTyping, ReachesGtk) {
  const auto manager = start_openbox(server);
  const auto form = start_gtk(server, "gtk_form.py", "Form");
  run("attach \"Form\"  click left [70, 250]");
  expect_what_the_model_says("Form", 200, [&] {
    const std::size_t earlier = form->output().size();
    client.user_tap("Return");
    EXPECT_TRUE(eventually([&] { return form->output().size() > earlier && form->output().ends_with('\n'); }));
    return lines_of(form->output()).back().substr(std::string_view("entered ").size());
  });
}

using HeavyOverlappingTyping = OverlappingTyping;

TEST_F(HeavyOverlappingTyping, ReachesChromium) {
  const Chromium chromium(server);
  std::size_t lines = 0;
  expect_what_the_model_says("Text area", 400, [&] {
    client.user_tap("Return");
    ++lines;
    EXPECT_TRUE(
        eventually([&] { return chromium.text().ends_with('\n') && lines_of(chromium.text()).size() == lines; }));
    return lines_of(chromium.text()).back();
  });
}

TEST_F(HeavyOverlappingTyping, ReachesWinesNotepad) {
  const Folder prefix;
  const Setting wine{.environment = {{"DISPLAY", server.display()},
                                     {"WINEPREFIX", prefix.path()},
                                     {"TMPDIR", prefix.path()},
                                     {"WINEDEBUG", "-all"},
                                     {"WINEDLLOVERRIDES", "mscoree,mshtml,winemenubuilder.exe="}}};
  const Process notepad({"wine", "notepad"}, wine);
  run(R"(wait until window_exists("Notepad") timeout 4 min  wait until window_region("Notepad").width > 1  attach "Notepad")");
  std::string last_cut;
  expect_what_the_model_says("Notepad", 300, [&] {
    run("key 'ctrl' + 'shift' + 'home'  key 'shift' + 'delete'");
    EXPECT_TRUE(eventually([&] {
      const std::string cut =
          Process({"xclip", "-o", "-selection", "clipboard", "-t", "UTF8_STRING"}, server.setting()).wait().output;
      return !cut.empty() && std::exchange(last_cut, cut) != cut;
    }));
    return last_cut;
  });
  Process({"wineserver", "--kill"}, wine).wait();
}

}  // namespace
}  // namespace sindarin::test
