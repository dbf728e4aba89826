#include "studio/editor/completer.hpp"

#include <QAbstractItemView>

#include <QListView>
#include <QTextBlock>
#include <algorithm>

#include "base/text/text.hpp"
#include "studio/editor/highlighter.hpp"
#include "studio/editor/messages.hpp"
#include "studio/kit/theme.hpp"
#include "studio/kit/widgets.hpp"
#include "tooling/reference.hpp"

namespace sindarin::studio {

Completer::Completer(QPlainTextEdit* editor)
    : QCompleter(editor), editor_(editor), words_(new QStandardItemModel(this)) {
  setModel(words_);
  setWidget(editor);
  setCompletionRole(Qt::UserRole);
  setCaseSensitivity(Qt::CaseInsensitive);
  setMaxVisibleItems(8);
  name_widget(popup(), "completions", msg::ui_completions);
  popup()->setFont(code_font());
  static_cast<QListView*>(popup())->setUniformItemSizes(true);
  connect(this, qOverload<const QString&>(&QCompleter::activated), this, &Completer::accept);
  localise(this, [this] { is_stale_ = true; });
}

void Completer::set_script_names(std::set<std::string> names) {
  is_stale_ = is_stale_ || names != names_;
  names_ = std::move(names);
  // Now, in a pause of the typing, so that no keystroke pays for them.
  fill();
  popup()->winId();
}

void Completer::fill() {
  if (!std::exchange(is_stale_, false)) return;
  std::map<std::string, QStandardItem*> items;
  const auto add = [&items](std::string_view word, const QString& shown, const QString& help) {
    QStandardItem*& item = items[fold_case(word) + " " + std::string(word)];
    if (item != nullptr) return;
    item = new QStandardItem(shown);
    item->setData(to_qt(word), Qt::UserRole);
    if (!help.isEmpty()) item->setToolTip(as_tooltip(help));
  };
  for (const std::string& name : names_) add(name, to_qt(name), {});
  for (const Topic& topic : reference_topics()) {
    if (Highlighter::is_room(*editor_->document())) break;
    const QString form = to_qt(topic.form).section('\n', 0, 0);
    const bool has_aliases = topic.kind == Topic::Kind::Command;
    for (const std::string_view name : std::span(topic.names).first(has_aliases ? 1 : topic.names.size())) {
      const bool is_only_a_topic =
          topic.kind == Topic::Kind::Other && topic.example.find(name) == std::string_view::npos;
      if (!is_only_a_topic) add(name, form.startsWith(to_qt(name)) ? form : to_qt(name), tr_text(topic.text));
    }
  }
  QList<QStandardItem*> column;
  for (const auto& [order, item] : items) column.push_back(item);
  words_->clear();
  words_->appendColumn(column);
}

QTextCursor Completer::word_so_far() const {
  QTextCursor cursor = editor_->textCursor();
  const QString line = cursor.block().text();
  int start = cursor.positionInBlock();
  while (start > 0 && (line[start - 1].isLetterOrNumber() || line[start - 1] == '_')) --start;
  cursor.clearSelection();
  cursor.setPosition(cursor.block().position() + start, QTextCursor::KeepAnchor);
  return cursor;
}

void Completer::accept(const QString& word) {
  popup()->hide();
  if (editor_->isReadOnly()) return;
  QTextCursor cursor = word_so_far();
  cursor.insertText(word);
  editor_->setTextCursor(cursor);
}

// Enter takes a word only if one was chosen, so that typing a whole line never needs a look at the list.
bool Completer::takes(const QKeyEvent& event) {
  if (!popup()->isVisible()) return false;
  const QModelIndex chosen = popup()->currentIndex();
  const bool is_enter = event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
  if (event.key() == Qt::Key_Tab || (is_enter && chosen.isValid())) {
    accept((chosen.isValid() ? chosen : completionModel()->index(0, 0)).data(Qt::UserRole).toString());
    return true;
  }
  if (is_enter || event.key() == Qt::Key_Escape) popup()->hide();
  return event.key() == Qt::Key_Escape;
}

void Completer::update(bool is_asked_for) {
  const QTextCursor word = word_so_far();
  const QString start = word.selectedText();
  const QString before = word.block().text().left(word.positionInBlock());
  const bool is_code =
      !before.endsWith('\'') && !Highlighter::is_prose(word.block(), editor_->textCursor().positionInBlock());
  if (is_asked_for || (start.size() >= 2 && is_code)) {
    fill();
    setCompletionPrefix(start);
    const bool is_complete = completionCount() == 1 && currentCompletion() == start;
    if (completionCount() > 0 && !is_complete) {
      QRect place = editor_->cursorRect(word).translated(editor_->viewport()->pos());
      qsizetype longest = 0;
      for (int row = 0; row < std::min(completionCount(), 50); ++row)
        longest = std::max(longest, completionModel()->index(row, 0).data().toString().size());
      place.setWidth(popup()->fontMetrics().averageCharWidth() *
                     static_cast<int>(std::min<qsizetype>(longest, 80) + 6));
      complete(place);
      popup()->setCurrentIndex({});
      return;
    }
  }
  popup()->hide();
}

}  // namespace sindarin::studio
