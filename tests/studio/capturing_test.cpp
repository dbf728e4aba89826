#include <QDialog>
#include <QToolTip>

#include "studio/picture_tools/keeping.hpp"
#include "studio/picture_tools/picture_canvas.hpp"
#include "studio/picture_tools/picture_editor.hpp"
#include "studio/studio_test.hpp"
#include "support/lettering.hpp"
#include "system/files/disk_source.hpp"
#include "vision/image_file.hpp"

namespace sindarin::test {
namespace {

constexpr Color grass{60, 130, 60};
constexpr Color sand{210, 190, 120};

// A ring with a blue stone, through which the ground shows. It is 16 pixels a side.
void draw_ring(Image& scene, Point corner, Color gold = {240, 200, 20}) {
  for (const Region& part : {Region{0, 0, 16, 4}, Region{0, 12, 16, 4}, Region{0, 0, 4, 16}, Region{12, 0, 4, 16}})
    scene.fill(part.at(corner + part.corner()), gold);
  scene.fill(Region{.width = 6, .height = 4}.at(corner + Point{5, 0}), {30, 40, 220});
}

class Capturing : public Studio {
 protected:
  using Studio::Studio;

  static constexpr Region field{100, 560, 400, 160};
  // Round the ring at [20, 20] of the field, with 4 pixels of ground.
  static constexpr Region round_ring{116, 576, 24, 24};

  // Grass on the left and sand on the right, with a ring on each.
  static Image meadow() {
    Image scene = Image::filled(field.width, field.height, to_pixel(grass));
    scene.fill({200, 0, 200, field.height}, sand);
    draw_ring(scene, {20, 20});
    draw_ring(scene, {300, 60});
    return scene;
  }
  void open_scene(const Image& scene) {
    open_game(field);
    game.set_background(scene);
  }
  void uncover_the_game() { place({2, 22, 1020, 500}); }

