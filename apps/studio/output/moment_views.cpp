#include "studio/output/moment_views.hpp"

#include <QPainter>

#include "studio/kit/theme.hpp"
#include "studio/kit/widgets.hpp"
#include "studio/output/messages.hpp"
#include "studio/pictures/thumbnails.hpp"

namespace sindarin::studio {
namespace {

QRect in_picture(const Region& region, const moments::Moment& moment) {
  const Point corner = region.corner() - moment.circumstances.corner;
  return {static_cast<int>(corner.x), static_cast<int>(corner.y), static_cast<int>(region.width),
          static_cast<int>(region.height)};
}

// On a dark line, so that it shows on any picture.
void outline_over_picture(QPainter& painter, const QRectF& area, const QColor& color) {
  painter.setBrush(Qt::NoBrush);
  for (const QPen& pen : {QPen(QColor(0, 0, 0, 190), 4), QPen(color, 2)}) {
    painter.setPen(pen);
    painter.drawRoundedRect(area, 2, 2);
  }
}

bool is_of_text(Glance::Kind kind) {
  return kind == Glance::Kind::Text || kind == Glance::Kind::Number || kind == Glance::Kind::Words;
}

// For these the region itself is what there is to see.
bool is_of_whole_region(Glance::Kind kind) {
  return is_of_text(kind) || kind == Glance::Kind::Bar || kind == Glance::Kind::Count;
}

}  // namespace

SeenView::SeenView() {
  name_widget(this, "seen_picture", msg::ui_seen_picture);
}

void SeenView::present(const moments::Moment* moment) {
  moment_ = moment;
  scaled_ = {};
  update();
}

void SeenView::paintEvent(QPaintEvent* /*event*/) {
  if (moment_ == nullptr) return;
  const moments::Circumstances& facts = moment_->circumstances;
  const QSizeF whole(static_cast<qreal>(moment_->picture.width), static_cast<qreal>(moment_->picture.height));
  QRectF area({}, whole.scaled(size() - QSize(6, 6), Qt::KeepAspectRatio));
  area.moveCenter(QRectF(rect()).center());
  if (area.isEmpty()) return;
  const qreal scale = area.width() / whole.width();
  const QSize pixels = (area.size() * devicePixelRatio()).toSize();
  if (scaled_.size() != pixels) {
    scaled_ = to_qt(moment_->picture)
                  .scaled(pixels, Qt::IgnoreAspectRatio, scale < 1 ? Qt::SmoothTransformation : Qt::FastTransformation);
  }
  const auto shown = [&](const Region& region, qreal least_side) {
    const QRectF part = in_picture(region, *moment_);
    QRectF box({}, (part.size() * scale).expandedTo({least_side, least_side}));
    box.moveCenter(area.topLeft() + (part.center() * scale));
    return box;
  };
  QPainter painter(this);
  painter.drawImage(area, scaled_);
  const QRectF region = shown(facts.region, 6);
  if (facts.glance.kind != Glance::Kind::Pixel) {
    painter.setClipRegion(QRegion(area.toAlignedRect()) - QRegion(region.toAlignedRect()));
    painter.fillRect(area, QColor(0, 0, 0, 110));
    painter.setClipping(false);
  }
  painter.setRenderHint(QPainter::Antialiasing);
  outline_over_picture(painter, region, QColor(0x4DE1FF));
  if (!facts.candidate.empty() && !is_of_whole_region(facts.glance.kind))
    outline_over_picture(painter, shown(facts.candidate, 8).adjusted(-3, -3, 3, 3), QColor(0xFFD84D));
}

ComparisonView::ComparisonView() {
  name_widget(this, "seen_comparison", msg::ui_seen_comparison);
}

void ComparisonView::present(const moments::Moment* moment) {
  moment_ = moment;
  wanted_ = seen_ = {};
  if (moment != nullptr) {
    const moments::Circumstances& facts = moment->circumstances;
    const Region& part = is_of_whole_region(facts.glance.kind) ? facts.region : facts.candidate;
    wanted_ = to_qt(moment->wanted);
    if (!part.empty()) seen_ = to_qt(moment->picture).copy(in_picture(part, *moment));
  }
  update();
}

void ComparisonView::paint_tile(QPainter& painter, const QRect& area, const QString& caption,
                                const QImage& picture) const {
  constexpr int largest_zoom = 10;
  const int line = fontMetrics().height() + 4;
  painter.setPen(palette().text().color());
  painter.drawText(area.adjusted(0, 0, 0, line - area.height()), Qt::AlignCenter,
                   fontMetrics().elidedText(caption, Qt::ElideRight, area.width()));
  const QRect ground = area.adjusted(0, line, 0, 0);
  painter.setPen(Qt::NoPen);
  painter.setBrush(tint(Hue::Grey));
  painter.drawRoundedRect(ground, 6, 6);
  const QRect room = ground.adjusted(8, 8, -8, -8);
  if (room.isEmpty()) return;
  painter.setPen(palette().text().color());
  if (picture.isNull()) {
    painter.drawText(room, Qt::AlignCenter | Qt::TextWordWrap, tr_text(msg::ui_seen_nothing()));
  } else if (picture.size() == QSize(1, 1)) {
    const QColor color = picture.pixelColor(0, 0);
    painter.fillRect(room.adjusted(0, 0, 0, -line), color);
    painter.drawText(room, Qt::AlignHCenter | Qt::AlignBottom,
                     QString("%1, %2, %3").arg(color.red()).arg(color.green()).arg(color.blue()));
  } else {
    const int zoom = std::min({room.width() / picture.width(), room.height() / picture.height(), largest_zoom});
    QRect shown({}, zoom > 0 ? picture.size() * zoom
                             : picture.size().scaled(room.size(), Qt::KeepAspectRatio).expandedTo({1, 1}));
    shown.moveCenter(room.center());
    painter.setRenderHint(QPainter::SmoothPixmapTransform, zoom == 0);
    painter.drawImage(shown, picture);
  }
}

void ComparisonView::paint_gauge(QPainter& painter, const QRect& area) const {
  const int likeness = moment_->likeness;
  const int least = moment_->least_likeness;
  const QRectF track(area.left(), area.top() + 8, area.width(), 8);
  const auto x_of = [&track](int percent) { return track.left() + (track.width() * percent / 100); };
  const QColor color = ink(likeness >= least ? Hue::Green : Hue::Amber);
  painter.setPen(Qt::NoPen);
  painter.setBrush(tint(Hue::Grey));
  painter.drawRoundedRect(track, 4, 4);
  painter.setBrush(color);
  painter.drawRoundedRect(QRectF(track.topLeft(), QPointF(x_of(likeness), track.bottom())), 4, 4);
  painter.setPen(color);
  painter.drawText(area, Qt::AlignLeft | Qt::AlignBottom, tr_text(msg::ui_seen_alike(likeness)));
  if (least < 0) return;
  painter.setPen(QPen(palette().text().color(), 2));
  const qreal mark = std::min(x_of(least), track.right() - 1);
  painter.drawLine(QPointF(mark, track.top() - 3), QPointF(mark, track.bottom() + 3));
  painter.drawText(area, Qt::AlignRight | Qt::AlignBottom, tr_text(msg::ui_seen_asked(least)));
}

void ComparisonView::paintEvent(QPaintEvent* /*event*/) {
  constexpr int gap = 8;
  if (moment_ == nullptr) return;
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  const Glance::Kind kind = moment_->circumstances.glance.kind;
  const int gauge = moment_->likeness >= 0 ? fontMetrics().height() + 22 : 0;
  QRect tiles(0, 0, width(), std::min(height() - gauge, (width() * 2 / 3) + fontMetrics().height()));
  tiles.moveTop((height() - gauge - tiles.height()) / 2);
  if (gauge > 0) paint_gauge(painter, {0, tiles.bottom() + 1, width(), gauge});
  const bool is_as_read = is_of_whole_region(kind) || kind == Glance::Kind::Pixel;
  const Message nearest = moment_->circumstances.is_found ? msg::ui_seen_found() : msg::ui_seen_nearest();
  const QString caption = tr_text(is_as_read ? msg::ui_seen_read() : nearest);
  if (wanted_.isNull()) {
    paint_tile(painter, tiles, caption, seen_);
    return;
  }
  // Wide things go one over the other.
  const bool is_wide = seen_.width() > 2 * seen_.height();
  const QSize half =
      is_wide ? QSize(tiles.width(), (tiles.height() - gap) / 2) : QSize((tiles.width() - gap) / 2, tiles.height());
  const QRect first(tiles.topLeft(), half);
  paint_tile(painter, first, tr_text(msg::ui_seen_wanted()), wanted_);
  paint_tile(painter, first.translated(is_wide ? QPoint(0, half.height() + gap) : QPoint(half.width() + gap, 0)),
             caption, seen_);
}

}  // namespace sindarin::studio
