#pragma once

#include <QVariantAnimation>
#include <QWidget>
#include <functional>

#include "espacios/rules.hpp"
#include "espacios/window/theme.hpp"

namespace sindarin::espacios {

// Shows a table, and turns clicks and drags into moves. Whether they are allowed is not its business.
class BoardView final : public QWidget {
 public:
  BoardView();

  void set_theme(const Theme& theme);
  [[nodiscard]] const Theme& theme() const { return *theme_; }
  // Nothing stays chosen or suggested. `just_made` is shown sliding.
  void show_table(const Table& table, std::optional<Move> just_made = std::nullopt);
  void suggest(Move move);
  // As a click on that cell does.
  void choose(Cell cell);
  void drop_choice();
  [[nodiscard]] std::optional<Cell> chosen() const { return chosen_; }

  std::function<void(Move)> on_move;
  std::function<void(const Message&)> on_remark;

 private:
  // In the screen's own pixels, so that whole ones stay whole on a scaled screen.
  struct Layout {
    double scale;
    QRect board;
  };

  void paintEvent(QPaintEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;

  [[nodiscard]] Layout board_layout() const;
  // These are in the theme's units, from the board's corner.
  [[nodiscard]] QPointF corner_of(Cell cell) const;
  [[nodiscard]] QPointF place_of(const QMouseEvent& event) const;
  [[nodiscard]] std::optional<Cell> cell_at(QPointF place) const;
  [[nodiscard]] Look look_of(Cell cell) const;
  void choose_gap(Cell gap);

  const Theme* theme_ = &modern_theme();
  Table table_;
  std::vector<Move> legal_;
  std::optional<Cell> chosen_;  // A card, or a gap that several cards fit.
  std::optional<Move> suggested_;
  std::optional<QPointF> pressed_at_;
  std::optional<QPointF> dragged_by_;
  Move sliding_;
  QVariantAnimation slide_;
};

}  // namespace sindarin::espacios
