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
namespace {

QBrush chequers() {
  constexpr int side = 4;
  QImage tile(2 * side, 2 * side, QImage::Format_RGB32);
  tile.fill(QColor(235, 235, 235));
  QPainter painter(&tile);
  for (const int corner : {0, side}) painter.fillRect(corner, corner, side, side, QColor(190, 190, 190));
  return {tile};
}

}  // namespace

QImage to_qt(const Image& image) {
  return QImage(reinterpret_cast<const uchar*>(image.pixels.data()), static_cast<int>(image.width),
                static_cast<int>(image.height), QImage::Format_ARGB32)
      .copy();
}

QPixmap thumbnail_of(const Image& image, QSize room, qreal pixel_ratio) {
  QImage picture = to_qt(image);
  const QSize wanted = picture.size() * pixel_ratio;
  const QSize most = room * pixel_ratio;
  const bool fits = wanted.width() <= most.width() && wanted.height() <= most.height();
  const QSize size = fits ? wanted : wanted.scaled(most, Qt::KeepAspectRatio).expandedTo({1, 1});
  picture = picture.scaled(size, Qt::IgnoreAspectRatio,
                           size.width() < picture.width() ? Qt::SmoothTransformation : Qt::FastTransformation);
  QPixmap thumbnail(size);
  {
    QPainter painter(&thumbnail);
    painter.fillRect(thumbnail.rect(), chequers());
    painter.drawImage(0, 0, picture);
  }
  thumbnail.setDevicePixelRatio(pixel_ratio);
  return thumbnail;
}

QPixmap thumbnail_of_file(const std::string& path, QSize room, qreal pixel_ratio) {
  const QFileInfo file(to_qt(assist::file_on_disk(path)));
  const QString key = QString("%1 %2 %3x%4 %5 ")
                          .arg(file.lastModified().toMSecsSinceEpoch())
                          .arg(file.size())
                          .arg(room.width())
                          .arg(room.height())
                          .arg(pixel_ratio) +
                      to_qt(path);
  QPixmap thumbnail;
  if (QPixmapCache::find(key, &thumbnail) || !file.isFile()) return thumbnail;
  try {
    thumbnail = thumbnail_of(vision::read_image(*bundle::disk_with_bundles(), path), room, pixel_ratio);
  } catch (const Failure&) {
    return {};
  }
  QPixmapCache::insert(key, thumbnail);
  return thumbnail;
}

}  // namespace sindarin::studio
