#include "studio/capturing_test.hpp"
#include "studio/picture_tools/keeping.hpp"
#include "studio/picture_tools/picture_editor.hpp"

namespace sindarin::test {
namespace {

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
  std::optional<studio::SoughtPicture> picture;
  QMetaObject::invokeMethod(
      qApp,
      [&] {
        studio::UsersDesktop desktop;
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

TEST_F(Capturing, AStudioThatIsRaisedMeanwhileIsPutAsideAgain) {
  open_scene(meadow());
  press("alt+7");
  // At once, and so before the picture is taken.
  ask([this] {
    dynamic_cast<QAbstractButton&>(widget("Image/capture")).click();
    window().raise();
  });
  drag_box(round_ring);
  await("Image/finding", "It matches at [128, 588]");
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

}  // namespace
}  // namespace sindarin::test
