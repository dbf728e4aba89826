#pragma once

#include <QSyntaxHighlighter>

#include <QTextDocument>

#include "tooling/assist.hpp"

namespace sindarin::studio {

class Highlighter final : public QSyntaxHighlighter {
 public:
  using QSyntaxHighlighter::QSyntaxHighlighter;

  // Whether the text is a room's, and not a script's.
  static void set_room(QTextDocument& text, bool is_room) { text.setProperty("is_room", is_room); }
  static bool is_room(const QTextDocument& text) { return text.property("is_room").toBool(); }

  // Whether that position of the block is inside a comment, a String or a key.
  static bool is_prose(const QTextBlock& block, int position);
  static bool opens_block(const QTextBlock& block, int position);
  static bool has_statement(const QTextBlock& block);

 private:
  void highlightBlock(const QString& text) override;
};

}  // namespace sindarin::studio
