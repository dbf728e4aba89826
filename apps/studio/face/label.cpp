#include "studio/face/label.hpp"

#include <QPainter>
#include <algorithm>

namespace sindarin::studio {
namespace {

constexpr int most_lines = 6;

// Words that are longer than a line are broken too.
int wrapping_for(const QString& text, const QFontMetrics& metrics, int width) {
  const bool words_fit = metrics.boundingRect(0, 0, width, 0, Qt::TextWordWrap, text).width() <= width;
  return words_fit ? Qt::TextWordWrap : Qt::TextWrapAnywhere;
}

}  // namespace

Label::Label(Overlays& overlays, DesktopView& desktop)
    : OverlayWindow(overlays, std::chrono::milliseconds(400)), overlays_(overlays), desktop_(desktop) {}

QFont Label::text_font() const {
  QFont large = font();
  large.setBold(true);
  if (large.pointSizeF() > 0) large.setPointSizeF(large.pointSizeF() * 1.2);
  return large;
}

QSize Label::size_for(const Content& content) const {
  const QFontMetrics large(text_font());
  const int widest = std::min(static_cast<int>(monitor_.width) - (6 * margin()), 70 * margin());
  QSize size(0, 0);
  if (!content.text.isEmpty()) {
    size = large.boundingRect(0, 0, widest, 0, wrapping_for(content.text, large, widest), content.text).size();
    size.setHeight(std::min(size.height(), most_lines * large.lineSpacing()));
  }
  if (!content.heading.isEmpty()) {
    size.setWidth(std::max(size.width(), std::min(fontMetrics().horizontalAdvance(content.heading) + 2, widest)));
    size.rheight() += fontMetrics().height();
  }
  return size + QSize(3 * margin(), margin() + 2);
}

void Label::choose_monitor(Point corner) {
  if (corner != nowhere) {
    const Region pixel = Region{.width = 1, .height = 1}.at(corner);
    monitor_ = desktop_.own_region(monitor_of(desktop_.screen().monitors(), pixel));
    own_corner_ = desktop_.own_region(pixel).corner();
    return;
  }
  Windows& windows = desktop_.windows();
  const std::optional<WindowInfo> active = windows.active();
  const std::optional<Region> area = active ? windows.client_area(active->id) : std::nullopt;
  const std::span<const Region> monitors = desktop_.screen().monitors();
  const Region monitor = area ? monitor_of(monitors, *area) : monitors.front();
  monitor_ = desktop_.own_region(desktop_.windows().work_area(monitor));
  taken_ = overlays_.claims_of_others();
}

std::vector<Region> Label::places() const {
  const Region plaque{.width = size_.width(), .height = size_.height()};
  const Region corners{monitor_.x, monitor_.y, std::max<std::int64_t>(monitor_.width - plaque.width, 0) + 1,
                       std::max<std::int64_t>(monitor_.height - plaque.height, 0) + 1};
  const std::int64_t gap = margin();
  std::vector<Region> places;
  for (const std::int64_t y : {corners.y + gap, corners.bottom() - gap}) {
    for (const std::int64_t x : {corners.x + (corners.width / 2), corners.right() - gap, corners.x + gap})
      places.push_back(plaque.at(corners.nearest_to({x, y})));
  }
  std::ranges::stable_partition(places, [this](const Region& place) {
    return std::ranges::all_of(taken_, [&place](const Region& other) { return overlap(place, other).empty(); });
  });
  if (content_.corner != nowhere) places.insert(places.begin(), plaque.at(corners.nearest_to(own_corner_)));
  return places;
}

void Label::set(Content content) {
  if (content == content_) return;
  if (content.heading.isEmpty() && content.text.isEmpty()) {
    content_ = {};
    want({});
    return;
  }
  if (!is_wanted() || content.corner != content_.corner) choose_monitor(content.corner);
  const QSize needed = size_for(content);
  // A count that goes up must not make it twitch.
  const bool still_fits = is_wanted() && needed.height() == size_.height() && needed.width() <= size_.width() &&
                          needed.width() >= size_.width() - (6 * margin());
  if (!still_fits) size_ = needed;
  content_ = std::move(content);
  want(places());
  update();
}

void Label::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.fillRect(rect(), palette().color(QPalette::Base));
  painter.setPen(ink(content_.hue));
  painter.drawRect(rect().adjusted(0, 0, -1, -1));
  painter.fillRect(0, 0, std::max(margin() * 2 / 3, 3), height(), ink(content_.hue));

  QRect room = rect().adjusted(margin() * 7 / 4, (margin() / 2) + 1, -margin(), 0);
  if (!content_.heading.isEmpty()) {
    painter.setPen(content_.hue == Hue::Green ? palette().color(QPalette::Text) : ink(content_.hue));
    painter.drawText(room, Qt::TextSingleLine, fontMetrics().elidedText(content_.heading, Qt::ElideLeft, room.width()));
    room.setTop(room.top() + fontMetrics().height());
  }
  painter.setFont(text_font());
  painter.setPen(palette().color(QPalette::Text));
  room.setHeight(std::min(room.height(), most_lines * painter.fontMetrics().lineSpacing()));
  painter.drawText(room, wrapping_for(content_.text, painter.fontMetrics(), room.width()), content_.text);
}

}  // namespace sindarin::studio
