#pragma once

#include <QBrush>
#include <QImage>
#include <QPixmap>

#include "base/values/image.hpp"

namespace sindarin::studio {

QImage to_qt(const Image& image);
// No larger than `room`, which is in logical pixels, on a chequered ground that shows where it is transparent.
QPixmap thumbnail_of(const Image& image, QSize room, qreal pixel_ratio);
// Of a file on the disk or in a bundle, as it is now. Null if that is missing or is no picture.
QPixmap thumbnail_of_file(const std::string& path, QSize room, qreal pixel_ratio);

// Any thread may call these.
QBrush chequers();
// As a thumbnail, and enlarged that many times if there is room.
QImage preview_of(const Image& image, QSize room, qreal pixel_ratio, int zoom = 1);
// On the disk or in a bundle. Throws a Failure that names the cause.
Image read_picture_file(const std::string& path);
// It differs whenever the thumbnail of that file may.
QString version_of_thumbnail(const std::string& path, QSize room, qreal pixel_ratio);

}  // namespace sindarin::studio
