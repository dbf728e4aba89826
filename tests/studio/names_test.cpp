#include <QTextBlock>

#include "studio/studio_test.hpp"
#include "studio/workspace/names_at_cursor.hpp"

namespace sindarin::test {
namespace {

class StudioNames : public Studio {
 protected:
  // Lines and columns count from 1.
  void put_cursor(std::size_t line, std::size_t column) {
    ask([&] { document().go_to(line, column); });
  }
  QPoint place_of(int line, int column) {
    QTextCursor cursor(document().document()->findBlockByNumber(line - 1));
    cursor.movePosition(QTextCursor::Right, QTextCursor::MoveAnchor, column - 1);
    return document().cursorRect(cursor).center() + document().viewport()->pos();
  }
  void await_selection(const std::string& file, int line, const std::string& words) {
    const auto selection = [this] {
      const QTextCursor cursor = document().textCursor();
      return std::tuple(document().name().toStdString(), cursor.blockNumber() + 1, cursor.selectedText().toStdString(),
                        document().hasFocus());
    };
    const auto wanted = std::tuple(file, line, words, true);
    EXPECT_TRUE(eventually([&] { return ask(selection) == wanted; }));
    EXPECT_EQ(ask(selection), wanted);
    settle();
  }
  void ask_for_name(const std::string& name) {
    press("F2");
    await("dialog", "Rename");
    type(name + "\n");
  }
  void await_editor() {
    await([this] { return QApplication::activeModalWidget() == nullptr && document().hasFocus(); });
  }
  void rename_to(const std::string& name) {
    ask_for_name(name);
    await_editor();
  }
  std::string text_in(const std::string& path) {
    return ask([&] {
      const studio::Document* const tab = workspace().find_open(studio::to_qt(path));
      return tab != nullptr ? tab->text() : "not open";
    });
  }
};

TEST_F(StudioNames, AKeyAClickAndTheMenusLeadToADefinition) {
  home.write("spells.sdr", "// ñ\r\nprint \"😀\" function heal() { beep }\r\n");
  home.write("bank.sdr", "beep\n");
  open("a.sdr", "include \"spells.sdr\"\nNumber ore = 1\nprint \"😀ñ\" + ore\nheal()\ncall \"bank.sdr\"\n");
  const auto come_back = [this] { ask([this] { workspace().open(studio::to_qt((home.path() / "a.sdr").string())); }); };
  put_cursor(3, 14);
  press("ctrl+b");
  await_selection("a.sdr", 2, "ore");

  user.user_press("Control_L");
  click_in("script", [this](QWidget&) { return place_of(4, 3); });
  user.user_release("Control_L");
  await_selection("spells.sdr", 2, "heal");

  come_back();
  const QPoint path = ask([this] { return document().mapToGlobal(place_of(5, 9)); });
  user.user_click(3, {path.x(), path.y()});
  await([] { return QApplication::activePopupWidget() != nullptr; });
  press("g");
  await_selection("bank.sdr", 1, "");

  come_back();
  put_cursor(1, 12);
  press("alt+e g");
  await_selection("spells.sdr", 1, "");
  press("Down ctrl+b");
  await("hint", "no name of yours");
}

TEST_F(StudioNames, ADefinitionIsSoughtInTheTextsAsTheyAreNow) {
  const std::string spells = open("spells.sdr", "beep\n");
  open("a.sdr", "include \"spells.sdr\"\n");
  await_check();
  // In one go, so that no check comes between.
  ask([&] {
    workspace().find_open(studio::to_qt(spells))->insert_lines("Number mana");
    document().insert_lines("print mana");
    widget<QAction>("definition").trigger();
  });
  await_selection("spells.sdr", 2, "mana");
}

TEST_F(StudioNames, TheWindowDoesNotWaitForAnAnswerNorFollowOneThatIsOutOfDate) {
  const std::string middle = repeated("ore += 1\n", 2000);
  open("a.sdr", "Number ore\nNumber wood\n" + middle + "print wood");
  EXPECT_EQ(ask([this] {
              document().go_to(1000);
              widget<QAction>("definition").trigger();
              const int line = document().textCursor().blockNumber() + 1;
              document().go_to(1500);
              return line;
            }),
            1000);
  await([this] { return !widget<studio::NamesAtCursor>("names_at_cursor").is_busy(); });
  EXPECT_THAT(text("position"), StartsWith("Line 1500,"));
  rename_to("gold");
  EXPECT_EQ(text("script"), "Number gold\nNumber wood\n" + repeated("gold += 1\n", 2000) + "print wood");
}

TEST_F(StudioNames, RenamingChangesOtherFilesInTheirTabsWithOneUndoInEach) {
  const std::string spells_text = "Number ore // ore\nfunction dig() { ore += 1 }\n";
  const std::string spells = home.write("spells.sdr", spells_text);
  const std::string before = "include \"spells.sdr\"\nprint \"😀 ore\" + ore\nfunction f(Number ore) { print ore }\n";
  open("a.sdr", before);
  press("ctrl+End");
  type("print $\"{ore}\" ");
  press("Left Left Left");
  rename_to("año");
  EXPECT_THAT(text("title"), StartsWith("a.sdr*"));
  EXPECT_EQ(text("script"),
            "include \"spells.sdr\"\nprint \"😀 ore\" + año\nfunction f(Number ore) { print ore }\nprint $\"{año}\" ");
  EXPECT_EQ(text_in(spells), "Number año // ore\nfunction dig() { año += 1 }\n");
  EXPECT_THAT(text("console"), HasSubstr("'año' in 'spells.sdr'"));
  EXPECT_EQ(home.read("spells.sdr"), spells_text);
  EXPECT_EQ(home.read("a.sdr"), before);

  press("ctrl+z");
  EXPECT_EQ(text("script"), before + "print $\"{ore}\" ");
  press("ctrl+Tab");
  await("title", "spells.sdr*");
  press("ctrl+z");
  EXPECT_EQ(text("script"), spells_text);
}

TEST_F(StudioNames, ARefusalSaysWhyAndChangesNothing) {
  const std::string before = "Number ore, wood\nprint ore + wood\n";
  type(before);
  put_cursor(2, 2);
  press("F2");
  await([this] { return QApplication::activeModalWidget() != nullptr && !widget("rename_now").isEnabled(); });
  EXPECT_THAT(text("rename_remark"), HasSubstr("no name here"));
  press("Escape");
  await_editor();

  put_cursor(2, 8);
  ask_for_name("wood");
  await("rename_remark", "'wood'");
  fill_in("new_name", "iron ore\n");
  await("rename_remark", "only letters");
  EXPECT_EQ(text("script"), before);
  fill_in("new_name", " gold ");
  click("rename_now");
  await_editor();
  EXPECT_EQ(text("script"), "Number gold, wood\nprint gold + wood\n");
}

TEST_F(StudioNames, InARoomACautionMustBeSeenFirst) {
  const auto room = [](const std::string& name) {
    return "// ñ\nvariable " + name + "(scope: user, keep: permanent)\nstack s {\n  trigger.user_enters()\n" +
           "  effect.give_var(variable: " + name + ", value: 0)\n  effect.show_message(text: \"$(" + name + ")\")\n}\n";
  };
  home.write("a.wired.state", read_file(project_path("tests/released/1.0/stored/score.wired.state")));
  open("a.wired", room("points"));
  put_cursor(5, 29);
  press("ctrl+b");
  await_selection("a.wired", 2, "points");
  for (const bool goes_on : {false, true}) {
    ask_for_name("score");
    await("rename_now", "anyway");
    EXPECT_EQ(text("script"), room("points"));
    press(goes_on ? "Return" : "Escape");
    await_editor();
  }
  EXPECT_EQ(text("script"), room("score"));
}

TEST_F(StudioNames, F2IsTheStepsOwnKeyAmongThemAndNothingIsRenamedDuringARun) {
  open("a.sdr", "Number ore = 1\nwait 60 sec\n");
  press("ctrl+1");
  EXPECT_FALSE(is_enabled("rename"));
  EXPECT_FALSE(is_enabled("definition"));
  press("ctrl+2");
  ask([this] { document().setFocus(); });
  put_cursor(1, 9);
  rename_to("gold");
  EXPECT_THAT(text("script"), StartsWith("Number gold"));
  ask([this] { widget("steps").setFocus(); });
  press("Home F2");
  await([] { return QApplication::activeModalWidget() != nullptr; });
  EXPECT_TRUE(is_shown("step_cancel"));
  click("step_cancel");
  await([this] { return window().isActiveWindow(); });
  press("F5");
  await([this] { return workspace().is_locked(); });
  EXPECT_FALSE(is_enabled("rename"));
}

}  // namespace
}  // namespace sindarin::test
