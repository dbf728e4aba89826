// Each starter is made through its dialog, and then run against another program's window.
#include "studio/starters/macro_files.hpp"
#include "studio/studio_test.hpp"

namespace sindarin::test {
namespace {

class StudioStarters : public Studio {
 protected:
  using Studio::Studio;

  void begin(const std::string& starter) {
    click("new");
    await("dialog", "\n");
    take_tile(starter);
  }

  void take_tile(const std::string& starter) {
    click("starter_" + starter);
    await([this] {
      const QWidget* dialog = window().findChild<QWidget*>("starter_dialog");
      return dialog != nullptr && dialog->isActiveWindow();
    });
  }

  static std::string in_form(const std::string& id) { return "starter_dialog/" + id; }

  void capture_key(const std::string& field, const std::string& keys) {
    click(in_form(field + "/capture"));
    press(keys);
  }

  void drag_box(const std::string& button, Point from, Point to) {
    click(in_form(button));
    await_overlay();
    user.user_move(from);
    user.user_button(1, true);
    user.user_move(to);
    user.user_button(1, false);
    await([this] { return QWidget::keyboardGrabber() == nullptr && widget("starter_dialog").isActiveWindow(); });
  }

  void create(const std::string& file) {
    click("create");
    await("title", file);
    await([this] { return window().isActiveWindow(); });
    await_check();
  }

  void expect_refusal(const std::string& reason) {
    click("create");
    EXPECT_THAT(text("starter_fault_text"), HasSubstr(reason));
    EXPECT_TRUE(is_shown("starter_fault"));
  }

  // Its status comes once its key works.
  void run_and_switch_on(const std::string& title_to_activate = "") {
    bring_to_front();
    click("run");
    await("macro_status", "'f6'");
    if (!title_to_activate.empty()) server.run_tool(sindarin_with({"-e", "activate($1)", title_to_activate}));
    switch_over();
  }

  void switch_over() {
    const std::string before = text("macro_status");
    user.user_tap("F6");
    await([&] { return widget("macro_status").property("text").toString().toStdString() != before; });
  }

  void await_events(const std::string& event, std::ptrdiff_t count) {
    ASSERT_TRUE(eventually([&] { return std::ranges::count(game.events(), event) >= count; }))
        << event << text("console");
  }

  void show_in_game(const std::function<void(Image&)>& paint) {
    Image scene = Image::filled(300, 200, to_pixel({60, 100, 50}));
    paint(scene);
    game.set_background(scene);
  }

  void show_health(std::int64_t percent) {
    show_in_game([percent](Image& scene) {
      scene.fill({18, 18, 204, 16}, {20, 20, 20});
      for (std::int64_t row = 0; row < 12; ++row)
        scene.fill({20, 20 + row, 2 * percent, 1}, Color::clamped(230 - (row * 6), 30, 30));
    });
  }

  void show_coin(Point corner) {
    show_in_game([corner](Image& scene) {
      scene.fill({corner.x, corner.y, 30, 30}, {220, 180, 40});
      scene.fill({corner.x + 4, corner.y + 4, 22, 6}, {90, 40, 10});
      scene.fill({corner.x + 12, corner.y + 10, 6, 16}, {90, 40, 10});
    });
  }
};

class StudioFirstStart : public StudioStarters {
 protected:
  StudioFirstStart() : StudioStarters({.is_first_start = true}) {}
};

class StudioStartersInSpanish : public StudioStarters {
 protected:
  StudioStartersInSpanish() : StudioStarters({.locale = "es"}) {}
};

class ClickCounter final : public QObject {
 public:
  int clicks = 0;

