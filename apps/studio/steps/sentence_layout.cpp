#include "studio/steps/sentence_layout.hpp"

#include <QApplication>

#include "base/text/text.hpp"
#include "studio/kit/icons.hpp"
#include "studio/kit/key_names.hpp"
#include "studio/kit/texts.hpp"
#include "studio/kit/theme.hpp"

namespace sindarin::studio {
namespace {

using PieceKind = steps::Piece::Kind;

constexpr int chip_padding = 5;
constexpr std::size_t longest_piece = 400;

bool is_chip(PieceKind kind) {
  return kind == PieceKind::Name || kind == PieceKind::Keys || kind == PieceKind::Blank || kind == PieceKind::Picture;
}

QString shown_text(const steps::Piece& piece) {
  QString text = to_qt(clipped(piece.text, longest_piece));
  return text.contains('\n') ? text.simplified() : text.replace('\t', ' ');
}

}  // namespace

SentenceLayout::SentenceLayout(const steps::Sentence& sentence, SentenceLook look)
    : look_(std::move(look)), line_height_(QFontMetrics(look_.font).height() + 6), line_heights_{line_height_} {
  for (const steps::Piece& piece : sentence) add(piece);
  std::vector<int> tops = {0};
  for (const int height : line_heights_) tops.push_back(tops.back() + height);
  for (Atom& atom : atoms_) {
    atom.place.moveTop(tops[atom.line] + ((line_heights_[atom.line] - atom.place.height()) / 2));
    size_.setWidth(std::max(size_.width(), atom.place.right() + 1));
  }
  size_.setHeight(tops.back());
}

QFont SentenceLayout::font_of(PieceKind kind) const {
  QFont font = kind == PieceKind::Code ? code_font() : look_.font;
  font.setPointSizeF(look_.font.pointSizeF() * (kind == PieceKind::Code || kind == PieceKind::Keys ? 0.92 : 1));
  if (kind != PieceKind::Code) font.setWordSpacing(1);  // Windows' fonts have narrow spaces at these sizes.
  font.setItalic(kind == PieceKind::Name || kind == PieceKind::Note);
  font.setBold(kind == PieceKind::Value || kind == PieceKind::Keys);
  return font;
}

void SentenceLayout::add_words(PieceKind kind, const QString& text) {
  for (qsizetype start = 0; start < text.size();) {
    // A sign such as % stays with its number.
    qsizetype end = text.indexOf(' ', start + (text.mid(start, 2) == " %" ? 1 : 0));
    end = end < 0 ? text.size() : end + 1;
    place({.kind = kind, .text = text.mid(start, end - start)});
    start = end;
  }
}

void SentenceLayout::add(const steps::Piece& piece) {
  const QString text = shown_text(piece);
  if (piece.kind == PieceKind::Keys && piece.value) {
    for (bool is_first = true; const Key key : std::get<Chord>(*piece.value).keys()) {
      if (!std::exchange(is_first, false)) place({.kind = PieceKind::Words, .text = " + "});
      place({.kind = PieceKind::Keys, .text = tr_text(readable_name(key))});
    }
  } else if (piece.kind == PieceKind::Swatch && piece.value && !look_.hides_samples) {
    place({.kind = PieceKind::Swatch, .color = QColor(to_pixel(std::get<Color>(*piece.value)))});
  } else if (piece.kind == PieceKind::Picture) {
    const QSize room(4 * line_height_, (3 * line_height_) / 2);
    Atom atom{.kind = PieceKind::Picture, .text = text};
    if (look_.thumbnail) atom.picture = look_.thumbnail(piece.text, room);
    atom.color = ink(atom.picture.isNull() ? Hue::Red : Hue::Green);
    if (look_.hides_samples) atom.picture = {};
    place(std::move(atom));
  } else if (is_chip(piece.kind) || piece.kind == PieceKind::Value) {
    place({.kind = piece.kind, .text = text});
  } else {
    add_words(piece.kind == PieceKind::Swatch ? PieceKind::Value : piece.kind,
              piece.kind == PieceKind::Text ? "“" + text + "”" : text);
  }
}

void SentenceLayout::place(Atom atom) {
  if (is_cut_) return;
  const QFontMetrics metrics(font_of(atom.kind));
  const int padding = is_chip(atom.kind) ? 2 * chip_padding : 0;
  if (metrics.horizontalAdvance(atom.text) + padding > look_.width)
    atom.text = metrics.elidedText(atom.text, Qt::ElideRight, look_.width - padding);
  QSize size(metrics.horizontalAdvance(atom.text) + padding, line_height_ - 2);
  if (atom.kind == PieceKind::Keys) size.setWidth(std::max(size.width(), size.height()));
  if (atom.kind == PieceKind::Swatch) size = {(3 * line_height_) / 2, line_height_ - 5};
  if (!atom.picture.isNull()) size = atom.picture.deviceIndependentSize().toSize() + QSize(4, 4);
  const bool is_punctuation = atom.kind == PieceKind::Words &&
                              std::ranges::none_of(atom.text, [](QChar each) { return each.isLetterOrNumber(); });
  if (x_ > 0 && x_ + size.width() > look_.width && !is_punctuation) {
    is_cut_ = std::cmp_equal(line_heights_.size(), look_.most_lines);
    if (is_cut_) {
      atom = {.kind = PieceKind::Words, .text = "…"};
      size = {line_height_, line_height_ - 2};
    } else {
      line_heights_.push_back(line_height_);
      x_ = 0;
    }
  }
  atom.line = line_heights_.size() - 1;
  atom.place = QRect({x_, 0}, size);
  line_heights_.back() = std::max(line_heights_.back(), size.height());
  x_ += size.width();
  atoms_.push_back(std::move(atom));
}

void SentenceLayout::paint_atom(QPainter& painter, const Atom& atom) const {
  const QPalette palette = QApplication::palette();
  const QRectF box = QRectF(atom.place).adjusted(0.5, 0.5, -0.5, -0.5);
  const auto draw_box = [&](const QPen& pen, const QBrush& brush, const QRectF& area) {
    painter.setPen(pen);
    painter.setBrush(brush);
    painter.drawRoundedRect(area, 4, 4);
  };
  QColor color = palette.text().color();
  switch (atom.kind) {
    case PieceKind::Words:
    case PieceKind::Code: break;
    case PieceKind::Value: color = ink(Hue::Blue); break;
    case PieceKind::Text: color = ink(Hue::Green); break;
    case PieceKind::Note: color = ink(Hue::Grey); break;
    case PieceKind::Name: draw_box(Qt::NoPen, tint(Hue::Teal), box); break;
    case PieceKind::Blank: draw_box(QPen(color = ink(Hue::Grey), 1, Qt::DashLine), Qt::NoBrush, box); break;
    case PieceKind::Swatch: draw_box(ink(Hue::Grey), atom.color, box); break;
    case PieceKind::Keys:
      draw_box(ink(Hue::Grey), ink(Hue::Grey), box);
      draw_box(ink(Hue::Grey), palette.button(), box.adjusted(0, 0, 0, -1.5));
      break;
    case PieceKind::Picture:
      color = atom.color;
      draw_box(atom.picture.isNull() ? color : ink(Hue::Grey), palette.base(), box);
      painter.drawPixmap(atom.place.topLeft() + QPoint(2, 2), atom.picture);
      if (!atom.picture.isNull()) return;
  }
  painter.setFont(font_of(atom.kind));
  painter.setPen(color);
  const int across = is_chip(atom.kind) ? Qt::AlignHCenter : Qt::AlignLeft;
  painter.drawText(atom.place, across | Qt::AlignVCenter | Qt::TextDontClip, atom.text);
}

void SentenceLayout::paint(QPainter& painter, QPoint corner) const {
  painter.save();
  painter.setRenderHint(QPainter::Antialiasing);
  painter.translate(corner);
  for (const Atom& atom : atoms_) paint_atom(painter, atom);
  painter.restore();
}

QString spoken(const steps::Sentence& sentence) {
  steps::Sentence named = sentence;
  for (steps::Piece& piece : named) {
    if (piece.kind == PieceKind::Keys && piece.value)
      piece.text = readable_name(std::get<Chord>(*piece.value)).in(language());
    piece.text = clipped(piece.text, longest_piece);
  }
  return to_qt(in_plain_text(named));
}

}  // namespace sindarin::studio
