#pragma once

#include <QAbstractScrollArea>
#include <functional>

#include "studio/rooms/floor/captions.hpp"

namespace sindarin::studio {

// A room's floor, as large as fits. A click, or the arrow keys and Space, choose a tile; a drag, or Shift with an arrow
// key, moves from one.
class RoomGrid final : public QAbstractScrollArea {
 public:
  struct Handlers {
    std::function<void(Point)> on_chosen = [](Point) {};
    std::function<void(Point)> on_opened = [](Point) {};  // By a double click or Enter.
    std::function<void(Point)> on_right_click = [](Point) {};
    std::function<void(Point from, Point to)> on_dragged = [](Point, Point) {};
  };
  struct Choice {
    QString name;
    std::uint64_t key = 0;
    bool is_user = false;
  };

  RoomGrid();

  // A floor with no edge grows with what is on it, and shrinks only when it is told to fit.
  void show_scene(RoomScene scene);
  void fit_to_scene();
  [[nodiscard]] const RoomScene& scene() const { return scene_; }
  [[nodiscard]] const FloorPlan& plan() const { return plan_; }
  [[nodiscard]] std::vector<Caption> captions() const;
  [[nodiscard]] QPoint centre_of(Point tile) const { return viewport()->pos() + plan_.area_of(tile).center(); }
  [[nodiscard]] Point current_tile() const { return current_; }
  [[nodiscard]] std::vector<Choice> pieces_on(Point tile) const;
  // If there are several, the user is asked which.
  std::optional<Choice> choose_piece(Point tile);

  Handlers handlers;

 private:
  void paintEvent(QPaintEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;
  void scrollContentsBy(int across, int down) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void mouseDoubleClickEvent(QMouseEvent* event) override;
  void wheelEvent(QWheelEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  bool viewportEvent(QEvent* event) override;

  void lay_out();
  void zoom(int steps);
  void move_to(Point tile);
  [[nodiscard]] std::optional<Point> tile_under(const QMouseEvent& event) const;
  [[nodiscard]] QString describe(Point tile) const;

  RoomScene scene_;
  Region used_;  // The tiles that must be on the plan.
  FloorPlan plan_;
  int zoom_ = 0;
  Point current_;
  std::optional<Point> pressed_;
};

}  // namespace sindarin::studio
