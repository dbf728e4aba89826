#include "studio/editor/highlighter.hpp"

#include <algorithm>

#include "studio/kit/theme.hpp"

namespace sindarin::studio {
namespace {

using Style = Highlight::Style;

constexpr int in_comment = 1;
constexpr qsizetype longest_highlighted = 5000;

LineHighlights highlights_of(const QTextBlock& block, const QString& text) {
  return highlight_line(text.toStdString(), block.previous().isValid() && block.previous().userState() == in_comment,
                        Highlighter::is_room(*block.document()));
}

QTextCharFormat format_of(const Highlight& highlight) {
  QTextCharFormat format;
  if (highlight.style == Style::Swatch) {
    const QColor color(highlight.color.red, highlight.color.green, highlight.color.blue);
    format.setBackground(color);
    format.setForeground(qGray(color.rgb()) > 140 ? Qt::black : Qt::white);
    return format;
  }
  constexpr std::array hues = {Hue::Violet, Hue::Teal,  Hue::Blue, Hue::Blue,
                               Hue::Amber,  Hue::Green, Hue::Red,  Hue::Grey};
  format.setForeground(ink(hues.at(static_cast<std::size_t>(highlight.style))));
  if (highlight.style == Style::Command || highlight.style == Style::Keyword) format.setFontWeight(QFont::Bold);
  return format;
}

}  // namespace

bool Highlighter::is_prose(const QTextBlock& block, int position) {
  // Closing an open quote at the position shows whether there is one.
  const QString before = block.text().left(position);
  const auto end = static_cast<std::uint32_t>(before.toUtf8().size());
  return std::ranges::any_of(highlights_of(block, before + "\"").highlights, [end](const Highlight& highlight) {
    return (highlight.style == Style::Comment || highlight.style == Style::Text) && highlight.span.begin < end &&
           highlight.span.end > end;
  });
}

bool Highlighter::has_statement(const QTextBlock& block) {
  return highlights_of(block, block.text()).has_statement;
}

bool Highlighter::opens_block(const QTextBlock& block, int position) {
  return highlights_of(block, block.text().left(position)).blocks_opened > 0;
}

void Highlighter::highlightBlock(const QString& text) {
  LineHighlights line = highlights_of(currentBlock(), text);
  setCurrentBlockState(line.ends_in_comment ? in_comment : 0);
  if (text.size() > longest_highlighted) return;
  // A swatch goes over the numbers in it.
  std::ranges::stable_partition(line.highlights,
                                [](const Highlight& highlight) { return highlight.style != Style::Swatch; });
  const QByteArray bytes = text.toUtf8();
  const auto position_of = [&](std::uint32_t offset) {
    return static_cast<int>(bytes.size() == text.size() ? offset : QString::fromUtf8(bytes.left(offset)).size());
  };
  for (const Highlight& highlight : line.highlights) {
    const int start = position_of(highlight.span.begin);
    setFormat(start, position_of(highlight.span.end) - start, format_of(highlight));
  }
}

}  // namespace sindarin::studio
