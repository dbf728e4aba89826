#include "studio/editor/line_pictures.hpp"

#include <QBuffer>
#include <QPainter>

#include "studio/editor/code_view.hpp"
#include "studio/editor/highlighter.hpp"
#include "studio/editor/messages.hpp"
#include "studio/kit/icons.hpp"
#include "studio/kit/texts.hpp"
#include "studio/kit/theme.hpp"
#include "studio/pictures/thumbnails.hpp"
#include "tooling/assist/picture_variables.hpp"

namespace sindarin::studio {
namespace {

constexpr int gap_between_thumbnails = 6;
constexpr std::size_t most_thumbnails_kept = 2000;
constexpr qsizetype longest_line_with_thumbnails = 5000;

QString markup_of(const Image& picture, const std::string& written, qreal pixel_ratio) {
  constexpr QSize most(320, 240);
  const int zoom = std::clamp(
      std::min(most.width() / static_cast<int>(picture.width), most.height() / static_cast<int>(picture.height)), 1, 4);
  const QImage large = preview_of(picture, most, pixel_ratio, zoom);
  QBuffer file;
  large.save(&file, "PNG");
  const QSize size = large.deviceIndependentSize().toSize();
  return QString("<img width=%1 height=%2 src='data:image/png;base64,%3'>")
             .arg(size.width())
             .arg(size.height())
             .arg(QString::fromLatin1(file.data().toBase64())) +
         as_tooltip(to_qt(written) + QString("  %1×%2").arg(picture.width).arg(picture.height));
}

}  // namespace

LinePictures::LinePictures(CodeView* view) : QObject(view), view_(view) {
  timer_.setInterval(700);
  connect(&timer_, &QTimer::timeout, this, &LinePictures::read_files);
  localise(this, [this] { view_->viewport()->update(); });
}

std::optional<std::string> LinePictures::folder() const {
  const Script* const script = view_->checked()->script();
  return script != nullptr ? std::optional(script->source.main_file().folder) : std::nullopt;
}

QSize LinePictures::room() const {
  const int height = view_->fontMetrics().height();
  return {5 * height, height - 2};
}

void LinePictures::paint() {
  spots_.clear();
  QPainter painter(view_->viewport());
  for (QTextBlock block = view_->firstVisibleBlock(); block.isValid(); block = block.next()) {
    if (view_->blockBoundingGeometry(block).translated(view_->contentOffset()).top() > view_->height()) break;
    if (block.length() <= longest_line_with_thumbnails && block.text().contains("image", Qt::CaseInsensitive))
      paint_line(painter, block);
  }
  if (!spots_.empty() && !timer_.isActive()) timer_.start();
  if (std::ranges::any_of(spots_, [this](const Spot& spot) { return !thumbnails_.contains(spot.written); }))
    read_files();
}

void LinePictures::paint_line(QPainter& painter, const QTextBlock& block) {
  const assist::Line line = view_->highlighter_->line_of(block);
  const auto place_of = [&](std::size_t offset) {
    QTextCursor cursor(block);
    cursor.setPosition(block.position() +
                       static_cast<int>(to_qt(std::string_view(line.text).substr(0, offset)).size()));
    return view_->cursorRect(cursor);
  };
  QPoint corner = place_of(line.text.size()).topRight() + QPoint(2 * gap_between_thumbnails, 1);
  for (auto& [span, written] : assist::pictures_in(line)) {
    const QRect thumbnail(corner, QSize(paint_thumbnail(painter, written, corner), room().height()));
    spots_.push_back({std::move(written), place_of(span.begin).united(place_of(span.end)), thumbnail});
    corner.rx() += thumbnail.width() + gap_between_thumbnails;
  }
}

int LinePictures::paint_thumbnail(QPainter& painter, const std::string& written, QPoint corner) const {
  const auto known = thumbnails_.find(written);
  if (known == thumbnails_.end()) return 0;
  const QImage& picture = known->second.picture;
  const QRect square(corner, QSize(room().height(), room().height()));
  if (picture.isNull()) {
    const QString words = tr_text(msg::ui_line_has_no_picture());
    const QRect mark = square.adjusted(0, -1, view_->fontMetrics().horizontalAdvance(words) + 10, 1);
    painter.fillRect(mark, tint(Hue::Red));
    icon_of(Icon::Error).paint(&painter, square.adjusted(2, 1, 0, -1));
    painter.setPen(ink(Hue::Red));
    painter.drawText(mark.adjusted(square.width(), 0, 0, 0), Qt::AlignCenter, words);
    return mark.width();
  }
  // A running macro would find the thumbnail.
  if (view_->isReadOnly() || !view_->running_lines().empty()) {
    icon_of(Icon::Picture).paint(&painter, square);
    return square.width();
  }
  const QSize size = picture.deviceIndependentSize().toSize();
  const QRect area(corner + QPoint(0, (square.height() - size.height()) / 2), size);
  painter.drawImage(area.topLeft(), picture);
  painter.setPen(ink(Hue::Grey));
  painter.drawRect(area.adjusted(-1, -1, 0, 0));
  return size.width();
}

void LinePictures::read_files() {
  if (spots_.empty() || !view_->isVisible()) timer_.stop();
  if (!timer_.isActive() || reader_.is_busy() || !folder()) return;
  if (thumbnails_.size() > most_thumbnails_kept) thumbnails_.clear();
  std::map<std::string, QString> versions;
  for (const Spot& spot : spots_) {
    const auto known = thumbnails_.find(spot.written);
    versions[spot.written] = known != thumbnails_.end() ? known->second.version : QString();
  }
  reader_.start([this, versions, folder = *folder(), room = room(), ratio = view_->devicePixelRatio()] {
    std::map<std::string, Thumbnail> changed;
    for (const auto& [written, version] : versions) {
      Thumbnail now{.version = "unreadable"};
      try {
        const std::string path = assist::file_meant_by(folder, written);
        now.version = version_of_thumbnail(path, room, ratio);
        if (now.version != version) now.picture = preview_of(read_picture_file(path), room, ratio);
      } catch (const Failure&) {  // NOLINT(bugprone-empty-catch): it gets a mark, whose tooltip says why.
      }
      if (now.version != version) changed[written] = now;
    }
    return [this, changed] {
      for (const auto& [written, thumbnail] : changed) thumbnails_[written] = thumbnail;
      if (!changed.empty()) view_->viewport()->update();
    };
  });
}

QString LinePictures::tooltip_at(QPoint point) const {
  const auto spot = std::ranges::find_if(
      spots_, [point](const Spot& each) { return each.call.contains(point) || each.thumbnail.contains(point); });
  if (spot == spots_.end() || !folder()) return {};
  try {
    return markup_of(read_picture_file(assist::file_meant_by(*folder(), spot->written)), spot->written,
                     view_->devicePixelRatio());
  } catch (const Failure& failure) {
    return as_tooltip(tr_text(failure));
  }
}

}  // namespace sindarin::studio
