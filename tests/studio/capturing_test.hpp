#pragma once

#include "studio/picture_tools/picture_canvas.hpp"
#include "studio/studio_test.hpp"
#include "system/files/disk_source.hpp"
#include "vision/image_file.hpp"

namespace sindarin::test {

inline constexpr Color grass{60, 130, 60};
inline constexpr Color sand{210, 190, 120};

// A ring with a blue stone, through which the ground shows. It is 16 pixels a side.
inline void draw_ring(Image& scene, Point corner, Color gold = {240, 200, 20}) {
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

}  // namespace sindarin::test
