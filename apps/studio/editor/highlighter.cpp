#include "studio/editor/highlighter.hpp"

#include <array>

#include "studio/kit/theme.hpp"

namespace sindarin::studio {
namespace {

using assist::Highlight;
using Style = Highlight::Style;

constexpr int in_comment = 1;
constexpr qsizetype longest_highlighted = 5000;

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

void Highlighter::set_dialect(assist::Dialect dialect) {
  if (std::exchange(dialect_, dialect) != dialect) rehighlight();
}

assist::Line Highlighter::line_of(const QTextBlock& block) const {
  return {.text = block.text().toStdString(),
          .dialect = dialect_,
          .starts_in_comment = block.previous().isValid() && block.previous().userState() == in_comment};
}

void Highlighter::highlightBlock(const QString& text) {
  const assist::LineFacts line = assist::read_line(line_of(currentBlock()));
  setCurrentBlockState(line.ends_in_comment ? in_comment : 0);
  if (text.size() > longest_highlighted) return;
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
