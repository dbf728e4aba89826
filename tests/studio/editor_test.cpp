#include <QAbstractButton>
#include <QApplication>
#include <QTabBar>
#include <QTextBlock>
#include <QTextLayout>
#include <csignal>

#include "base/text/encoding.hpp"
#include "studio/editor/completer.hpp"
#include "studio/studio_test.hpp"
#include "studio/window/messages.hpp"

namespace sindarin::test {
namespace {

TEST_F(Studio, FaultsAreUnderlinedAndLeadToTheirLines) {
  type("beep\n\nprint \"😀\" clik left [1, 2]\n");
  await("problems", "untitled-1:3|");
  EXPECT_THAT(text("problems"), HasSubstr("'click'"));
  EXPECT_EQ(ask([this] { return document().extraSelections().back().cursor.selectedText().toStdString(); }), "clik");
  press("F5");
  await("console", "It ended with an error.");
  await("position", "Line 3,");
  press("ctrl+Home");
  click_in("console", [](QWidget&) { return QPoint(40, 12); });
  await("position", "Line 3,");
  press("ctrl+Home F6 Right Tab Down Return");
  await("position", "Line 3,");
  press("ctrl+a");
  type("beep ");
  await([this] { return widget<QTreeWidget>("problems").topLevelItemCount() == 0; });
}

TEST_F(Studio, WordsAreColouredCompletedAndExplained) {
  open("a.sdr", "Color mana_bar = [10, 20, 200] /* say\nsay */ say \"ñ\"\n");
  const auto format_at = [this](int line, int column) {
    return ask([&] {
      for (const auto& range : document().document()->findBlockByNumber(line).layout()->formats()) {
        if (column >= range.start && column < range.start + range.length) return range.format;
      }
      return QTextCharFormat();
    });
  };
  await_check();
  EXPECT_EQ(format_at(0, 19).background().color(), QColor(10, 20, 200));
  EXPECT_EQ(format_at(1, 0), format_at(0, 35));
  EXPECT_NE(format_at(1, 0), format_at(1, 7));

  press("ctrl+End");
  for (const std::string start : {"print find_c", "(mana_"}) {
    type(start);
    await([this] { return document().completer().popup()->isVisible(); });
    press("Tab");
  }
  type(")\nwait 1 sec\n// mousem\t");
  await("script", "print find_color(mana_bar)\nwait 1 sec\n// mousem  ");
  press("Up Home");
  await("hint", "wait Number|Decimal [hours|min|sec|msec]");
  press("F1");
  await("help", "wait 250 msec");
}

TEST_F(Studio, ALocalIsOfferedInItsBlockWhileEditsAboveItAreUnchecked) {
  open("a.sdr", "\nfunction f(Number zeal) {\n  print \"ñ\" + \n}\nprint ");
  await_check();
  // In one go, so that no check comes between.
  const auto offered_after_a_new_line = [this](int line) {
    return ask([&] {
      document().insert_at_top("// A line that is longer than all the rest of the script together.");
      document().go_to(static_cast<std::size_t>(line), 99);
      document().insertPlainText("ze");
      document().completer().update(false);
      return document().completer().popup()->isVisible();
    });
  };
  EXPECT_TRUE(offered_after_a_new_line(4));
  await_check();
  EXPECT_FALSE(offered_after_a_new_line(7));
}

TEST_F(Studio, FindReplaceAndFormat) {
  open("a.sdr", "if 1{say \"Ore\"\n}   say   \"ore\"\n");
  press("ctrl+f");
  type("ore\n");
  await("position", "Line 2,");
  click("find_previous");
  await("position", "Line 1,");
  click("replace_text");
  type("more ore");
  click("replace_all");
  await("find_outcome", "Replaced: 2");
  click("match_case");
  press("Escape ctrl+z");
  EXPECT_THAT(text("script"), Not(HasSubstr("more")));
  press("ctrl+Home F3 ctrl+h");
  click("replace_one");
  press("Escape ctrl+shift+f");
  await("script", "if 1 {\n  say \"Ore\"\n}\nsay \"more ore\"\n");
}

TEST_F(Studio, AFileKeepsItsEncodingAndLineEnds) {
  int files = 0;
  for (const Encoding encoding :
       {Encoding::Utf8, Encoding::MarkedUtf8, Encoding::Utf16Little, Encoding::Utf16Big, Encoding::Windows1252}) {
    const TextStyle style{.encoding = encoding,
                          .line_end = std::array{"\n", "\r\n", "\r"}.at(static_cast<std::size_t>(files % 3))};
    const std::string name = std::to_string(++files) + ".sdr";
    open(name, encode_text("say \"año\u00A0€\"\nbeep\n", style, true));
    press("Return ctrl+s");
    EXPECT_TRUE(eventually([&] { return home.read(name) == encode_text("\nsay \"año\u00A0€\"\nbeep\n", style, true); }))
        << name;
  }
  const std::string before = home.read("5.sdr");
  type("// 日\n");
  press("ctrl+s");
  await("dialog", "no character");
  answer("Cancel");
  EXPECT_EQ(home.read("5.sdr"), before);
  trigger("save");
  answer("UTF-8");
  EXPECT_TRUE(eventually([&] { return home.read("5.sdr") == "\r\n// 日\r\nsay \"año\u00A0€\"\r\nbeep\r\n"; }));
}

TEST_F(Studio, AFailedSaveOrLoadSaysWhyAndKeepsTheText) {
  open("folder/a.sdr", "beep\n");
  std::filesystem::remove_all(home.path() / "folder");
  await("console", "no longer on the disk");
  press("ctrl+s");
  await("dialog", "no such file or folder");
  answer("OK");
  EXPECT_EQ(text("script"), "beep\n");
  EXPECT_THAT(text("title"), StartsWith("a.sdr*"));

  trigger("load");
  await("dialog", "Load a script");
  type(home.write("photo.sdr", png_bytes(1, 1, {0})) + "\n");
  await("dialog", "is a picture");
  answer("OK");
  EXPECT_EQ(text("script"), "beep\n");
}

TEST_F(Studio, AChangeOnDiskIsNoticed) {
  open("a.sdr", "print 1\n");
  home.write("a.sdr", "print 2\n");
  await("script", "print 2");
  type("beep ");
  home.write("a.sdr", "print 3\n");
  answer("Keep mine");
  EXPECT_THAT(text("script"), HasSubstr("beep"));
  home.write("a.sdr", "print 4\n");
  answer("Load its version");
  EXPECT_EQ(text("script"), "print 4\n");
  trigger("undo");
  await("script", "beep");
}

TEST_F(Studio, ARecoveredDraftKeepsItsStyleAndAsksBeforeItReplacesANewerFile) {
  const std::string path = home.write("a.sdr", "newer");
  home.write("data/sindarin/drafts/1.json",
             R"({"format": 1, "drafts": [{"path": ")" + path +
                 R"(", "text": "ñ\n", "base": "00", "encoding": 4, "line_end": "\r\n"}]})");
  QMetaObject::invokeMethod(&window(), [this] { workspace().drafts().offer_abandoned(); }, Qt::QueuedConnection);
  answer("Recover");
  await("dialog", "Another program has changed");
  press("space");
  await([this] { return window().isActiveWindow(); });
  press("ctrl+s");
  EXPECT_TRUE(eventually([&] { return home.read("a.sdr") == "\xF1\r\n"; }));
}

