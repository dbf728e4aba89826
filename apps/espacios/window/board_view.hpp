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
  void show_nothing();
  // Without them, only what the player has chosen and what a hint suggests stand out.
  void set_highlights(bool highlights);
  void suggest(Move move);
  // As a click on that cell does.
  void choose(Cell cell);
  void drop_choice();
  [[nodiscard]] std::optional<Cell> chosen_card() const {
    return chosen_ && !table_.board[*chosen_].is_gap() ? chosen_ : std::nullopt;
  }

  std::function<void(Move)> on_move;
  std::function<void(const Message&)> on_remark;
  std::function<void()> on_choice;  // What is chosen may have changed.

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
  void draw_cards(QPainter& painter) const;
  void choose_gap(Cell gap);

  const Theme* theme_ = &modern_theme();
  bool highlights_ = true;
  bool is_bare_ = true;
  bool is_won_ = false;
  Table table_;
  std::vector<Move> legal_;
  std::optional<Cell> chosen_;  // A card, or a gap that several cards fit.
  std::optional<Move> suggested_;
  std::optional<QPointF> pressed_at_;
  std::optional<QPointF> dragged_by_;
  Move sliding_;
  QVariantAnimation slide_;
  QVariantAnimation party_;  // In seconds since the win.
};

}  // namespace sindarin::espacios
