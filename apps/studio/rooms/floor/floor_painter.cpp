#include "studio/rooms/floor/floor_painter.hpp"

#include <QApplication>
#include <map>

#include "studio/kit/theme.hpp"
#include "studio/rooms/floor/furni_art.hpp"
#include "studio/rooms/floor/user_art.hpp"

namespace sindarin::studio {
namespace {

class FloorPainter {
 public:
  FloorPainter(QPainter& painter, const FloorPlan& plan, const QRect& visible)
      : painter_(painter), plan_(plan), visible_(visible) {
    QFont small = painter.font();
    small.setPixelSize(10);
    painter.setFont(small);
  }

  void draw_tiles(bool has_edge) {
    const bool is_dark = QApplication::palette().color(QPalette::Base).lightness() < 128;
    const std::array<QRgb, 3> colors =
        is_dark ? std::array<QRgb, 3>{0x41474F, 0x393E46, 0x6B727D} : std::array<QRgb, 3>{0xF1EBDD, 0xE6DECB, 0xA89C80};
    if (has_edge) painter_.fillRect(plan_.area_of(plan_.tiles).adjusted(-3, -3, 3, 3), QColor(colors[2]));
    const Point first = plan_.tile_at(visible_.topLeft());
    const Point last = plan_.tile_at(visible_.bottomRight());
    for (Point at = first; at.y <= last.y; at = {first.x, at.y + 1}) {
      for (; at.x <= last.x; ++at.x)
        painter_.fillRect(plan_.area_of(at), QColor(colors.at((at.x + at.y) % 2 == 0 ? 0 : 1)));
    }
    draw_rulers(first, last);
  }

  void draw_all_furni(const std::vector<FurniPiece>& all) {
    // Each one is smaller than the one that it lies on, so that both show. A heap is not worth drawing in full.
    std::map<std::pair<std::int64_t, std::int64_t>, int> heights;
    for (const FurniPiece& furni : all) {
      if (!shows(furni)) continue;
      const int beneath = heights[{furni.tile.x, furni.tile.y}]++;
      if (beneath > 3 && !furni.is_marked) continue;
      const QRectF area = plan_.area_of(furni, 1 - (0.18 * std::min(beneath, 3)));
      draw_furni(painter_, area, furni);
      if (furni.is_marked) outline(area.adjusted(1.5, 1.5, -1.5, -1.5));
      if (plan_.side >= 24 && furni.state != 0) draw_state(area, furni.state);
      if (plan_.side >= 36 && (furni.style.shows_name || furni.is_marked)) draw_name(area, furni);
    }
  }

  void draw_users(const std::vector<UserPiece>& users) {
    for (const UserPiece& user : users) {
      if (shows(user)) draw_user(painter_, plan_.area_of(user, user.size), user);
    }
  }

  void draw_marked_area(const Region& area) {
    const Region shown = overlap(area, plan_.tiles);
    if (shown.empty()) return;
    QColor wash = ink(Hue::Blue);
    wash.setAlpha(45);
    painter_.fillRect(plan_.area_of(shown), wash);
    outline(plan_.area_of(shown));
  }

  void draw_ripple(const Ripple& ripple) {
    if (!plan_.tiles.contains(ripple.tile)) return;
    QColor color = ink(Hue::Violet);
    color.setAlphaF(static_cast<float>(1 - ripple.spread));
    painter_.setPen(QPen(color, 3));
    painter_.setBrush(Qt::NoBrush);
    const qreal radius = plan_.side * (0.3 + (0.6 * ripple.spread));
    painter_.drawEllipse(QRectF(plan_.area_of(ripple.tile)).center(), radius, radius);
  }

 private:
  [[nodiscard]] bool shows(const Piece& piece) const {
    return plan_.tiles.contains(piece.tile) && plan_.area_of(piece, 1).intersects(visible_);
  }

  void draw_rulers(Point first, Point last) {
    const int every = plan_.side >= 20 ? 1 : 5;
    const auto write = [&](std::int64_t number, QPoint centre) {
      if (number % every == 0)
        painter_.drawText(QRect(centre - QPoint(20, 10), QSize(40, 20)), Qt::AlignCenter, QString::number(number));
    };
    const QPoint margin = plan_.corner - QPoint(1 + (FloorPlan::ruler / 2), 1 + (FloorPlan::ruler / 2));
    painter_.setPen(ink(Hue::Grey));
    for (Point at = first; at.x <= last.x; ++at.x) write(at.x, {plan_.area_of(at).center().x(), margin.y()});
    for (Point at = first; at.y <= last.y; ++at.y) write(at.y, {margin.x(), plan_.area_of(at).center().y()});
  }

  void outline(const QRectF& area) {
    painter_.setPen(QPen(ink(Hue::Blue), 3));
    painter_.setBrush(Qt::NoBrush);
    painter_.drawRoundedRect(area, 5, 5);
  }

  void write_on_plate(const QRectF& plate, const QString& text, const QColor& ground, const QColor& color) {
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(ground);
    painter_.drawRoundedRect(plate, 5, 5);
    painter_.setPen(color);
    painter_.drawText(plate, Qt::AlignCenter, text);
  }

  void draw_state(const QRectF& area, wired::Int state) {
    const QString text = painter_.fontMetrics().elidedText(QString::number(state), Qt::ElideRight, plan_.side - 6);
    const qreal width = painter_.fontMetrics().horizontalAdvance(text) + 7;
    write_on_plate({area.right() - width, area.top(), width, 13}, text, QColor(0x23262D), Qt::white);
  }

  void draw_name(const QRectF& area, const FurniPiece& furni) {
    const QString text = painter_.fontMetrics().elidedText(furni.name.simplified(), Qt::ElideMiddle, plan_.side - 3);
    const qreal width = painter_.fontMetrics().horizontalAdvance(text) + 4;
    write_on_plate({area.center().x() - (width / 2), area.bottom() - 14, width, 12}, text,
                   QColor(255, 255, 255, furni.is_hidden ? 110 : 215), QColor(0x1B1D21));
  }

  QPainter& painter_;
  const FloorPlan& plan_;
  const QRect& visible_;
};

}  // namespace

void draw_floor(QPainter& painter, const RoomScene& scene, const FloorPlan& plan, const QRect& visible) {
  FloorPainter floor(painter, plan, visible);
  floor.draw_tiles(scene.floor.has_value());
  painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
  floor.draw_all_furni(scene.furni);
  floor.draw_marked_area(scene.marked_area);
  for (const Ripple& ripple : scene.ripples) floor.draw_ripple(ripple);
  floor.draw_users(scene.users);
}

}  // namespace sindarin::studio
