#pragma once

#include <QPixmap>
#include <QTextBlock>
#include <QTimer>
#include <map>

#include "studio/pictures/background_work.hpp"

namespace sindarin::studio {

class CodeView;

// The thumbnails after each line that has an `image("...")`. Files are read and watched on another thread, and only
// those of the lines on show.
class LinePictures final : public QObject {
 public:
  explicit LinePictures(CodeView* view);

  void paint();
  // Markup with a larger picture, or with why there is none. Empty unless a thumbnail or its call is at that point.
  [[nodiscard]] QString tooltip_at(QPoint point) const;

 private:
  struct Thumbnail {
    QString version;  // Of the file and of the size wanted.
    QImage picture;   // Null if it cannot be read.
  };
  struct Spot {
    std::string written;
    QRect call;
    QRect thumbnail;
  };

  [[nodiscard]] std::optional<std::string> folder() const;
  [[nodiscard]] QSize room() const;
  void paint_line(QPainter& painter, const QTextBlock& block);
  // Gives its width.
  int paint_thumbnail(QPainter& painter, const std::string& written, QPoint corner) const;
  void read_files();

  CodeView* view_;
  std::vector<Spot> spots_;  // As last painted.
  std::map<std::string, Thumbnail> thumbnails_;
  QTimer timer_;
  BackgroundWork reader_;
};

}  // namespace sindarin::studio
