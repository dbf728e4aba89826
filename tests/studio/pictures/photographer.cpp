#include "studio/pictures/photographer.hpp"

#include <QPainter>

namespace sindarin::test {
namespace {

Image paint_game(int scale) {
  QImage picture(640 * scale, 440 * scale, QImage::Format_RGB32);
  QPainter painter(&picture);
  painter.scale(scale, scale);
  for (int tile = 0; tile < 16 * 11; ++tile)
    painter.fillRect(tile % 16 * 40, tile / 16 * 40, 40, 40, QColor(74, 120 + (tile * 7 % 5 * 4), 62));
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(Qt::NoPen);
  for (const QPoint tree : {QPoint(70, 300), QPoint(150, 370), QPoint(520, 90), QPoint(380, 60), QPoint(90, 150)}) {
    painter.fillRect(tree.x() - 4, tree.y(), 8, 36, QColor(92, 64, 40));
    painter.setBrush(QColor(34, 84, 44));
    painter.drawEllipse(tree, 26, 24);
  }
  painter.setBrush(QColor(52, 84, 170));
  painter.drawRoundedRect(288, 210, 24, 36, 8, 8);
  painter.setBrush(QColor(236, 196, 156));
  painter.drawEllipse(QPoint(300, 202), 10, 10);
  painter.fillRect(16, 16, 168, 22, QColor(30, 24, 24));
  painter.fillRect(20, 20, 120, 14, QColor(200, 30, 30));
  painter.setBrush(QColor(110, 76, 44));
  painter.drawRoundedRect(460, 300, 160, 120, 10, 10);
  painter.drawImage(QPoint(490, 330), QImage(studio::to_qt(project_path("examples/bandage.png").string())));
  return Image::opaque_copy({reinterpret_cast<const std::uint32_t*>(picture.constBits()), picture.width(),
                             picture.height(), picture.width()});
}

constexpr std::int64_t screen_width = 1366;
constexpr std::int64_t screen_height = 768;

}  // namespace

Photographer::Photographer(const Look& look)
    : StudioSession({.locale = look.language,
                     .scale = look.scale,
                     .is_first_start = true,
                     .width = screen_width,
                     .height = screen_height}),
      look_(look) {
  const std::int64_t times = look.scale;
  trigger(look.theme);
  server.run_tool({"xsetroot", "-solid", "#46607a"});
  game.open_window(say("Game", "Juego"), {190 * times, 170 * times, 640 * times, 440 * times});
  game.set_background(game_picture());
  await([this] { return !window().isActiveWindow(); });
  bring_to_front();
  place({2, 22, (screen_width * times) - 4, (screen_height * times) - 28});
}

Image Photographer::game_picture() {
  return ask([this] { return paint_game(scale()); });
}

void Photographer::await_front() {
  await([this] { return window().isActiveWindow() && QWidget::keyboardGrabber() == nullptr; });
}

void Photographer::shoot(const std::string& state) {
  const std::string path = look_.path_for(state);
  if (path.empty()) return;
  const bool is_panel = state.starts_with("panel");
  if (!is_panel) await_check();
  ask([] {
    QApplication::sendPostedEvents();  // It draws what is due.
  });
  settle();
  const QRect frame = ask([this] { return window().frameGeometry(); });
  const Region panel{frame.x(), frame.y(), frame.width(), frame.height()};
  const std::string part = state == "panel" && scale() == 1 ? ", " + to_text(panel) : "";
  server.run_tool(sindarin_with({"-e", "screenshot($1" + part + ")", path}));
}

}  // namespace sindarin::test
