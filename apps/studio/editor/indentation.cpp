#include "studio/editor/indentation.hpp"

#include <QTextBlock>
#include <QTextDocument>
#include <algorithm>

#include "studio/kit/texts.hpp"
#include "tooling/assist/line.hpp"

namespace sindarin::studio {

void shift_lines(const QTextCursor& selection, bool inwards) {
  QTextDocument* const text = selection.document();
  const int last = std::max(selection.selectionStart(), selection.selectionEnd() - 1);
  const QTextBlock end = text->findBlock(last).next();
  QTextCursor cursor(text);
  cursor.beginEditBlock();
  for (QTextBlock block = text->findBlock(selection.selectionStart()); block.isValid() && block != end;
       block = block.next()) {
    const std::size_t indent = assist::indent_of(block.text().toStdString()).size();
    const auto removed = static_cast<int>(inwards ? 0 : std::min(indent, assist::one_indent.size()));
    cursor.setPosition(block.position());
    cursor.setPosition(block.position() + removed, QTextCursor::KeepAnchor);
    cursor.insertText(to_qt(inwards ? assist::one_indent : ""));
  }
  cursor.endEditBlock();
}

}  // namespace sindarin::studio
