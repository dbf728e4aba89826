#pragma once

#include <QWidget>
#include <functional>
#include <optional>

#include "base/values/geometry.hpp"
#include "studio/capture/users_desktop.hpp"

namespace sindarin::studio {

QRect to_rect(const Region& region);

// Covers every monitor with a still picture of itself, on which the user points at something. No program sees the
// click. Points are physical pixels of the screen.
class Overlay final : public QWidget {
 public:
  enum class Task : std::uint8_t { PickPoint, PickRegion, Look };
  struct Request {
    Task task = Task::PickPoint;
    ScreenShot shot;
    Point origin;  // Of the coordinates that are shown.
    QString instruction;
    std::vector<Region> marks;
  };
  // A point is a region of one pixel. Nothing if it was cancelled.
  using Done = std::function<void(std::optional<Region>)>;

  // It deletes itself, and is off the screen by the time `done` is called.
  Overlay(UsersDesktop& desktop, Request request, Done done);

 private:
  bool eventFilter(QObject* window, QEvent* event) override;
  void paintEvent(QPaintEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  void keyReleaseEvent(QKeyEvent* event) override;

  void aim(QPoint pixel);

  // Between places in this widget and pixels of the picture.
  [[nodiscard]] QPoint pixel_at(QPointF place) const;
  [[nodiscard]] QRectF logical(const QRect& pixels) const;
  [[nodiscard]] QPoint picture_corner() const;
  [[nodiscard]] QRect selection() const;
  void paint_magnifier(QPainter& painter) const;
  void paint_instruction(QPainter& painter) const;
  void finish(bool is_accepted);

  Request request_;
  Done done_;
  Region own_;      // Where it lies.
  QPoint pointer_;  // These three are pixels of the picture.
  QPoint aim_;
  std::optional<QPoint> anchor_;
  int closing_key_ = 0;
  bool is_finished_ = false;
};

}  // namespace sindarin::studio
