#include "studio/capturing_test.hpp"

#include <QDialog>
#include <QToolTip>

#include "support/lettering.hpp"

namespace sindarin::test {
namespace {

TEST_F(Capturing, ARegionIsDraggedOutShownAndInserted) {
  open_scene(meadow());
  open("a.sdr", "attach \"Game\"\n");
  press("alt+8");
  type("bar");
  EXPECT_FALSE(is_enabled("Region/insert"));
  capture("Region/capture", {110, 570, 50, 8});
  await("Region/offer", "Region bar = [10, 10, 50, 8]");
  await_keys();
  click("Region/show");
  await_overlay();
  EXPECT_EQ(server.run_script("wait until color [130, 568] = [255, 61, 176] timeout 30").status, 0);
  press("Escape");
  await_keys();
  click("Region/insert");
  EXPECT_EQ(text("script"), "Region bar = [10, 10, 50, 8]\nattach \"Game\"\n");
}

TEST_F(Capturing, UnderANameThatExistsItOffersToUpdateIt) {
  open_scene(meadow());
  const std::string script = "beep\nsetting Location spot = [1, 2] label \"Where\" // mine\n";
  open("a.sdr", script);
  press("alt+2");
  type("spot");
  click("Location/capture");
  await_overlay();
  user.user_click(1, {130, 600});
  await("dialog", "Now: [1, 2]\nNew: [130, 600]");
  answer("Not now");
  EXPECT_EQ(text("script"), script);
  await("Location/offer", "updates line 2");
  await_keys();
  click("Location/insert");
  answer("Update");
  await("script", "beep\nsetting Location spot = [130, 600] label \"Where\" // mine\n");
  await_keys();
  click("script");
  press("ctrl+z");
  EXPECT_EQ(text("script"), script);
}

TEST_F(Capturing, DialogsStepAsideAndStayOpen) {
  open_scene(meadow());
  // Its timer is the window thread's.
  auto desktop = std::make_unique<studio::UsersDesktop>();
  std::optional<studio::Camera> camera;
  std::optional<Color> picked;
  int ended = 0;
  const auto open_dialog = [&] {
    QMetaObject::invokeMethod(
        qApp,
        [&] {
          QDialog dialog(&studio::window_on_top(window()));
          dialog.setWindowTitle("Game too");
          dialog.resize(1000, 720);
          dialog.exec();
          ++ended;
        },
        Qt::QueuedConnection);
    settle();
    await("dialog", "Game too");
  };
  open_dialog();
  open_dialog();
  const QWidget* const top = ask([] { return QApplication::activeModalWidget(); });
  ask([&] {
    camera.emplace(window(), *desktop, [] { return "Game"; });
    camera->pick(studio::Overlay::Task::PickPoint, {},
                 [&](const studio::Scene& scene, const Region& pixel) { picked = scene.color_at(pixel.corner()); });
  });
  await_overlay();
  user.user_click(1, {480, 600});
  await([&] { return picked && top->isActiveWindow(); });
  EXPECT_EQ(picked, sand);
  EXPECT_EQ(ended, 0);
  press("Escape");
  await([&] { return ended == 1 && QApplication::activeModalWidget()->isActiveWindow(); });
  press("Escape");
  await([&] { return ended == 2; });
  ask([&] { desktop.reset(); });
}

TEST_F(Capturing, AFontIsTaughtCheckedAndReopened) {
  Lettering lettering({.size = 18}, {"1203", "456", "789", "31"}, 1);
  Image scene = Image::filled(field.width, field.height, opaque);
  const auto write = [&](const std::string& number, std::int64_t x) {
    const Image line = lettering.crop(number, Ground::Flat);
    scene.fill({x, 0, 100, 100}, line.at({0, 0}));
    scene.draw(line, {x, 20});
    return Region{field.x + x, field.y + 15, 90, 45};
  };
  const std::array boxes = {write("1203", 0), write("456", 100), write("789", 200)};
  open_scene(scene);
  uncover_the_game();
  open("a.sdr", "print digits\n");
  press("alt+9");
  type("digits");
  add_sample(boxes[0], "1203");
  await("verdict_text", "still lacks: 4 5 6 7 8 9");
  await("verdict_heading", "now reads: 1203");
  write("31", 0);
  game.set_background(scene);
  await("verdict_heading", "now reads: 31");

  add_sample(boxes[1], "4567890");
  await("verdict_text", "Sample 2 ('4567890')");
  EXPECT_FALSE(is_enabled("Font/insert"));
  click("remove_sample");
  add_sample(boxes[1], "456");
  await("verdict_text", "still lacks: 7 8 9");
  click("Font/insert");
  await("script", R"(Font digits = learn_font({image("digits.png"), image("digits2.png")}, {"1203", "456"}))");

  await_check();
  fill_in("Font/name", "digits");
  await("samples", "1203\n456\n");
  add_sample(boxes[2], "789");
  await("verdict_text", "all ten digits");
  click("Font/insert");
  answer("Update");
  await("script", R"(image("digits3.png")}, {"1203", "456", "789"}))");
  EXPECT_EQ(output_of_script(), "font \"0123456789\"\n");
}

TEST_F(Capturing, TheTextShowsItsPicturesAsTheyAreNow) {
  constexpr Color first{1, 200, 201};
  constexpr Color second{201, 1, 200};
  const auto square_of = [](Color color) { return vision::encode_png(Image::filled(9, 9, to_pixel(color)).view()); };
  home.write("Pic.png", square_of(first));
  open("a.sdr", "Image a = image(\"pic.png\")\nwait 600\n");
  await([&] { return shows_color(first); });
  home.write("Pic.png", square_of(second));
  await([&] { return shows_color(second) && !shows_color(first); });

  const auto hover = [this](int column) {
    const QPoint point = ask([&] {
      QTextCursor cursor(document().document());
      cursor.setPosition(column);
      return document().viewport()->mapToGlobal(document().cursorRect(cursor).center());
    });
    user.user_move({point.x(), point.y()});
  };
  hover(18);
  await([] { return QToolTip::text().contains("<img width=36 height=36"); });

  // Or else the macro could find it there.
  trigger("run");
  await([&] { return widget<QAction>("stop").isEnabled() && !shows_color(second); });
  trigger("stop");
  await([&] { return shows_color(second); });

  std::filesystem::remove(home.path() / "Pic.png");
  await([&] { return shows_color(Color::unpack(studio::tint(studio::Hue::Red).rgb())) && !shows_color(second); });
}

class CapturingInSpanish : public Capturing {
 protected:
  CapturingInSpanish() : Capturing({.locale = "es_ES.UTF-8"}) {}
};

TEST_F(CapturingInSpanish, AllNineTabsFitAndNameTheLanguagesWord) {
  place({0, 22, 1024, 700});
  Words titles;
  for (int tab = 0; tab < 9; ++tab) {
    press("alt+" + std::to_string(tab + 1));
    ask([&] {
      const auto& tabs = widget<QTabWidget>("helpers");
      titles.push_back(tabs.tabText(tabs.currentIndex()).toStdString());
      EXPECT_LE(tabs.currentWidget()->minimumSizeHint().width(), tabs.currentWidget()->width()) << titles.back();
      EXPECT_LE(tabs.tabBar()->sizeHint().width(), tabs.width());
    });
  }
  EXPECT_EQ(ask([this] { return window().width(); }), 1024);
  EXPECT_THAT(titles,
              testing::ElementsAre("Control", "Posición (Location)", "Color", "Tecla (Macrokey)", "Número (Number)",
                                   "Texto (String)", "Imagen (Image)", "Región (Region)", "Fuente (Font)"));
  press("alt+4");
  type("k\t\n");
  await("Macrokey/offer", "Macrokey k = 'enter'");
  EXPECT_EQ(text("Macrokey/key"), "Intro (enter)");
}

class HeavyCapturing : public Capturing {
 protected:
  // Its window is at [100, 100], and the Studio is then in front of it.
  void start_doom(const std::string& options) {
    doom_.emplace(Words{"sh", "-c",
                        "exec env SDL_RENDER_DRIVER=software SDL_FRAMEBUFFER_ACCELERATION=0 /usr/games/chocolate-doom "
                        "-iwad freedoom1.wad -geometry 640x480 -nosound -nogui -nomonsters -warp 1 1 " +
                            options},
                  setting());
    server.run_tool(sindarin_with({"-e", R"(wait until window_exists("Freedoom") timeout 60
        move_window("Freedoom", [100, 100, 640, 480])  attach "Freedoom"
        wait until count_color([255, 0, 0], [8, 404, 82, 50], 120) > 100 timeout 60
        wait until find_color([0, 0, 0], [0, 479, 640, 1]) = nowhere timeout 60)"}));
    bring_to_front();
    open("a.sdr", "attach \"Freedoom\"\n");
  }

 private:
  std::optional<Process> doom_;
};

TEST_F(HeavyCapturing, AGameLetsGoOfTheMouseThatItHasCaptured) {
  start_doom("");
  press("alt+2");
  ASSERT_TRUE(eventually([this] {
    user.user_move({900, 300});
    return user.pointer() == Point{900, 300} && ask([this] { return window().underMouse(); });
  }));
  click("Location/capture");
  await_overlay();
  // It takes Doom a few frames to notice.
  EXPECT_TRUE(eventually([this] {
    user.user_click(1, {900, 700});
    settle();
    return ask([] { return QWidget::keyboardGrabber() == nullptr; });
  }));
  await("Location/x", "800");
}

TEST_F(HeavyCapturing, DoomsDigitsAreTaughtAndItsFaceIsFound) {
  start_doom("-nomouse");
  constexpr Region ammo{108, 504, 84, 50};
  press("alt+9");
  type("digits");
  add_sample({196, 504, 116, 50}, "100%");
  await("verdict_heading", ": 100%");
  add_sample(ammo, "50");
  await("verdict_text", "still lacks: 2 3 4 6 7 8 9");
  await("verdict_heading", ": 50");
  click("Font/insert");
  await("script", "learn_font");

  press("alt+7");
  type("face");
  capture("Image/capture", {392, 508, 56, 68});
  await_keys();
  choose("Image/search", "Alike (find_like), at least");
  await("Image/finding", "It matches at [320, 442]");
  click("Image/insert");
  await("script", "face_likeness");
  EXPECT_EQ(server.run_tool(sindarin_with({home.write("copy.sdr", text("script") + R"(
      print read_number([96, 404, 116, 50], digits)
      print distance(find_like(face, screen(), face_likeness), [320, 442]) < 8)")})),
            "100\n1\n");
}

}  // namespace
}  // namespace sindarin::test
