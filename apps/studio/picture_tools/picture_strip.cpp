#include "studio/picture_tools/picture_strip.hpp"

#include <QPainter>
#include <QScrollBar>

#include "studio/kit/theme.hpp"
#include "studio/pictures/thumbnails.hpp"

namespace sindarin::studio {
namespace {

// All have one size, so that their captions are level, and none changes colour when it is chosen.
QIcon centred_icon(const Image& picture, QSize room, qreal pixel_ratio) {
  const QImage small = preview_of(picture, room, pixel_ratio, 2);
  QPixmap whole(room * pixel_ratio);
  whole.setDevicePixelRatio(pixel_ratio);
  whole.fill(Qt::transparent);
  const QSize spare = room - small.deviceIndependentSize().toSize();
  QPainter(&whole).drawImage(spare.width() / 2, spare.height() / 2, small);
  QIcon icon(whole);
  icon.addPixmap(whole, QIcon::Selected);
  return icon;
}

}  // namespace

PictureStrip::PictureStrip(QSize room) {
  setViewMode(IconMode);
  setMovement(Static);
  setWrapping(false);
  setIconSize(room);
  setGridSize(room + QSize(12, fontMetrics().height() + 10));
  setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  setHorizontalScrollMode(ScrollPerPixel);
  setFixedHeight(gridSize().height() + horizontalScrollBar()->sizeHint().height() + (2 * frameWidth()));
}

void PictureStrip::show_entries(const std::vector<Entry>& entries, int chosen) {
  const QSignalBlocker quiet(this);
  while (count() > std::ssize(entries)) delete takeItem(count() - 1);
  pictures_.resize(entries.size());
  for (std::size_t i = 0; i < entries.size(); ++i) {
    const auto& [picture, caption, is_faulty] = entries[i];
    QListWidgetItem* const entry = std::cmp_less(i, count()) ? item(static_cast<int>(i)) : new QListWidgetItem(this);
    if (std::exchange(pictures_[i], picture) != picture)
      entry->setIcon(centred_icon(*picture, iconSize(), devicePixelRatio()));
    entry->setText(caption);
    entry->setSizeHint(gridSize() - QSize(4, 2));
    entry->setBackground(is_faulty ? QBrush(tint(Hue::Red)) : QBrush());
  }
  setCurrentRow(chosen);
}

}  // namespace sindarin::studio
