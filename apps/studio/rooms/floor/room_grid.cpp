#include "studio/rooms/floor/room_grid.hpp"

#include <QHelpEvent>
#include <QMenu>
#include <QScrollBar>
#include <QToolTip>

#include "base/values/literal.hpp"
#include "studio/kit/widgets.hpp"
#include "studio/rooms/floor/floor_painter.hpp"
#include "studio/rooms/floor/messages.hpp"

namespace sindarin::studio {
namespace {

// What lies further out is in the text and the list, but not on the floor.
constexpr Region widest_floor{.x = -50, .y = -50, .width = 1050, .height = 1050};
constexpr Region least_open_floor{.width = 10, .height = 8};
constexpr int floor_margins = FloorPlan::ruler + 6;
constexpr std::size_t most_pieces_offered = 30;

Region tiles_used_by(const RoomScene& scene) {
  if (scene.floor && !overlap(*scene.floor, widest_floor).empty()) return overlap(*scene.floor, widest_floor);
  Region used = least_open_floor;
  const auto add = [&used](const Piece& piece) {
    used = enclosing(used, overlap({piece.tile.x, piece.tile.y, 2, 2}, widest_floor));
  };
  std::ranges::for_each(scene.furni, add);
  std::ranges::for_each(scene.users, add);
  return used;
}

QString facts_about(const FurniPiece& furni) {
  QStringList facts = {furni.name.simplified()};
  if (!furni.type.isEmpty()) facts << furni.type.simplified();
  facts << tr_text(msg::ui_in_state(furni.state));
  if (furni.style.is_solid) facts << tr_text(msg::ui_is_solid());
  if (furni.is_hidden) facts << tr_text(msg::ui_is_hidden());
  return facts.join(" · ");
}

QString facts_about(const UserPiece& user) {
  QStringList facts = {user.name.simplified()};
  if (user.team) facts << tr_text(choice_for(wired::Parameter::Team, *user.team).label());
  if (user.score != 0) facts << tr_text(msg::ui_has_points(user.score));
  if (user.is_frozen) facts << tr_text(msg::ui_is_frozen());
  return facts.join(" · ");
}

}  // namespace

RoomGrid::RoomGrid() {
  name_widget(this, "room_grid", msg::ui_room_floor);
  setFocusPolicy(Qt::StrongFocus);
  fit_to_scene();
}

void RoomGrid::show_scene(RoomScene scene) {
  if (scene == scene_) return;
  scene_ = std::move(scene);
  used_ = scene_.floor ? tiles_used_by(scene_) : enclosing(used_, tiles_used_by(scene_));
  lay_out();
}

void RoomGrid::fit_to_scene() {
  used_ = tiles_used_by(scene_);
  lay_out();
}

void RoomGrid::lay_out() {
  // Without the scroll bars, since their coming and going must not change the size that decides it.
  const QSize space = maximumViewportSize() - QSize(floor_margins, floor_margins);
  const auto fitting = static_cast<int>(std::min(space.width() / used_.width, space.height() / used_.height));
  const int usual = std::clamp(fitting, scene_.floor ? 8 : 28, 84);
  plan_.side = std::clamp(qRound(usual * std::pow(1.25, zoom_)), 6, 160);
  plan_.tiles = used_;
  if (!scene_.floor) {
    plan_.tiles.width = std::max<std::int64_t>(used_.width, space.width() / plan_.side);
    plan_.tiles.height = std::max<std::int64_t>(used_.height, space.height() / plan_.side);
  }
  QSize spare = space - plan_.area_of(plan_.tiles).size();
  if (spare.width() < 0 || spare.height() < 0) spare -= maximumViewportSize() - viewport()->size();
  const auto place_along = [this](QScrollBar& bar, int spare_length, int page) {
    bar.setRange(0, std::max(-spare_length, 0));
    bar.setPageStep(page);
    bar.setSingleStep(plan_.side / 2);
    return FloorPlan::ruler + (std::max(spare_length, 0) / 2) - bar.value();
  };
  plan_.corner = {place_along(*horizontalScrollBar(), spare.width(), space.width()),
                  place_along(*verticalScrollBar(), spare.height(), space.height())};
  current_ = plan_.tiles.nearest_to(current_);
  viewport()->update();
}

void RoomGrid::zoom(int steps) {
  if (steps > 0 ? plan_.side == 160 : plan_.side == 6) return;
  zoom_ += steps;
  lay_out();
  move_to(current_);
}

std::vector<Caption> RoomGrid::captions() const {
  return place_captions(scene_, plan_, viewport()->rect(), font());
}

QString RoomGrid::describe(Point tile) const {
  QStringList lines = {to_qt(literal_of(tile))};
  const auto add = [&](const auto& piece) {
    if (piece.tile == tile && lines.size() <= 12) lines << facts_about(piece).left(200);
  };
  std::ranges::for_each(scene_.furni, add);
  std::ranges::for_each(scene_.users, add);
  return lines.join('\n');
}

std::vector<RoomGrid::Choice> RoomGrid::pieces_on(Point tile) const {
  std::vector<Choice> there;
  const auto add = [&](const Piece& piece, bool is_user) {
    if (piece.tile == tile && there.size() < most_pieces_offered) there.push_back({piece.name, piece.key, is_user});
  };
  for (const FurniPiece& furni : scene_.furni) add(furni, false);
  for (const UserPiece& user : scene_.users) add(user, true);
  return there;
}

std::optional<RoomGrid::Choice> RoomGrid::choose_piece(Point tile) {
  const std::vector<Choice> there = pieces_on(tile);
  if (there.size() < 2) return there.empty() ? std::nullopt : std::optional(there.front());
  QMenu menu;
  for (const Choice& piece : there)
    menu.addAction(icon_of(piece.is_user ? Icon::User : Icon::Furni), as_caption(piece.name.simplified().left(80)));
  const qsizetype chosen = menu.actions().indexOf(menu.exec(mapToGlobal(centre_of(tile))));
  return chosen < 0 ? std::nullopt : std::optional(there[static_cast<std::size_t>(chosen)]);
}

void RoomGrid::move_to(Point tile) {
  current_ = plan_.tiles.nearest_to(tile);
  setAccessibleDescription(describe(current_));
  const QRect area = plan_.area_of(current_);
  const auto bring_in = [](QScrollBar& bar, int start, int end, int length) {
    bar.setValue(bar.value() + std::min(start - FloorPlan::ruler, 0) + std::max(end - length, 0));
  };
  bring_in(*horizontalScrollBar(), area.left(), area.right(), viewport()->width());
  bring_in(*verticalScrollBar(), area.top(), area.bottom(), viewport()->height());
  viewport()->update();
}

void RoomGrid::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(viewport());
  draw_floor(painter, scene_, plan_, viewport()->rect());
  painter.setBrush(Qt::NoBrush);
  if (pressed_ && pressed_ != current_) {
    painter.setPen(QPen(palette().highlight(), 2, Qt::DashLine));
    painter.drawRect(plan_.area_of(*pressed_) | plan_.area_of(current_));
  }
  painter.setPen(QPen(palette().highlight(), 2));
  if (hasFocus()) painter.drawRect(plan_.area_of(current_));
  draw_captions(painter, captions(), plan_, font());
}

