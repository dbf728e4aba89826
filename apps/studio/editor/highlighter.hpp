#pragma once

#include <QSyntaxHighlighter>
#include <QTextBlock>

#include "tooling/assist/line.hpp"

namespace sindarin::studio {

// It also notes where comments go on from one line to the next, which is all that a line needs to know of the others.
class Highlighter final : public QSyntaxHighlighter {
 public:
  using QSyntaxHighlighter::QSyntaxHighlighter;

  void set_dialect(assist::Dialect dialect);
  [[nodiscard]] assist::Line line_of(const QTextBlock& block) const;

 private:
  void highlightBlock(const QString& text) override;

  assist::Dialect dialect_ = assist::Dialect::Script;
};

}  // namespace sindarin::studio