  void drag_box(const Region& box) {
    await_overlay();
    user.user_move(box.corner());
    user.user_button(1, true);
    user.user_move({box.right() - 1, box.bottom() - 1});
    user.user_button(1, false);
    await([] { return QWidget::keyboardGrabber() == nullptr && QApplication::activeWindow() != nullptr; });
  }
  void capture(const std::string& button, const Region& box) {
    await_keys();
    click(button);
    drag_box(box);
  }
  void await_keys() {
    await([this] { return studio::window_on_top(window()).isActiveWindow(); });
  }
  void click_pixel(Point pixel) {
    click_in("canvas",
             [pixel](QWidget& canvas) { return dynamic_cast<studio::PictureCanvas&>(canvas).centre_of(pixel); });
  }
  void set_number(const std::string& id, const std::string& number) {
    fill_in(id, number);
    press("Tab");
  }
  void add_sample(const Region& box, const std::string& says) {
    capture("Font/capture", box);
    await([this] { return widget("says").hasFocus(); });
    type(says + "\n");
  }
  [[nodiscard]] Image saved(const std::string& name) const {
    return vision::read_image(*system::disk_source(), home.path() / name);
  }
  // With the Studio out of the way.
  std::string output_of_script() {
    server.run_tool(sindarin_with({"-e", R"(activate("Game"))"}));
    return server.run_tool(sindarin_with({home.write("copy.sdr", text("script"))}));
  }
  // In the text view.
  bool shows_color(Color color) {
    const QImage view = document().viewport()->grab().toImage();
    for (int i = 0; i < view.width() * view.height(); ++i) {
      if (view.pixel(i % view.width(), i / view.width()) == to_pixel(color)) return true;
    }
    return false;
  }
};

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

TEST_F(Capturing, AnErasedBackgroundIsKeptAndFoundOnAnyGround) {
  open_scene(meadow());
  open("a.sdr", "print find_all(ring)\n");
  press("alt+7");
  type("ring");
  capture("Image/capture", round_ring);
  await("Image/finding", "It matches at [128, 588]  ·  Likeness: 100%");
  await_keys();
  click("touch_up");
  await("finding_heading", "It matches at");
  await_keys();
  click_pixel({0, 0});
  click("erase_everywhere");
  await("finding_heading", "in 2 places");
  click("undo_erasing");
  await("finding_heading", "It matches at");

  click("erase_everywhere");
  click_pixel({0, 0});
  click("eraser");
  set_number("eraser_side", "8");
  click_pixel({12, 12});
  await("finding_heading", "in 2 places");
  click("accept");
  await_keys();
  EXPECT_THAT(home.names(), Not(testing::Contains("ring.png")));
  click("Image/insert");
  await("script", "Image ring = image(\"ring.png\")\n");
  EXPECT_EQ(std::ranges::count_if(saved("ring.png").pixels, is_opaque), (16 * 16) - (8 * 8));
  EXPECT_EQ(output_of_script(), "{[128,588],[408,628]}\n");
}

TEST_F(Capturing, APictureWithNothingLeftCannotBeUsed) {
  open_scene(meadow());
  press("alt+7");
  capture("Image/capture", {150, 650, 10, 10});
  await_keys();
  click("touch_up");
  await("dialog", "Touch up");
  press("space");
  await("finding_text", "Nothing is left");
  EXPECT_FALSE(is_enabled("accept"));
  press("ctrl+z");
  EXPECT_TRUE(is_enabled("accept"));
}

TEST_F(Capturing, TheTuningAndTheFramesReachTheScript) {
  Image scene = meadow();
  draw_ring(scene, {100, 20}, {225, 200, 20});
  open_scene(scene);
  open("a.sdr", "");
  press("alt+7");
  type("ring");
  capture("Image/capture", round_ring);
  await("Image/finding", "It matches at");
  await_keys();
  set_number("Image/tolerance", "15");
  await("Image/finding", "in 2 places");
  capture("Image/add_frame", {396, 616, 24, 24});
  await("Image/finding", "2 frames  ·  It matches in 3 places");
  await_keys();
  click("finding_line");
  click("Image/insert");
  await("script",
        "Image[] ring = {image(\"ring.png\"), image(\"ring2.png\")}\nNumber ring_tolerance = 15\n"
        "Location ring_place = find(ring, screen(), ring_tolerance)\n");
  EXPECT_EQ(saved("ring2.png").at({0, 0}), sand);

  await_check();
  fill_in("Image/name", "ring");
  await("Image/finding", "2 frames  ·  It matches in 3 places");
  choose("Image/search", "Alike (find_like), at least");
  set_number("Image/least_likeness", "85");
  click("Image/insert");
  answer("Update");
  await("script", "Number ring_likeness = 85\nLocation ring_place = find_like(ring, screen(), ring_likeness)\n");
}

TEST_F(Capturing, UpdatingAPictureReplacesItsFileOnlyIfTheUserAgrees) {
  open_scene(meadow());
  const std::string old_picture = png_bytes(1, 1, {0x123456});
  home.write("old.png", old_picture);
  const std::string script = "Image ring = image(\"old.png\") // mine\n";
  open("a.sdr", script);
  press("alt+7");
  type("ring");
  capture("Image/capture", round_ring);
  await("dialog", "This replaces 'old.png'");
  answer("Not now");
  EXPECT_EQ(home.read("old.png"), old_picture);
  await_keys();
  click("Image/insert");
  answer("Update");
  await([this] { return widget<QLineEdit>("Image/name").text().isEmpty(); });
  EXPECT_EQ(saved("old.png").width, 24);
  EXPECT_EQ(text("script"), script);
}

TEST_F(Capturing, TheMatchesFollowTheScreenAndNeverCountAThumbnail) {
  Image scene = Image::filled(field.width, field.height, to_pixel(grass));
  draw_ring(scene, {20, 20});
  open_scene(scene);
  uncover_the_game();
  press("alt+7");
  capture("Image/capture", {120, 580, 16, 16});
  await("Image/finding", "It matches at [128, 588]");
  draw_ring(scene, {200, 100});
  game.set_background(scene);
  await("Image/finding", "It matches in 2 places");
  game.set_background(Image::filled(field.width, field.height, to_pixel(sand)));
  await("Image/finding", "It matches nowhere");

  await_keys();
  click("Image/show_matches");
  await_overlay();
  EXPECT_THAT(ask([] { return QWidget::keyboardGrabber()->accessibleDescription().toStdString(); }),
              StartsWith("Matches: 0"));
  press("Escape");
}

TEST_F(Capturing, DialogsStepAsideAndStayOpen) {
  open_scene(meadow());
  studio::UsersDesktop desktop;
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
    camera.emplace(window(), desktop, [] { return "Game"; });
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
}

TEST_F(Capturing, TheEditorCapturesAFrameOfItsOwn) {
  open_scene(meadow());
  press("alt+7");
  capture("Image/capture", round_ring);
  await_keys();
  click("touch_up");
  await("finding_heading", "It matches at");
  capture("add_frame", {396, 616, 24, 24});
  await("finding_heading", "in 2 places");
  await_keys();
  press("Escape");
  answer("Go on");
  await_keys();
  click("remove_frame");
  await("finding_heading", "It matches at [128, 588]");
  EXPECT_EQ(text("frames"), "1\n");
}

TEST_F(Capturing, AnEditorWithNoFramesStartsWithACapture) {
  open_scene(meadow());
  studio::UsersDesktop desktop;
  std::optional<studio::SoughtPicture> picture;
  QMetaObject::invokeMethod(
      qApp,
      [&] {
        studio::Camera camera(window(), desktop, [] { return ""; });
        picture = studio::edit_picture(window(), camera, {.search = {.tolerance = 7}});
      },
      Qt::QueuedConnection);
  drag_box(round_ring);
  await("finding_heading", "It matches at [128, 588]");
  await_keys();
  press("Return");
  await([&] { return picture.has_value(); });
  EXPECT_EQ(picture->frames.at(0).at({0, 0}), grass);
  EXPECT_EQ(picture->search.tolerance, 7);
}

TEST_F(Capturing, ANewScriptIsSavedFirstAndAStrangersFileIsAskedAbout) {
  open_scene(meadow());
  home.write("ring.png", "not mine");
  press("alt+7");
  type("ring");
  capture("Image/capture", round_ring);
  await_keys();
  click("Image/insert");
  await("dialog", "must be saved first");
  answer("Save");
  await("dialog", "Save the script");
  type((home.path() / "new.sdr").string() + "\n");
  await("dialog", "already a file called 'ring.png'");
  answer("Cancel");
  EXPECT_EQ(home.read("ring.png"), "not mine");
  EXPECT_EQ(text("script"), "");

  const auto keep_new = [this](std::uint32_t pixel) {
    return ask([&] { return studio::keep_new_picture(workspace(), document(), "ring", Image::filled(2, 2, pixel)); });
  };
  EXPECT_EQ(keep_new(opaque), "ring2.png");
  EXPECT_EQ(keep_new(0), "ring3.png");
  EXPECT_EQ(keep_new(opaque), "ring2.png");
  EXPECT_EQ(saved("ring3.png"), Image::filled(2, 2, 0));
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
