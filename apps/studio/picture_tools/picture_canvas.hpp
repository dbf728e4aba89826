#pragma once

#include <QImage>
#include <QWidget>
#include <functional>

#include "base/values/image.hpp"

namespace sindarin::studio {

// A picture under a magnifying glass, at whose pixels the user points with the mouse, or the arrow keys and Space.
class PictureCanvas final : public QWidget {
 public:
  PictureCanvas();

  void show_picture(const Image& picture);
  void set_zoom(int zoom);
  // Of the square that shows what a click would touch.
  void set_aim_side(int side);
  // Of that pixel, in the widget.
  [[nodiscard]] QPoint centre_of(Point pixel) const;

  std::function<void(Point)> on_press = [](Point) {};
  std::function<void(Point, Point)> on_drag = [](Point, Point) {};
  std::function<void()> on_release = [] {};
  std::function<void(Point)> on_key_aim = [](Point) {};

 private:
  void paintEvent(QPaintEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  void leaveEvent(QEvent* event) override;

  void aim_at(const QMouseEvent& event);
  [[nodiscard]] QRect zoomed(const Region& pixels) const;

  QImage picture_;
  int zoom_ = 1;
  int aim_side_ = 1;
  Point aim_;
  bool shows_aim_ = false;
};

}  // namespace sindarin::studio
