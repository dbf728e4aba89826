#include "studio/editor/code_view.hpp"

#include <QAbstractItemView>
#include <QHelpEvent>
#include <QMenu>
#include <QPainter>
#include <QTextBlock>
#include <QToolTip>
#include <algorithm>
#include <ranges>

#include "base/text/text.hpp"
#include "studio/editor/completer.hpp"
#include "studio/editor/gutter.hpp"
#include "studio/editor/highlighter.hpp"
#include "studio/editor/indentation.hpp"
#include "studio/editor/line_pictures.hpp"
#include "studio/editor/messages.hpp"
#include "studio/kit/theme.hpp"
#include "studio/kit/widgets.hpp"
#include "tooling/assist/hover.hpp"

namespace sindarin::studio {
namespace {

std::size_t byte_column_of(const QTextCursor& cursor) {
  return static_cast<std::size_t>(cursor.block().text().left(cursor.positionInBlock()).toUtf8().size());
}

Hue hue_of(Severity severity) {
  return std::array{Hue::Red, Hue::Amber, Hue::Blue}.at(static_cast<std::size_t>(severity));
}

}  // namespace

CodeView::CodeView()
    : gutter_(new Gutter(this)),
      highlighter_(new Highlighter(document())),
      completer_(new Completer(this)),
      pictures_(new LinePictures(this)) {
  name_widget(this, "editor", msg::ui_script);
  setFont(code_font());
  setFrameShape(QFrame::NoFrame);
  setLineWrapMode(NoWrap);
  connect(this, &QPlainTextEdit::blockCountChanged, this, &CodeView::place_gutter);
  connect(this, &QPlainTextEdit::updateRequest, gutter_, [this] { gutter_->update(); });
  connect(this, &QPlainTextEdit::cursorPositionChanged, this, &CodeView::follow_cursor);
  connect(this, &QPlainTextEdit::blockCountChanged, this, &CodeView::follow_cursor);
  connect(document(), &QTextDocument::contentsChange, this,
          [this](int position, int removed, int added) { edits_.push_back({position, removed, added}); });
}

assist::Cursor CodeView::locate(const QTextCursor& cursor) const {
  int then = cursor.position();
  for (const auto& [position, removed, added] : std::views::reverse(edits_)) {
    then = then >= position + added ? then - added + removed : std::min(then, position + removed);
  }
  return {.line = highlighter_->line_of(cursor.block()),
          .column = byte_column_of(cursor),
          .checked_offset = checked_->offset_of(static_cast<std::uint32_t>(std::max(then, 0)))};
}

std::string CodeView::word_at_cursor() const {
  const assist::Cursor cursor = locate(textCursor());
  const auto [begin, end] = assist::word_at(cursor.line, cursor.column);
  return cursor.line.text.substr(begin, end - begin);
}

QString CodeView::line_break_at(const QTextCursor& cursor) const {
  return "\n" + to_qt(assist::indent_after(highlighter_->line_of(cursor.block()), byte_column_of(cursor)));
}

void CodeView::set_dialect(assist::Dialect dialect) {
  highlighter_->set_dialect(dialect);
}

void CodeView::set_locked(bool is_locked) {
  setReadOnly(is_locked);
  viewport()->update();
  completer_->popup()->hide();  // It holds the keyboard.
  if (is_locked) setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
}

void CodeView::show_check(std::shared_ptr<const assist::CheckedText> checked, const std::string& file) {
  checked_ = std::move(checked);
  edits_.clear();
  has_been_checked_ = true;
  viewport()->update();  // Only now may the folder of its pictures be known.
  // Now, in a pause of the typing, so that no keystroke pays for the list's window.
  completer_->popup()->winId();
  faults_.clear();
  for (const Diagnostic& fault : checked_->diagnostics()) {
    const Place& place = fault.place;
    if (place.line == 0 || place.file != file) continue;
    QTextCursor range = cursor_at(place.line, place.column);
    range.setPosition(
        cursor_at(place.line, place.column + std::max<std::size_t>(count_characters(place.marked), 1)).position(),
        QTextCursor::KeepAnchor);
    if (!range.hasSelection()) range.movePosition(QTextCursor::PreviousWord, QTextCursor::KeepAnchor);
    faults_.push_back({.range = range, .diagnostic = fault});
  }
  underline_faults();
}

void CodeView::show_halt(std::size_t line) {
  if (std::exchange(halt_line_, line) != line) redraw();
  on_progress();
}

void CodeView::show_running(std::set<std::size_t> lines) {
  if (running_lines_ != lines) redraw();
  running_lines_ = std::move(lines);
  on_progress();
}

// Not as extra selections, which cover the background of a colour's swatch and leave its text unreadable.
void CodeView::paint_marked_lines() {
  QPainter painter(viewport());
  const auto mark = [&](std::size_t line, const QColor& color) {
    const QTextBlock block = cursor_at(line, 1).block();
    // To place a line, Qt goes through all those between it and the first in sight.
    const int row = block.blockNumber() - firstVisibleBlock().blockNumber();
    if (row < 0 || row > (viewport()->height() / fontMetrics().height()) + 1) return;
    const qreal top = blockBoundingGeometry(block).translated(contentOffset()).top();
    painter.fillRect(QRectF(0, top, viewport()->width(), block.layout()->boundingRect().height()), color);
  };
  mark(cursor_line_, palette().alternateBase().color());
  for (const std::size_t line : running_lines_) mark(line, tint(Hue::Green));
  if (halt_line_ != 0) mark(halt_line_, tint(Hue::Amber));
}

void CodeView::redraw() {
  viewport()->update();
  gutter_->update();
}

void CodeView::follow_cursor() {
  const auto line = static_cast<std::size_t>(textCursor().blockNumber()) + 1;
  if (std::exchange(cursor_line_, line) != line) redraw();
}

void CodeView::underline_faults() {
  QList<QTextEdit::ExtraSelection> marks;
  for (const Fault& fault : faults_) {
    QTextCharFormat& format = marks.emplace_back(QTextEdit::ExtraSelection{.cursor = fault.range}).format;
    format.setUnderlineStyle(fault.diagnostic.severity == Severity::Note ? QTextCharFormat::DotLine
                                                                         : QTextCharFormat::WaveUnderline);
    format.setUnderlineColor(ink(hue_of(fault.diagnostic.severity)));
  }
  setExtraSelections(marks);
}

// A breakpoint on any other line would never be reached.
QTextBlock CodeView::next_statement_from(QTextBlock block) const {
  while (block.next().isValid() && !assist::read_line(highlighter_->line_of(block)).has_statement) block = block.next();
  return block;
}

void CodeView::toggle_breakpoint(QTextBlock block) {
  if (block.userData() == nullptr) block = next_statement_from(block);
  block.setUserData(block.userData() == nullptr ? new QTextBlockUserData : nullptr);
  gutter_->update();
  on_breakpoints_changed();
}

std::set<std::size_t> CodeView::breakpoints() {
  std::set<std::size_t> lines;
  for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
    if (block.userData() == nullptr) continue;
    block.setUserData(nullptr);
    block = next_statement_from(block);
    block.setUserData(new QTextBlockUserData);
    lines.insert(static_cast<std::size_t>(block.blockNumber()) + 1);
  }
  return lines;
}

