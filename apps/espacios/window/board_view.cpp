#include "espacios/window/board_view.hpp"

#include <QMouseEvent>

#include "espacios/notation.hpp"
#include "espacios/window/celebration.hpp"
#include "espacios/window/messages.hpp"
#include "espacios/window/texts.hpp"

namespace sindarin::espacios {
namespace {

// Round the board, for the numbers of rows and columns.
constexpr int margin = 14;

}  // namespace

BoardView::BoardView() {
  setMinimumSize((columns * Theme::slot_width) + (2 * margin), (rows * theme_->traits.slot_height) + (2 * margin));
  setFocusPolicy(Qt::StrongFocus);
  setAccessibleName(shown(msg::gaps_board()));
  setAttribute(Qt::WA_OpaquePaintEvent);
  slide_.setDuration(110);
  slide_.setEasingCurve(QEasingCurve::OutCubic);
  slide_.setStartValue(1.0);
  slide_.setEndValue(0.0);
  party_.setDuration(static_cast<int>(celebration_seconds * 1000));
  party_.setStartValue(0.0);
  party_.setEndValue(celebration_seconds);
  for (const QVariantAnimation* const animation : {&slide_, &party_})
    connect(animation, &QVariantAnimation::valueChanged, this, [this] { update(); });
}

void BoardView::set_theme(const Theme& theme) {
  theme_ = &theme;
  update();
}

void BoardView::show_table(const Table& table, std::optional<Move> just_made) {
  slide_.stop();
  if (just_made && just_made != redeal && !dragged_by_ && !theme_->traits.has_whole_pixels) {
    sliding_ = *just_made;
    slide_.start();
  }
  is_bare_ = false;
  is_won_ = is_won(table);
  party_.stop();
  if (is_won_ && just_made) party_.start();
  table_ = table;
  legal_ = legal_moves(table);
  suggested_.reset();
  setAccessibleDescription(QString::fromStdString(to_text(table.board)));
  drop_choice();
}

void BoardView::show_nothing() {
  is_bare_ = true;
  party_.stop();
  setAccessibleDescription({});
  drop_choice();
}

void BoardView::set_highlights(bool highlights) {
  highlights_ = highlights;
  update();
}

void BoardView::suggest(Move move) {
  suggested_ = move;
  drop_choice();
}

void BoardView::drop_choice() {
  chosen_.reset();
  pressed_at_.reset();
  dragged_by_.reset();
  on_choice();
  update();
}

void BoardView::choose(Cell cell) {
  const std::optional<Cell> before = chosen_;
  const bool is_gap = table_.board[cell].is_gap();
  drop_choice();
  if (before && table_.board[*before].is_gap() != is_gap) {
    on_move(is_gap ? Move{*before, cell} : Move{cell, *before});
  } else if (before != cell && is_gap) {
    choose_gap(cell);
  } else if (before != cell) {
    chosen_ = cell;
    on_choice();
  }
}

void BoardView::choose_gap(Cell gap) {
  if (std::ranges::count(legal_, gap, &Move::to) > 1) {
    chosen_ = gap;
    on_remark(msg::gaps_which_card());
    return;
  }
  if (const auto only = std::ranges::find(legal_, gap, &Move::to); only != legal_.end()) {
    on_move(*only);
    return;
  }
  // No card fits, so any will do to learn why.
  Cell card = 0;
  while (table_.board[card].is_gap()) ++card;
  on_move({card, gap});
}

BoardView::Layout BoardView::board_layout() const {
  const QSizeF space = size() * devicePixelRatioF();
  const QSizeF needed(columns * Theme::slot_width, rows * theme_->traits.slot_height);
  double scale =
      std::min(space.width() / (needed.width() + (2 * margin)), space.height() / (needed.height() + (2 * margin)));
  if (theme_->traits.has_whole_pixels) scale = std::max(std::floor(scale), 1.0);
  const QSizeF spare = (space - (needed * scale)) / 2;
  return {scale, {QPointF(spare.width(), spare.height()).toPoint(), (needed * scale).toSize()}};
}

QPointF BoardView::corner_of(Cell cell) const {
  return QPoint(column_of(cell) * Theme::slot_width, row_of(cell) * theme_->traits.slot_height);
}

QPointF BoardView::place_of(const QMouseEvent& event) const {
  const auto [scale, board] = board_layout();
  return (event.position() * devicePixelRatioF() - board.topLeft()) / scale;
}

std::optional<Cell> BoardView::cell_at(QPointF place) const {
  const auto column = static_cast<int>(std::floor(place.x() / Theme::slot_width));
  const auto row = static_cast<int>(std::floor(place.y() / theme_->traits.slot_height));
  return row >= 0 && row < rows && column >= 0 && column < columns ? std::optional((row * columns) + column)
                                                                   : std::nullopt;
}

Look BoardView::look_of(Cell cell) const {
  const auto is_offered = [&](Move move) { return move == Move{cell, *chosen_} || move == Move{*chosen_, cell}; };
  return {.card = table_.board[cell],
          .can_move = highlights_ && std::ranges::count(legal_, cell, &Move::from) > 0,
          .is_in_place = highlights_ && is_in_place(table_, cell),
          .is_dead = highlights_ && is_dead_gap(table_.board, cell),
          .is_prize = is_won_,
          .is_chosen = chosen_ == cell,
          .is_suggested = chosen_ ? highlights_ && std::ranges::any_of(legal_, is_offered)
                                  : suggested_ && (suggested_->from == cell || suggested_->to == cell)};
}

void BoardView::paintEvent(QPaintEvent* /*event*/) {
  const Layout fit = board_layout();
  QPainter painter(this);
  theme_->draw_ground(painter, rect());
  if (is_bare_) return;
  painter.scale(1 / devicePixelRatioF(), 1 / devicePixelRatioF());
  const QRect& board = fit.board;
  for (const QRect edge :
       {QRect(board.x(), board.y(), board.width(), 1), QRect(board.x(), board.bottom(), board.width(), 1),
        QRect(board.x(), board.y(), 1, board.height()), QRect(board.right(), board.y(), 1, board.height())})
    painter.fillRect(edge, theme_->traits.frame);
  painter.translate(board.topLeft());
  painter.scale(fit.scale, fit.scale);
  painter.setRenderHint(QPainter::Antialiasing, !theme_->traits.has_whole_pixels);
  draw_cards(painter);
}

void BoardView::draw_cards(QPainter& painter) const {
  const auto at = [&painter, units = painter.transform()](QPointF place) -> QPainter& {
    painter.setTransform(units);
    painter.translate(place);
    return painter;
  };
  const QPointF middle = corner_of(columns + 1) / 2;
  for (int column = 0; column < columns; ++column)
    theme_->draw_number(at(corner_of(column) + QPointF(middle.x(), -7)), column + 1);
  for (int row = 0; row < rows; ++row)
    theme_->draw_number(at(corner_of(row * columns) + QPointF(-7, middle.y())), row + 1);

  const double seconds =
      party_.state() == QVariantAnimation::Running ? party_.currentValue().toDouble() : celebration_seconds;
  const bool slides = slide_.state() == QVariantAnimation::Running;
  const Cell dragged = dragged_by_ ? *chosen_ : -1;
  for (Cell cell = 0; cell < cells; ++cell) {
    if (cell == dragged || (slides && cell == sliding_.to)) continue;
    const Look look = look_of(cell);
    if (look.card.is_gap()) {
      theme_->draw_gap(at(corner_of(cell)), look);
    } else {
      theme_->draw_card(at(corner_of(cell) - QPointF(0, leap_of(cell, seconds)).toPoint()), look);
    }
  }
  if (slides && sliding_.to != dragged) {
    const QPointF behind = (corner_of(sliding_.from) - corner_of(sliding_.to)) * slide_.currentValue().toDouble();
    theme_->draw_card(at(corner_of(sliding_.to) + behind), look_of(sliding_.to));
  }
  if (dragged_by_) theme_->draw_card(at(corner_of(dragged) + dragged_by_->toPoint()), look_of(dragged));
  if (is_won_) draw_celebration(at({}), *theme_, shown(msg::gaps_banner()), seconds);
}

void BoardView::mousePressEvent(QMouseEvent* event) {
  if (!is_bare_ && event->button() == Qt::LeftButton && cell_at(place_of(*event)))
    pressed_at_ = place_of(*event);
  else
    drop_choice();
}

void BoardView::mouseMoveEvent(QMouseEvent* event) {
  constexpr double slack = 6;
  const std::optional<Cell> cell = pressed_at_ ? cell_at(*pressed_at_) : std::nullopt;
  if (!cell || table_.board[*cell].is_gap()) return;
  const QPointF offset = place_of(*event) - *pressed_at_;
  if (!dragged_by_ && offset.manhattanLength() < slack) return;
  chosen_ = cell;
  dragged_by_ = offset;
  update();
}

void BoardView::mouseReleaseEvent(QMouseEvent* event) {
  const std::optional<Cell> from = pressed_at_ ? cell_at(*pressed_at_) : std::nullopt;
  if (!from) return;
  // A card is dropped where the pointer is or, failing a gap there, where its own middle is.
  std::optional<Cell> to = cell_at(place_of(*event));
  if (dragged_by_ && (!to || !table_.board[*to].is_gap()))
    to = cell_at(corner_of(*from) + corner_of(columns + 1) / 2 + *dragged_by_);
  if (to == from) {
    if (dragged_by_) chosen_.reset();
    choose(*from);
    return;
  }
  if (to && !table_.board[*from].is_gap()) on_move({*from, *to});
  drop_choice();
}

}  // namespace sindarin::espacios
