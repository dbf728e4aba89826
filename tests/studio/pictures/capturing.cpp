#include <QPainter>
#include <QToolTip>

#include "studio/picture_tools/picture_canvas.hpp"
#include "studio/pictures/photographer.hpp"

namespace sindarin::test {
namespace {

class CapturingPictures : Photographer {
 public:
  explicit CapturingPictures(const Look& look) : Photographer(look) {}

  void take_all() {
    trigger("view_text");
    press("ctrl+w");
    open(say("heal.sdr", "curar.sdr"), "attach \"" + say("Game", "Juego") + "\"\nImage old = image(\"lost.png\")\n");
    mark_a_region();
    touch_up();
    teach_a_font();
    hover();
  }

 private:
  void await_keys() {
    await([this] { return QWidget::keyboardGrabber() == nullptr && studio::window_on_top(window()).isActiveWindow(); });
  }
  void capture(const std::string& button, const Region& box) {
    click(button);
    await_overlay();
    user.user_move(in_game(box.x, box.y));
    user.user_button(1, true);
    user.user_move(in_game(box.right(), box.bottom()));
    user.user_button(1, false);
    await_keys();
  }

  void mark_a_region() {
    press("alt+8");
    type(say("health", "vida"));
    capture("Region/capture", {20, 20, 100, 13});
    shoot("region-tab");
    click("Region/insert");
    press("alt+8");
    type(say("health", "vida"));
    capture("Region/capture", {20, 20, 159, 13});
    await("dialog", "?");
    shoot("update");
    answer(say("Update", "Actualizar"));
    await_keys();
  }

  void touch_up() {
    press("alt+7");
    shoot("image-empty");
    type(say("hero", "héroe"));
    capture("Image/capture", {282, 186, 36, 64});
    await("Image/finding", "100");
    click("touch_up");
    await("finding_text", "100");
    await_keys();
    click_in("canvas", [](QWidget& canvas) { return dynamic_cast<studio::PictureCanvas&>(canvas).centre_of({1, 1}); });
    capture("add_frame", {484, 324, 36, 36});
    click_in("frames", [](QWidget&) { return QPoint(30, 20); });
    choose("search", choices("search").back());
    await("finding_heading", "2");
    shoot("touch-up");
    click("accept");
    await_keys();
    await("Image/finding", "100");
    shoot("image-frames");
    click("Image/insert");
  }

  void teach_a_font() {
    Image scene = game_picture();
    ask([&] {
      QImage picture(reinterpret_cast<uchar*>(scene.pixels.data()), static_cast<int>(scene.width),
                     static_cast<int>(scene.height), QImage::Format_RGB32);
      QPainter painter(&picture);
      painter.scale(scale(), scale());
      painter.fillRect(200, 14, 130, 56, QColor(30, 24, 24));
      painter.setPen(QColor(250, 230, 160));
      painter.setFont(QFont("DejaVu Sans", 12, QFont::Bold));
      painter.drawText(208, 34, "120/160");
      painter.drawText(208, 62, "4 875");
    });
    game.set_background(scene);
    press("alt+9");
    shoot("font-empty");
    type(say("digits", "cifras"));
    capture("Font/capture", {202, 16, 100, 24});
    shoot("font-typing");
    type("120/160\n");
    await("verdict_heading", "120/160");
    capture("Font/capture", {202, 44, 100, 24});
    type("4 875 000\n");
    await("verdict_text", "875");
    shoot("font-fault");
    press("BackSpace BackSpace BackSpace BackSpace Return");
    await("verdict_heading", "4 875");
    shoot("font");
    click("Font/insert");
  }

  void hover() {
    press("alt+1");
    await_check();
    const QPoint point = ask([this] {
      const QTextCursor call = document().document()->find(say("hero.png", "héroe.png").c_str());
      return document().viewport()->mapToGlobal(document().cursorRect(call).center()) * scale();
    });
    user.user_move({point.x(), point.y()});
    await([] { return QToolTip::isVisible(); });
    shoot("thumbnails");
  }
};

}  // namespace

void shoot_capturing(const Look& look) {
  CapturingPictures(look).take_all();
}

}  // namespace sindarin::test
