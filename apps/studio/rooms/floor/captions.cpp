#include "studio/rooms/floor/captions.hpp"

#include <QPainterPath>
#include <ranges>

namespace sindarin::studio {
namespace {

constexpr int caption_flags = static_cast<int>(Qt::AlignCenter) | Qt::TextWordWrap;
constexpr int smallest_tile_with_names = 24;
constexpr std::size_t most_names_shown = 60;

QFont font_of_caption(QFont font, const Bubble* bubble, bool is_for_room) {
  if (bubble == nullptr) font.setPixelSize(11);
  font.setBold(bubble == nullptr || is_for_room);
  font.setItalic(bubble != nullptr && bubble->kind == Bubble::Kind::Action);
  return font;
}

class CaptionPlacer {
 public:
  CaptionPlacer(const RoomScene& scene, const FloorPlan& plan, const QRect& visible, const QFont& font)
      : plan_(plan), visible_(visible.adjusted(2, 2, -2, -2)), font_(font) {
    for (const UserPiece& user : scene.users) {
      if (!plan.tiles.contains(user.tile) || !figure_of(user).intersects(visible_)) continue;
      users_.push_back(&user);
      figures_.push_back(figure_of(user));
    }
    room_column_ = emptiest_column(scene);
  }

  void add_names() {
    const bool names_all = plan_.side >= smallest_tile_with_names && users_.size() <= most_names_shown;
    for (const UserPiece* user : users_) {
      if (names_all || user->is_marked) add_name(*user);
    }
  }

  void add_bubble(const Bubble& bubble) {
    const auto found = std::ranges::find(users_, bubble.user, &UserPiece::name);
    if (!bubble.user.isEmpty() && found == users_.end()) return;
    const UserPiece* const user = bubble.user.isEmpty() ? nullptr : *found;
    const QFontMetricsF metrics(font_of_caption(font_, &bubble, user == nullptr));
    const qreal widest = std::min(user == nullptr ? 520.0 : 210.0, visible_.width() - 20);
    QStringList words = bubble.text.split(' ');
    for (QString& word : words) word = metrics.elidedText(word, Qt::ElideRight, widest);
    const QString text = words.join(' ');
    QRectF area = metrics.boundingRect({0, 0, widest, 0}, caption_flags, text).adjusted(-9, -5, 9, 5);
    std::vector<QRectF> places;
    if (user == nullptr) {
      area.moveCenter({room_column_, visible_.top() + (area.height() / 2)});
      for (int down = 0; down < 300; down += 6) places.push_back(area.translated(0, down));
    } else {
      places = places_round(figure_of(*user).adjusted(0, -8, 0, 8), area.size(), -1, 24);
    }
    put({.text = text, .user = user, .bubble = &bubble}, places);
  }

  std::vector<Caption> captions;

 private:
  // The figure is narrower than its square.
  [[nodiscard]] QRectF figure_of(const UserPiece& user) const {
    const QRectF square = plan_.area_of(user, user.size);
    return square.adjusted(square.width() * 0.2, square.height() * 0.04, -square.width() * 0.2,
                           -square.height() * 0.14);
  }

  // The room's messages go where they hide the fewest furni, and in the middle if that is as good as any.
  [[nodiscard]] qreal emptiest_column(const RoomScene& scene) const {
    const auto furni_under = [&](qreal middle) {
      const QRectF messages(middle - 110, visible_.top(), 220, 90);
      return std::ranges::count_if(scene.furni, [&](const Piece& furni) {
        return plan_.tiles.contains(furni.tile) && messages.intersects(plan_.area_of(furni.tile));
      });
    };
    const qreal middle = visible_.center().x();
    return std::ranges::min({middle, middle + (visible_.width() / 3), middle - (visible_.width() / 3)}, {},
                            furni_under);
  }

  void add_name(const UserPiece& user) {
    const QFontMetricsF metrics(font_of_caption(font_, nullptr, false));
    QString text = metrics.elidedText(user.name.simplified(), Qt::ElideRight, 90);
    if (user.score != 0) text += " · " + QString::number(user.score);
    const QSizeF size(metrics.horizontalAdvance(text) + 10, metrics.height() + 1);
    put({.text = text, .user = &user}, places_round(figure_of(user).adjusted(0, -1, 0, 1), size, 1, 5));
  }