 private:
  bool eventFilter(QObject* watched, QEvent* event) override {
    clicks += watched->isWindowType() && event->type() == QEvent::MouseButtonPress ? 1 : 0;
    return false;
  }
};

TEST_F(StudioFirstStart, TheAutoClickerTakesThreeClicks) {
  open_game();
  const ClickCounter* const counter = ask([this] {
    auto* made = new ClickCounter;
    made->setParent(&window());
    qApp->installEventFilter(made);
    return made;
  });
  take_tile("clicker");
  EXPECT_FALSE(is_shown(in_form("button")));
  create("Auto-clicker.sdr");
  EXPECT_THAT(text("console"), HasSubstr(home.path() / "Documents/Sindarin/Auto-clicker.sdr"));
  click("run");
  await("macro_status", "off. To turn it on, press 'f6'");
  EXPECT_EQ(ask([&] { return counter->clicks; }), 3);
  server.run_tool(sindarin_with({"-e", "activate(\"Game\")"}));
  user.user_move({700, 500});
  switch_over();
  await_events("press 1 at 700,500", 5);
  switch_over();
  EXPECT_THAT(text("macro_status"), HasSubstr("Macro off"));
  EXPECT_THAT(game.events(), Not(testing::Contains("+F6")));
}

TEST_F(StudioStarters, TheClickersPlaceFollowsItsWindow) {
  open_game();
  begin("clicker");
  click("more");
  choose(in_form("button"), "Right button");
  drag_box("capture_place", {632, 442}, {632, 442});
  EXPECT_EQ(text("where"), "At the point [32, 42]");
  choose("scope", "The whole screen");
  EXPECT_EQ(text("where"), "At the point [632, 442]");
  choose("scope", "This window:");
  fill_in("window_choice/title", "Another");
  expect_refusal("does not lead to the window that you captured");
  fill_in("window_choice/title", "game");
  create("Auto-clicker.sdr");
  server.run_tool(sindarin_with({"-e", "move_window(\"Game\", [500, 300, 300, 200])"}));
  run_and_switch_on();
  await_events("press 3 at 532,342", 2);
}

TEST_F(StudioStarters, TimedKeysReachTheWindowThatWasCaptured) {
  open_game();
  begin("timer");
  for (int more = 0; more < 2; ++more) click("add_row");
  click("row_2/remove");
  capture_key("row_2/key", "F6");
  expect_refusal("cannot be one that the macro itself presses");
  capture_key("row_2/key", "x");
  fill_in("row_2/period/value", "0");
  expect_refusal("In 'How often', write a whole number from 1 to");
  fill_in("row_2/period/value", "150");
  choose("row_2/unit", "milliseconds");
  choose("row_1/unit", "minutes");
  drag_box("window_choice/capture", {700, 500}, {700, 500});
  EXPECT_EQ(text("window_choice/title"), "Game");
  create("Timed keys.sdr");
  run_and_switch_on();
  await_events("+x", 4);
  EXPECT_EQ(std::ranges::count(game.events(), "+1"), 1);
}

TEST_F(StudioStartersInSpanish, TheHealerDrinksWhileTheBarIsLow) {
  open_game();
  show_health(100);
  begin("healer");
  expect_refusal("Captura antes la barra de vida.");
  drag_box("capture_bar", {615, 415}, {826, 437});
  EXPECT_EQ(text("reading_heading"), "Ahora lee un 100 %");
  EXPECT_FALSE(is_shown("starter_fault"));
  show_health(55);
  click("read_again");
  await("reading_heading", "55 %");
  await([this] { return widget("starter_dialog").isActiveWindow(); });

  click("more");
  const std::string color = text(in_form("color/value"));
  fill_in(in_form("color/value"), "0, 0, 255\t");
  expect_refusal("no hay ninguna barra de ese color");
  fill_in(in_form("color/value"), color + "\t");
  capture_key("potion", "h");
  fill_in(in_form("cool_down/value"), "1");
  create("Curación.sdr");
  EXPECT_THAT(text("script"), HasSubstr("wait until bar_fill(vida, color_de_vida, tolerancia) < limite"));
  EXPECT_EQ(text("setting_pocion/value"), "H");
  EXPECT_EQ(run_sindarin({"test", home.path() / "Documents/Sindarin/Curación.sdr"}).status, 0);

  server.run_tool(sindarin_with({"-e", "move_window(\"Game\", [500, 300, 300, 200])"}));
  run_and_switch_on();
  EXPECT_THAT(game.events(), Not(testing::Contains("+h")));
  show_health(30);
  await_events("+h", 2);
}

TEST_F(StudioStarters, ThePictureIsClickedWhereverItAppears) {
  open_game();
  show_coin({50, 50});
  begin("picture");
  drag_box("capture_picture", {650, 450}, {652, 452});
  expect_refusal("too small");
  drag_box("capture_picture", {648, 448}, {681, 481});
  EXPECT_EQ(text("verdict_heading"), "It is there once");
  click("touch_up");
  await([] {
    return QApplication::activeWindow() != nullptr && QApplication::activeWindow()->objectName() == "picture_editor";
  });
  press("Escape");
  await([this] { return widget("starter_dialog").isActiveWindow(); });
  create("Picture clicker.sdr");
  EXPECT_EQ(home.names("Documents/Sindarin/Picture clicker"), (Words{"Picture clicker.sdr", "target.png"}));
  show_in_game([](Image&) {});
  run_and_switch_on();
  show_coin({200, 120});
  await_events("press 1 at 815,535", 1);
}

TEST_F(StudioStarters, TheTickedColumnsAreTypedInTheirOrder) {
  begin("spreadsheet");
  expect_refusal("Choose the CSV file first.");
  fill_in("sheet", home.write("book.xlsx", "PK\x03\x04") + "\n");
  EXPECT_THAT(text("verdict_text"), HasSubstr("Save As, and the type CSV"));
  fill_in("sheet", home.write("empty.csv", "a;b\n") + "\n");
  EXPECT_THAT(text("verdict_text"), HasSubstr("has no rows"));
  expect_refusal("Put the file right");
  home.write("Documents/people.csv",
             "Clientes;;\r\nNombre;Nota;Ciudad\r\nAna;x;Logro\xF1o\r\n\"Luis\r\nGil\";y;C\xE1"
             "diz\r\n");
  fill_in("sheet", "");
  click("choose_file");
  await(
      [] { return QApplication::activeWindow() != nullptr && QApplication::activeWindow()->inherits("QFileDialog"); });
  type("people.csv\n");
  await("columns", "Nombre|Ana|Luis Gil\nNota|x|y\nCiudad|Logroño|Cádiz\n");
  await([this] { return widget("starter_dialog").isActiveWindow(); });
  EXPECT_EQ(text("verdict_heading"), "Rows to type: 2");
  click_row("columns", 1);
  press("space Up");
  for (int step = 0; step < 2; ++step) click("later");
  create("Row typist.sdr");

  const Terminal terminal(server);
  run_and_switch_on("sh");
  EXPECT_EQ(terminal.await_lines(2), "Logroño\tAna\rCádiz\tLuis Gil\r");
  await("console", "Rows done: 2\nFinished.");
}

TEST_F(StudioStarters, AShortcutIsReplacedAsItIsTyped) {
  begin("shortcuts");
  type("gg\t\"Good\" // game");
  click("add_row");
  press("shift+Tab");
  EXPECT_TRUE(ask([this] { return widget("row_1/remove").hasFocus(); }));
  type("\tGG\tagain");
  expect_refusal("'GG' is there twice");
  fill_in("row_2/word", "");
  expect_refusal("Shortcut 2 is empty.");
  click("row_2/remove");
  create("Text shortcuts.sdr");

  const Terminal terminal(server);
  run_and_switch_on("sh");
  for (const char* key : {"g", "g", "space", "Return"}) user.user_tap(key);
  EXPECT_THAT(terminal.await_lines(), testing::EndsWith("\"Good\" // game \r"));
}

TEST_F(StudioStarters, TheStopKeyCannotStartAMacroAndTheNextMacroGetsAnotherKey) {
  begin("clicker");
  capture_key("start_key", "Pause");
  expect_refusal("cannot be the stop key");
  capture_key("start_key", "F6");
  create("Auto-clicker.sdr");
  begin("clicker");
  EXPECT_EQ(text("start_key/value"), "F7");
  create("Auto-clicker 2.sdr");
}

TEST_F(StudioStarters, TheAnswersOutliveAFailureToSave) {
  home.write("Documents/Sindarin", "a file in the folder's way");
  home.write("elsewhere/notes.txt", "");
  begin("clicker");
  fill_in(in_form("period/value"), "250");
  expect_refusal("Documents/Sindarin': it is a file, not a folder");
  click("save_elsewhere");
  await(
      [] { return QApplication::activeWindow() != nullptr && QApplication::activeWindow()->inherits("QFileDialog"); });
  type((home.path() / "elsewhere").string() + "\n");
  await("title", "Auto-clicker.sdr");
  EXPECT_THAT(home.read("elsewhere/Auto-clicker.sdr"), HasSubstr("interval = 250 "));
  EXPECT_EQ(home.read("Documents/Sindarin"), "a file in the folder's way");
}

TEST_F(StudioStarters, TheGalleryReflowsAndIsWorkedFromTheKeyboard) {
  click("new");
  await("dialog", "What should your macro do?");
  const auto top_of = [this](const std::string& id) { return ask([&] { return widget(id).y(); }); };
  EXPECT_EQ(top_of("starter_clicker"), top_of("starter_healer"));
  press("Down Right");
  EXPECT_TRUE(ask([this] { return widget("starter_spreadsheet").hasFocus(); }));
  ask([] { QApplication::activeModalWidget()->resize(340, 400); });
  await([this] { return widget("starter_timer").y() > widget("starter_clicker").y(); });
  press("Down Down Return");
  await([this] { return window().isActiveWindow() && workspace().count() == 2; });
  EXPECT_EQ(text("script"), "");
}

TEST(NewMacros, NoFileIsReplacedAndNoLeftOverSettingsAreTakenOn) {
  const Folder folder;
  for (const char* taken : {"m.sdr", "m 2.sdr.state", "m/target.png"}) folder.write(taken, "mine");
  std::filesystem::create_symlink("missing", folder.path() / "m 3.sdr");
  const auto save = [&](const studio::MacroFiles& files) {
    const QString path = studio::save_new_macro(files, studio::to_qt(folder.path().string()), "m",
                                                [](const QString& open) { return open.endsWith("m 4.sdr"); });
    return std::filesystem::path(path.toStdString()).lexically_relative(folder.path()).string();
  };
  EXPECT_EQ(save({.script = "beep"}), "m 5.sdr");
  EXPECT_EQ(save({.script = "beep", .beside = {{"target.png", "new"}}}), "m 2/m 2.sdr");
  EXPECT_EQ(folder.read("m.sdr") + folder.read("m/target.png") + folder.read("m 2/target.png"), "mineminenew");
  EXPECT_THROW(save({.script = "beep", .beside = {{"a.png", "x"}, {"no/such.png", "x"}}}), Failure);
  EXPECT_FALSE(std::filesystem::exists(folder.path() / "m 3"));
}

}  // namespace
}  // namespace sindarin::test
