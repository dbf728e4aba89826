#pragma once

#include <QScrollArea>
#include <functional>

#include "base/values/geometry.hpp"

namespace sindarin::studio {

struct Piece {
  QString name;
  Point tile;
  bool is_user = false;
  bool is_marked = false;
};

// A room's floor. A click, or the arrow keys and Enter, choose a tile; a drag, or Shift with an arrow key, moves from
// one.
class RoomGrid final : public QWidget {
 public:
  explicit RoomGrid(const char* id);

  void show_pieces(std::vector<Piece> pieces);
  [[nodiscard]] QPoint centre_of(Point tile) const { return area_of(tile).center(); }
  [[nodiscard]] Point current_tile() const { return current_; }
  // The piece on that tile; if there are several, the user is asked which. Null if there is none.
  const Piece* choose_piece(Point tile);
  // A frame for it that scrolls.
  QScrollArea* in_scroll_area();

  std::function<void(Point)> on_chosen = [](Point) {};
  std::function<void(Point)> on_opened = [](Point) {};  // By a double click.
  std::function<void(Point from, Point to)> on_dragged = [](Point, Point) {};

 private:
  void paintEvent(QPaintEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void mouseDoubleClickEvent(QMouseEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  bool event(QEvent* event) override;

  [[nodiscard]] QRect area_of(Point tile) const;
  [[nodiscard]] Point tile_at(QPoint place) const;
  [[nodiscard]] QString describe(Point tile) const;
  void move_to(Point tile);

  std::vector<Piece> pieces_;
  Region floor_;
  Point current_;
  bool is_pressed_ = false;
  QScrollArea* frame_ = nullptr;
};

}  // namespace sindarin::studio