// True if the key has been dealt with.
bool CodeView::edit_for(const QKeyEvent& event) {
  if (event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter) {
    QTextCursor cursor = textCursor();
    cursor.insertText(line_break_at(cursor));
    setTextCursor(cursor);
  } else if (event.key() == Qt::Key_Backtab || (event.key() == Qt::Key_Tab && textCursor().hasSelection())) {
    shift_lines(textCursor(), event.key() == Qt::Key_Tab);
  } else if (event.key() == Qt::Key_Tab) {
    insertPlainText(to_qt(assist::one_indent));
  } else if (event.key() == Qt::Key_Space && event.modifiers() == Qt::ControlModifier) {
    completer_->update(true);
  } else {
    if (!textCursor().hasSelection() &&
        assist::takes_indent_back(highlighter_->line_of(textCursor().block()), event.text().toStdString()))
      shift_lines(textCursor(), false);
    return false;
  }
  return true;
}

void CodeView::keyPressEvent(QKeyEvent* event) {
  if (!isReadOnly() && (completer_->takes(*event) || edit_for(*event))) return;
  QPlainTextEdit::keyPressEvent(event);
  const bool has_typed = !event->text().isEmpty() && event->text().front().isPrint();
  if (!isReadOnly() && (has_typed || completer_->popup()->isVisible())) completer_->update(false);
}

void CodeView::mouseReleaseEvent(QMouseEvent* event) {
  QPlainTextEdit::mouseReleaseEvent(event);
  if (event->button() == Qt::LeftButton && event->modifiers() == Qt::ControlModifier && !textCursor().hasSelection())
    on_ctrl_click();
}

void CodeView::contextMenuEvent(QContextMenuEvent* event) {
  const QTextCursor clicked = cursorForPosition(event->pos());
  const bool is_in_selection =
      clicked.position() >= textCursor().selectionStart() && clicked.position() <= textCursor().selectionEnd();
  if (event->reason() == QContextMenuEvent::Mouse && !is_in_selection) setTextCursor(clicked);
  QMenu* const menu = createStandardContextMenu();
  menu->setAttribute(Qt::WA_DeleteOnClose);
  menu->insertActions(menu->insertSeparator(menu->actions().value(0)), actions());
  menu->popup(event->globalPos());
}

void CodeView::place_gutter() {
  const int width = gutter_->sizeHint().width();
  setViewportMargins(width, 0, 0, 0);
  gutter_->setGeometry(contentsRect().x(), contentsRect().y(), width, contentsRect().height());
}

void CodeView::paintEvent(QPaintEvent* event) {
  paint_marked_lines();
  QPlainTextEdit::paintEvent(event);
  pictures_->paint();
}

void CodeView::resizeEvent(QResizeEvent* event) {
  QPlainTextEdit::resizeEvent(event);
  place_gutter();
}

void CodeView::changeEvent(QEvent* event) {
  QPlainTextEdit::changeEvent(event);
  if (event->type() == QEvent::FontChange) {
    setTabStopDistance(4 * fontMetrics().horizontalAdvance(' '));
    place_gutter();
  } else if (event->type() == QEvent::PaletteChange) {
    highlighter_->rehighlight();
    underline_faults();
  }
}

QString CodeView::tooltip_at(const QTextCursor& cursor) const {
  for (const auto& [range, fault] : faults_) {
    if (cursor.position() >= range.selectionStart() && cursor.position() <= range.selectionEnd())
      return tr_text(Failure(fault.message, fault.hint));
  }
  const auto [declaration, topic] = assist::meaning_at(*checked_, locate(cursor));
  return topic ? to_qt(topic->form) + "\n\n" + tr_text(topic->text) : to_qt(declaration);
}

bool CodeView::viewportEvent(QEvent* event) {
  if (event->type() != QEvent::ToolTip) return QPlainTextEdit::viewportEvent(event);
  const auto* hover = static_cast<QHelpEvent*>(event);
  QString markup = pictures_->tooltip_at(hover->pos());
  const QString text = tooltip_at(cursorForPosition(hover->pos()));
  if (markup.isEmpty() && !text.isEmpty()) markup = as_tooltip(text);
  QToolTip::showText(hover->globalPos(), markup, this);
  return true;
}

}  // namespace sindarin::studio
