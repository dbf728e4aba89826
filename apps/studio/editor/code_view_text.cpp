#include <QTextBlock>
#include <algorithm>

#include "studio/editor/code_view.hpp"
#include "studio/editor/highlighter.hpp"
#include "studio/kit/texts.hpp"

namespace sindarin::studio {
namespace {

// Qt ends a line at U+2029, so in the editor a character that no text has stands in for it.
constexpr QChar separator_stand_in(0xFDEF);

QString for_editor(QString text) {
  return text.replace(QChar::ParagraphSeparator, separator_stand_in);
}

int units_in(std::string_view text) {
  return static_cast<int>(to_qt(text).size());
}

// For each line, how many visible characters there are up to its end. Formatting keeps that place.
std::vector<qsizetype> visible_counts(const QTextDocument& text) {
  std::vector<qsizetype> counts;
  for (QTextBlock block = text.begin(); block.isValid(); block = block.next())
    counts.push_back((counts.empty() ? 0 : counts.back()) +
                     std::ranges::count(block.text(), false, [](QChar each) { return each.isSpace(); }));
  return counts;
}

}  // namespace

// toPlainText would turn no-break spaces into others.
std::string CodeView::text() const {
  return document()
      ->toRawText()
      .replace(QChar::ParagraphSeparator, '\n')
      .replace(separator_stand_in, QChar::ParagraphSeparator)
      .toStdString();
}

void CodeView::set_text(const QString& text) {
  setPlainText(for_editor(text));
}

void CodeView::replace_text(const QString& new_text) {
  const QString old = for_editor(to_qt(this->text()));
  const QString text = for_editor(new_text);
  if (isReadOnly() || old == text) return;
  const std::set<std::size_t> marked = breakpoints();
  const std::vector<qsizetype> before = marked.empty() ? std::vector<qsizetype>() : visible_counts(*document());
  // Only what differs is replaced, so that a cursor outside it stays.
  const qsizetype head = std::ranges::mismatch(old, text).in1 - old.begin();
  const qsizetype tail =
      std::mismatch(old.rbegin(), old.rend() - head, text.rbegin(), text.rend() - head).first - old.rbegin();
  const int line = textCursor().blockNumber() + 1;
  QTextCursor cursor(document());
  cursor.setPosition(static_cast<int>(head));
  cursor.setPosition(static_cast<int>(old.size() - tail), QTextCursor::KeepAnchor);
  const bool holds_cursor = textCursor().position() > head && textCursor().position() < cursor.position();
  cursor.beginEditBlock();
  cursor.insertText(text.mid(head, text.size() - tail - head));
  cursor.endEditBlock();
  if (holds_cursor) go_to(static_cast<std::size_t>(line));
  if (marked.empty()) return;

  const std::vector<qsizetype> after = visible_counts(*document());
  for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) block.setUserData(nullptr);
  for (const std::size_t old_line : marked) {
    const auto moved = std::ranges::upper_bound(after, old_line > 1 ? before[old_line - 2] : 0) - after.begin();
    QTextBlock block = document()->findBlockByNumber(
        static_cast<int>(after.back() == before.back() ? moved : static_cast<int>(old_line) - 1));
    if (block.isValid()) block.setUserData(new QTextBlockUserData);
  }
}

void CodeView::insert_at_top(const QString& line) {
  if (isReadOnly()) return;
  const QTextBlock first = document()->firstBlock();
  const bool goes_second = assist::must_stay_first(highlighter_->line_of(first));
  QTextCursor cursor(document());
  if (goes_second) cursor.movePosition(QTextCursor::EndOfBlock);
  const bool has_breakpoint = !goes_second && first.userData() != nullptr;
  cursor.beginEditBlock();
  cursor.insertText(goes_second ? "\n" + line : line + "\n");
  cursor.endEditBlock();
  if (has_breakpoint) {
    document()->firstBlock().setUserData(nullptr);
    cursor.block().setUserData(new QTextBlockUserData);
  }
}

void CodeView::insert_lines(const QString& lines) {
  if (isReadOnly()) return;
  QTextCursor cursor = textCursor();
  cursor.movePosition(QTextCursor::EndOfBlock);
  cursor.beginEditBlock();
  const QString line_break = line_break_at(cursor);
  const bool is_blank = cursor.block().text().trimmed().isEmpty();
  cursor.insertText((is_blank ? "" : line_break) + QString(lines).replace('\n', line_break));
  cursor.endEditBlock();
  setTextCursor(cursor);
}

void CodeView::apply(const assist::ScriptChange& change) {
  if (isReadOnly()) return;
  const std::string whole = text();
  // Each place is counted from the one after it, since a long script may have thousands.
  std::size_t offset = whole.size();
  int position = document()->characterCount() - 1;
  const auto back_to = [&](std::size_t earlier) {
    position -= units_in(std::string_view(whole).substr(0, std::exchange(offset, earlier)).substr(earlier));
    return position;
  };
  QTextCursor cursor(document());
  cursor.beginEditBlock();
  for (const auto& [span, words] : change.last_first()) {
    cursor.setPosition(back_to(span.end));
    cursor.setPosition(back_to(span.begin), QTextCursor::KeepAnchor);
    cursor.insertText(for_editor(to_qt(words)));
  }
  if (!change.at_top.empty()) insert_at_top(for_editor(to_qt(change.at_top)));
  cursor.endEditBlock();
}

QTextCursor CodeView::cursor_at(std::size_t line, std::size_t column) const {
  const QTextBlock block = document()->findBlockByNumber(std::clamp(static_cast<int>(line), 1, blockCount()) - 1);
  const QString text = block.text();
  int position = 0;
  for (; column > 1 && position < text.size(); --column) position += text[position].isHighSurrogate() ? 2 : 1;
  QTextCursor cursor(block);
  cursor.setPosition(block.position() + position);
  return cursor;
}

void CodeView::go_to(std::size_t line, std::size_t column) {
  setTextCursor(cursor_at(line, column));
  ensureCursorVisible();
}

void CodeView::select(Span span) {
  const std::string whole = text();
  QTextCursor cursor(document());
  cursor.setPosition(units_in(std::string_view(whole).substr(0, span.end)));
  cursor.setPosition(units_in(std::string_view(whole).substr(0, span.begin)), QTextCursor::KeepAnchor);
  const bool is_in_sight = viewport()->rect().contains(cursorRect(cursor));
  setTextCursor(cursor);
  if (!is_in_sight) centerCursor();
}

std::uint32_t CodeView::cursor_offset() const {
  return static_cast<std::uint32_t>(to_qt(text()).left(textCursor().position()).toUtf8().size());
}

}  // namespace sindarin::studio