void RoomGrid::resizeEvent(QResizeEvent* /*event*/) {
  lay_out();
}

void RoomGrid::scrollContentsBy(int /*across*/, int /*down*/) {
  lay_out();
}

std::optional<Point> RoomGrid::tile_under(const QMouseEvent& event) const {
  return plan_.area_of(plan_.tiles).contains(event.pos()) ? std::optional(plan_.tile_at(event.pos())) : std::nullopt;
}

void RoomGrid::mousePressEvent(QMouseEvent* event) {
  pressed_ = tile_under(*event);
  current_ = pressed_.value_or(current_);
  viewport()->update();
}

void RoomGrid::mouseMoveEvent(QMouseEvent* event) {
  if (pressed_ && plan_.tile_at(event->pos()) != current_) move_to(plan_.tile_at(event->pos()));
}

void RoomGrid::mouseReleaseEvent(QMouseEvent* event) {
  const std::optional<Point> from = std::exchange(pressed_, std::nullopt);
  if (!from) return;
  move_to(plan_.tile_at(event->pos()));
  // A handler may put others in its place.
  const Handlers now = handlers;
  if (event->button() == Qt::RightButton) now.on_right_click(current_);
  if (event->button() != Qt::LeftButton) return;
  if (from == current_) {
    now.on_chosen(current_);
  } else {
    now.on_dragged(*from, current_);
  }
}

void RoomGrid::mouseDoubleClickEvent(QMouseEvent* event) {
  const Handlers now = handlers;
  if (event->button() != Qt::LeftButton) {
    mousePressEvent(event);
  } else if (const std::optional<Point> tile = tile_under(*event)) {
    now.on_opened(*tile);
  }
}

void RoomGrid::wheelEvent(QWheelEvent* event) {
  if (!event->modifiers().testFlag(Qt::ControlModifier)) {
    QAbstractScrollArea::wheelEvent(event);
  } else if (event->angleDelta().y() != 0) {
    current_ = plan_.tile_at(event->position().toPoint());
    zoom(event->angleDelta().y() > 0 ? 1 : -1);
  }
}

void RoomGrid::keyPressEvent(QKeyEvent* event) {
  const int key = event->key();
  const Point step{static_cast<int>(key == Qt::Key_Right) - static_cast<int>(key == Qt::Key_Left),
                   static_cast<int>(key == Qt::Key_Down) - static_cast<int>(key == Qt::Key_Up)};
  const Point from = current_;
  const Handlers now = handlers;
  if (step != Point{}) {
    move_to(from + step);
    if (event->modifiers().testFlag(Qt::ShiftModifier) && from != current_) now.on_dragged(from, current_);
  } else if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space) {
    (key == Qt::Key_Space ? now.on_chosen : now.on_opened)(from);
  } else if (key == Qt::Key_Plus || key == Qt::Key_Minus) {
    zoom(key == Qt::Key_Plus ? 1 : -1);
  } else {
    QAbstractScrollArea::keyPressEvent(event);
  }
}

bool RoomGrid::viewportEvent(QEvent* event) {
  if (event->type() != QEvent::ToolTip) return QAbstractScrollArea::viewportEvent(event);
  const auto* hover = static_cast<QHelpEvent*>(event);
  if (plan_.area_of(plan_.tiles).contains(hover->pos()))
    QToolTip::showText(hover->globalPos(), as_tooltip(describe(plan_.tile_at(hover->pos()))), this);
  return true;
}

}  // namespace sindarin::studio
