#include "studio/output/console.hpp"

#include <QFileInfo>
#include <QScrollBar>
#include <QTextBlock>

#include "studio/kit/theme.hpp"
#include "studio/kit/widgets.hpp"
#include "studio/output/messages.hpp"
#include "studio/output/place_list.hpp"

namespace sindarin::studio {
namespace {

constexpr int lines_kept = 2000;
constexpr qsizetype longest_line = 2000;
constexpr int place_property = QTextFormat::UserProperty;
constexpr int hue_property = QTextFormat::UserProperty + 1;

QTextCharFormat in_hue(Hue hue) {
  QTextCharFormat format;
  format.setForeground(ink(hue));
  format.setProperty(hue_property, static_cast<int>(hue));
  return format;
}

QString signed_by(const QString& signature, const QString& text) {
  return signature.isEmpty() ? text : '[' + signature + "] " + text;
}

QVariant link_at(QTextCursor cursor) {
  cursor.movePosition(QTextCursor::EndOfBlock);
  return cursor.block().text().isEmpty() ? QVariant() : cursor.charFormat().property(place_property);
}

}  // namespace

Console::Console(PlaceHandler go_to) : go_to_(std::move(go_to)) {
  name_widget(this, "console", msg::ui_console);
  setReadOnly(true);
  setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
  setFrameShape(QFrame::NoFrame);
  setFont(code_font());
  setMaximumBlockCount(lines_kept + 1);
  setMouseTracking(true);
  localise(this, [this] { setPlaceholderText(tr_text(msg::ui_console_is_empty())); });
  flush_timer_.setSingleShot(true);
  flush_timer_.setInterval(60);
  connect(&flush_timer_, &QTimer::timeout, this, &Console::flush);
}

Console::Console() : Console(PlaceHandler()) {
  setFont(QFont());
}

void Console::print(const QString& text, const QString& signature) {
  for (const QString& line : text.chopped(1).split('\n'))
    waiting_.push_back(signed_by(signature, line.size() > longest_line ? line.left(longest_line) + "…" : line));
  while (waiting_.size() > lines_kept) waiting_.pop_front();
  if (!flush_timer_.isActive()) flush_timer_.start();
}

void Console::flush() {
  if (waiting_.empty()) return;
  if (waiting_.size() == lines_kept) clear();  // Far quicker than dropping the old lines one by one.
  QString text;
  for (const QString& line : std::exchange(waiting_, {})) text += line + '\n';
  append(text, {});
}

void Console::append(const QString& text, const QTextCharFormat& format) {
  QScrollBar* const bar = verticalScrollBar();
  const bool follows_the_end = bar->value() == bar->maximum();
  QTextCursor end(document());
  end.movePosition(QTextCursor::End);
  end.insertText(text, format);
  if (follows_the_end) bar->setValue(bar->maximum());
}

void Console::report(Diagnostic diagnostic, const QString& signature) {
  flush();
  QTextCharFormat format =
      in_hue(std::array{Hue::Red, Hue::Amber, Hue::Grey}.at(static_cast<std::size_t>(diagnostic.severity)));
  if (!go_to_) {
    report_in_words(diagnostic, format);
    return;
  }
  Place& place = diagnostic.place;
  format.setProperty(place_property, link_to(place));
  place.file = QFileInfo(to_qt(place.file)).fileName().toStdString();
  const QString text = to_qt(sindarin::render(diagnostic, language(), false));
  append(signed_by(signature, place.line == 0 ? text.section(": ", 1) : text), format);
}

void Console::report_in_words(const Diagnostic& diagnostic, const QTextCharFormat& format) {
  const QString words = tr_text(Failure(diagnostic.message, diagnostic.hint)).replace("\n\n", " ").left(longest_line);
  const QString place = PlaceList::label_of(diagnostic.place);
  append(words + (place.isEmpty() ? "" : " (" + place + ")") + '\n', format);
}

void Console::print_with_place(const QString& line, const Place& place) {
  flush();
  QTextCharFormat format;
  format.setProperty(place_property, link_to(place));
  append(line.left(longest_line) + '\n', format);
}

void Console::note(const Message& message, const QString& signature) {
  flush();
  append(signed_by(signature, tr_text(message)) + '\n', in_hue(Hue::Grey));
}

void Console::reset() {
  waiting_.clear();
  clear();
}

void Console::mouseMoveEvent(QMouseEvent* event) {
  QPlainTextEdit::mouseMoveEvent(event);
  viewport()->setCursor(leads_somewhere(link_at(cursorForPosition(event->pos()))) ? Qt::PointingHandCursor
                                                                                  : Qt::IBeamCursor);
}

void Console::mouseReleaseEvent(QMouseEvent* event) {
  QPlainTextEdit::mouseReleaseEvent(event);
  if (event->button() == Qt::LeftButton && !textCursor().hasSelection())
    follow_link(link_at(cursorForPosition(event->pos())), go_to_);
}

void Console::keyPressEvent(QKeyEvent* event) {
  if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
    follow_link(link_at(textCursor()), go_to_);
  } else {
    QPlainTextEdit::keyPressEvent(event);
  }
}

void Console::changeEvent(QEvent* event) {
  QPlainTextEdit::changeEvent(event);
  for (QTextBlock block = document()->begin(); event->type() == QEvent::PaletteChange && block.isValid();
       block = block.next()) {
    QTextCursor line(block);
    line.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
    if (line.charFormat().hasProperty(hue_property))
      line.mergeCharFormat(in_hue(static_cast<Hue>(line.charFormat().intProperty(hue_property))));
  }
}

}  // namespace sindarin::studio
