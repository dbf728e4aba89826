#pragma once

#include <QFont>
#include <QPainter>
#include <QPixmap>
#include <functional>

#include "tooling/steps/sentence.hpp"

namespace sindarin::studio {

struct SentenceLook {
  QFont font;
  int width = 0;
  int most_lines = 4;
  // From a path as the script writes it. Null if it is missing.
  std::function<QPixmap(const std::string& path, QSize room)> thumbnail;
  // While a macro runs, which could take a thumbnail or a swatch for what it is looking for.
  bool hides_samples = false;
};

// A sentence on lines, with key caps, swatches and thumbnails among its words.
class SentenceLayout {
 public:
  SentenceLayout(const steps::Sentence& sentence, SentenceLook look);

  [[nodiscard]] QSize size() const { return size_; }
  [[nodiscard]] int first_line_height() const { return line_heights_.front(); }
  void paint(QPainter& painter, QPoint corner) const;

 private:
  struct Atom {
    steps::Piece::Kind kind;
    QString text;
    QColor color;
    QPixmap picture;
    QRect place;
    std::size_t line = 0;
  };

  void add(const steps::Piece& piece);
  void add_words(steps::Piece::Kind kind, const QString& text);
  void place(Atom atom);
  [[nodiscard]] QFont font_of(steps::Piece::Kind kind) const;
  void paint_atom(QPainter& painter, const Atom& atom) const;

  SentenceLook look_;
  int line_height_;
  std::vector<Atom> atoms_;
  std::vector<int> line_heights_;
  int x_ = 0;
  bool is_cut_ = false;
  QSize size_;
};

// With keys as a keyboard names them.
QString spoken(const steps::Sentence& sentence);

}  // namespace sindarin::studio