  // The nearest first. `first_side` is 1 for below and -1 for above.
  static std::vector<QRectF> places_round(const QRectF& figure, QSizeF size, int first_side, int rings) {
    const QSizeF reach = (figure.size() + size) / 2;
    std::vector<QRectF> places;
    for (int ring = 0; ring < rings; ++ring) {
      const qreal further = ring * 8;
      for (const QPointF way : {QPointF(0, first_side * (reach.height() + further)),
                                QPointF(0, -first_side * (reach.height() + (3 * further) + 1)),
                                QPointF(reach.width() + 6 + further, 0), QPointF(-reach.width() - 6 - further, 0)}) {
        places.emplace_back(QPointF(), size).moveCenter(figure.center() + way);
      }
    }
    return places;
  }

  void put(Caption caption, const std::vector<QRectF>& places) {
    for (const bool spares_figures : {true, false}) {
      for (QRectF place : places) {
        place.moveLeft(std::max(std::min(place.left(), visible_.right() - place.width()), visible_.left()));
        const auto meets = [&place](const QRectF& other) { return other.intersects(place); };
        if (place.top() < visible_.top() || place.bottom() > visible_.bottom() ||
            std::ranges::any_of(captions, meets, &Caption::area) ||
            (spares_figures && std::ranges::any_of(figures_, meets)))
          continue;
        caption.area = place;
        captions.push_back(std::move(caption));
        return;
      }
      if (caption.bubble == nullptr) return;  // A name is not worth hiding somebody for.
    }
  }

  const FloorPlan& plan_;
  QRectF visible_;
  const QFont& font_;
  std::vector<const UserPiece*> users_;
  std::vector<QRectF> figures_;
  qreal room_column_ = 0;
};

QColor ground_of(const Caption& caption) {
  if (caption.bubble == nullptr) return caption.user->team ? color_of(*caption.user->team) : QColor(0x3B4252);
  if (caption.user == nullptr) return {0x33286B};
  return caption.bubble->kind == Bubble::Kind::Message ? QColor(0xFFF1B8) : QColor(Qt::white);
}

// From inside a bubble to the edge of its user.
QLineF way_to_user(const Caption& caption, const FloorPlan& plan) {
  const QRectF figure = plan.area_of(*caption.user, caption.user->size);
  const QRectF inner = caption.area.adjusted(10, 8, -10, -8);
  const QPointF root(std::max(std::min(figure.center().x(), inner.right()), inner.left()),
                     std::max(std::min(figure.center().y(), inner.bottom()), inner.top()));
  QLineF way(root, figure.center());
  way.setLength(std::max(way.length() - (figure.height() * 0.42), 1.0));
  return way;
}

// It is short, and a thin line does the rest, so that a bubble far from its user covers little.
QPainterPath tail_along(QLineF way) {
  way.setLength(std::min(way.length(), 22.0));
  QLineF across = way.normalVector();
  across.setLength(7);
  QPainterPath tail;
  tail.addPolygon(QPolygonF({across.p2(), way.p2(), across.pointAt(-1), across.p2()}));
  return tail;
}

}  // namespace

std::vector<Caption> place_captions(const RoomScene& scene, const FloorPlan& plan, const QRect& visible,
                                    const QFont& font) {
  CaptionPlacer placer(scene, plan, visible, font);
  placer.add_names();
  // The room's messages read from the top down, and a user's newest bubble is the nearest.
  for (const Bubble& bubble : scene.bubbles) {
    if (bubble.user.isEmpty()) placer.add_bubble(bubble);
  }
  for (const Bubble& bubble : scene.bubbles | std::views::reverse) {
    if (!bubble.user.isEmpty()) placer.add_bubble(bubble);
  }
  return std::move(placer.captions);
}

void draw_captions(QPainter& painter, const std::vector<Caption>& captions, const FloorPlan& plan, const QFont& font) {
  // The far ones first, so that their tails pass behind the near ones.
  for (const Caption& caption : captions | std::views::reverse) {
    const bool is_name = caption.bubble == nullptr;
    const QColor ground = ground_of(caption);
    QPainterPath outline;
    outline.addRoundedRect(caption.area, 7, 7);
    painter.setOpacity(is_name ? 1 : caption.bubble->opacity);
    painter.setPen(is_name && caption.user->is_marked ? QPen(QColor(0xFFB020), 2) : QPen(ground.darker(190), 1));
    if (!is_name && caption.user != nullptr) {
      const QLineF way = way_to_user(caption, plan);
      painter.drawLine(way);
      outline = outline.united(tail_along(way));
    }
    painter.setBrush(ground);
    painter.drawPath(outline);
    painter.setPen(qGray(ground.rgb()) > 150 ? QColor(0x1B1D21) : QColor(Qt::white));
    painter.setFont(font_of_caption(font, caption.bubble, caption.user == nullptr));
    painter.drawText(is_name ? caption.area : caption.area.adjusted(8, 0, -8, 0), caption_flags, caption.text);
  }
  painter.setOpacity(1);
}

}  // namespace sindarin::studio