TEST_F(Studio, BreakpointsStayWithTheirStatements) {
  open("a.sdr", "if 0 {beep  beep\n}\nelse {\nprint    \"\u2029\"}");
  press("Down F9 ctrl+shift+f");
  await("script", "\n  beep\n");
  const auto marked = [this] {
    return ask([this] {
      return document()
          .document()
          ->findBlockByNumber(static_cast<int>(*document().breakpoints().begin()) - 1)
          .text()
          .trimmed()
          .left(5)
          .toStdString();
    });
  };
  EXPECT_EQ(marked(), "print");
  press("ctrl+s ctrl+n ctrl+Tab");
  await("title", "a.sdr —");
  EXPECT_THAT(home.read("a.sdr"), HasSubstr("print \"\u2029\""));
}

TEST_F(Studio, ClosingAsksAboutUnsavedWork) {
  open("a.sdr", "");
  type("beep ");
  press("ctrl+n");
  type("exit ");
  press("ctrl+q");
  await("dialog", "Save the changes to 'a.sdr'?");
  answer("Save");
  await("dialog", "untitled");
  answer("Cancel");
  EXPECT_EQ(home.read("a.sdr"), "beep ");
  EXPECT_EQ(text("script"), "exit ");
  trigger("quit");
  answer("Discard");
  await([this] { return window().isHidden(); });
  EXPECT_THAT(home.read("config/sindarin/studio.ini"), HasSubstr("recent_files=" + (home.path() / "a.sdr").string()));
}

