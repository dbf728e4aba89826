#include "studio/pictures/thumbnails.hpp"

#include <QDateTime>
#include <QFileInfo>
#include <QPainter>
#include <QPixmapCache>

#include "bundle/bundle_source.hpp"
#include "studio/kit/texts.hpp"
#include "tooling/assist/stored_files.hpp"
#include "vision/image_file.hpp"

namespace sindarin::studio {

QBrush chequers() {
  constexpr int side = 4;
  QImage tile(2 * side, 2 * side, QImage::Format_RGB32);
  tile.fill(QColor(235, 235, 235));
  QPainter painter(&tile);
  for (const int corner : {0, side}) painter.fillRect(corner, corner, side, side, QColor(190, 190, 190));
  return {tile};
}

QImage to_qt(const Image& image) {
  return QImage(reinterpret_cast<const uchar*>(image.pixels.data()), static_cast<int>(image.width),
                static_cast<int>(image.height), QImage::Format_ARGB32)
      .copy();
}

QImage preview_of(const Image& image, QSize room, qreal pixel_ratio, int zoom) {
  if (image.pixels.empty()) return {};
  QImage picture = to_qt(image);
  const QSize wanted = picture.size() * pixel_ratio * zoom;
  const QSize most = room * pixel_ratio;
  const bool fits = wanted.width() <= most.width() && wanted.height() <= most.height();
  const QSize size = fits ? wanted : wanted.scaled(most, Qt::KeepAspectRatio).expandedTo({1, 1});
  picture = picture.scaled(size, Qt::IgnoreAspectRatio,
                           size.width() < picture.width() ? Qt::SmoothTransformation : Qt::FastTransformation);
  QImage preview(size, QImage::Format_RGB32);
  {
    QPainter painter(&preview);
    painter.fillRect(preview.rect(), chequers());
    painter.drawImage(0, 0, picture);
  }
  preview.setDevicePixelRatio(pixel_ratio);
  return preview;
}

QPixmap thumbnail_of(const Image& image, QSize room, qreal pixel_ratio) {
  return QPixmap::fromImage(preview_of(image, room, pixel_ratio));
}

Image read_picture_file(const std::string& path) {
  return vision::read_image(*bundle::disk_with_bundles(), path);
}

QString version_of_thumbnail(const std::string& path, QSize room, qreal pixel_ratio) {
  const QFileInfo file(to_qt(assist::file_on_disk(path)));
  return QString("%1 %2 %3x%4 %5 ")
             .arg(file.exists() ? file.lastModified().toMSecsSinceEpoch() : 0)
             .arg(file.size())
             .arg(room.width())
             .arg(room.height())
             .arg(pixel_ratio) +
         to_qt(path);
}

QPixmap thumbnail_of_file(const std::string& path, QSize room, qreal pixel_ratio) {
  const QString key = version_of_thumbnail(path, room, pixel_ratio);
  QPixmap thumbnail;
  if (QPixmapCache::find(key, &thumbnail)) return thumbnail;
  try {
    thumbnail = thumbnail_of(read_picture_file(path), room, pixel_ratio);
  } catch (const Failure&) {
    return {};
  }
  QPixmapCache::insert(key, thumbnail);
  return thumbnail;
}

}  // namespace sindarin::studio