TEST_F(Studio, AfterAKillTheTextIsOfferedBack) {
  const auto drafts = [this] {
    std::string all;
    for (const auto& file : std::filesystem::directory_iterator(home.path() / "data/sindarin/drafts"))
      all += file.path().extension() == ".json" ? read_file(file) : "";
    return all;
  };
  const std::string path = home.write("work.sdr", "beep\r\n");
  const auto start = [&](const std::string& title) {
    auto process = std::make_unique<Process>(Words{studio_program(), path}, setting());
    EXPECT_EQ(server.run_script("wait until active_window() = \"" + title + "\" timeout 50").status, 0);
    return process;
  };
  auto other = start("work.sdr — Sindarin Studio");
  type("say \"precious\"\n");
  ASSERT_TRUE(eventually([&] { return drafts().find("precious\\\"\\n") != std::string::npos; }));
  // What a running Studio keeps is not for another.
  ask([this] { workspace().drafts().offer_abandoned(); });
  other->signal(SIGKILL);
  other->wait();
  EXPECT_EQ(home.read("work.sdr"), "beep\r\n");

  other = start("Sindarin Studio");
  press("Return");
  EXPECT_EQ(server.run_script("wait until active_window() = \"work.sdr* — Sindarin Studio\" timeout 50").status, 0);
  press("ctrl+s ctrl+q");
  EXPECT_EQ(other->wait().status, 0) << other->errors();
  EXPECT_EQ(home.read("work.sdr"), "say \"precious\"\r\nbeep\r\n");
  EXPECT_EQ(drafts(), "");
}

TEST_F(Studio, AnExampleIsCopiedWithWhatItNeedsAndPassesItsTests) {
  const Process other({studio_program(), home.write("other.sdr", "beep")}, setting());
  // A window is listed before it has the focus, and until then the keys would go to the first Studio.
  ASSERT_EQ(server.run_script("wait until active_window() = \"other.sdr — Sindarin Studio\" timeout 50").status, 0);
  press("alt+x Return");
  EXPECT_EQ(server.run_script("wait until window_exists(\"bandage.sdr\") timeout 50  close_window(\"bandage\")").status,
            0);
  EXPECT_EQ(run_sindarin({"test", home.path() / "Documents/Sindarin/examples/bandage.sdr"}).status, 0);
}

class SpanishFirstStart : public Studio {
 protected:
  SpanishFirstStart() : Studio({.locale = "es_ES.UTF-8", .is_first_start = true}) {}
};

TEST_F(SpanishFirstStart, ItFollowsTheLocaleAndOpensOnTheStartersInTheStepsView) {
  EXPECT_EQ(text("run"), "&Ejecutar");
  EXPECT_EQ(text("countdown"), "3 s");
  EXPECT_TRUE(is_shown("starter_clicker"));
  EXPECT_FALSE(is_shown("script"));
  for (const std::string language : {"english", "spanish"}) {
    trigger(language);
    EXPECT_EQ(text("Location/capture"), language == "english" ? "Capture" : "Capturar");
  }
  EXPECT_THAT(home.read("config/sindarin/studio.ini"), HasSubstr("language=es"));
  EXPECT_THAT(home.read("config/sindarin/studio.ini"), HasSubstr("view=steps"));
  press("ctrl+3");
  type("print 6 * 7");
  press("F5");
  await("banner", "Empieza en");
  await("console", "42\nTerminado.");
  EXPECT_THAT(home.read("config/sindarin/studio.ini"), HasSubstr("view=text"));
}

TEST_F(Studio, EverythingThatTakesTheFocusHasANameAndNoMenuHasOneLetterTwice) {
  for (const std::string language : {"english", "spanish"}) {
    trigger(language);
    ask([this] {
      for (QWidget* each : window().findChildren<QWidget*>()) {
        const auto* button = qobject_cast<QAbstractButton*>(each);
        const bool is_part = each->focusProxy() != nullptr || qobject_cast<QTabBar*>(each->parent()) != nullptr ||
                             each->objectName().startsWith("qt_");
        if ((each->focusPolicy() & Qt::TabFocus) == 0 || is_part || each->window() != &window()) continue;
        EXPECT_FALSE(each->accessibleName().isEmpty() && (button == nullptr || button->text().isEmpty()))
            << each->metaObject()->className();
      }
      for (const QWidget* menu : window().findChildren<QWidget*>()) {
        QString letters;
        for (const QAction* action :
             menu->inherits("QMenu") || menu->inherits("QMenuBar") ? menu->actions() : QList<QAction*>()) {
          const QString letter = action->text().section('&', 1).left(1).toLower();
          EXPECT_FALSE(!letter.isEmpty() && letters.contains(letter)) << action->text().toStdString();
          letters += letter;
        }
      }
      EXPECT_LE(window().minimumSizeHint().width(), 1000);
      EXPECT_LE(window().minimumSizeHint().height(), 700);
    });
  }
}

}  // namespace
}  // namespace sindarin::test
