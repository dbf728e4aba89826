#include "studio/editor/completer.hpp"

#include <QListView>
#include <QTextBlock>
#include <algorithm>

#include "studio/editor/code_view.hpp"
#include "studio/editor/messages.hpp"
#include "studio/kit/theme.hpp"
#include "studio/kit/widgets.hpp"
#include "tooling/assist/completion.hpp"

namespace sindarin::studio {

// A row's texts are made only when it is looked at, since a long script has thousands of names.
class Completer::Rows final : public QAbstractListModel {
 public:
  using QAbstractListModel::QAbstractListModel;

  void show(std::vector<assist::Completion> rows) {
    beginResetModel();
    rows_ = std::move(rows);
    endResetModel();
  }

  [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
  }

  [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
    if (!index.isValid()) return {};
    const assist::Completion& row = rows_.at(static_cast<std::size_t>(index.row()));
    if (role == Qt::DisplayRole) return to_qt(row.label);
    if (role == Qt::UserRole) return to_qt(row.word);
    if (role != Qt::ToolTipRole || (row.help == nullptr && row.declaration.empty())) return {};
    return as_tooltip(row.help != nullptr ? tr_text(*row.help) : to_qt(row.declaration));
  }

 private:
  std::vector<assist::Completion> rows_;
};

Completer::Completer(CodeView* editor) : QCompleter(editor), editor_(editor), rows_(new Rows(this)) {
  setModel(rows_);
  setWidget(editor);
  setCompletionRole(Qt::UserRole);
  setMaxVisibleItems(8);
  name_widget(popup(), "completions", msg::ui_completions);
  popup()->setFont(code_font());
  static_cast<QListView*>(popup())->setUniformItemSizes(true);
  connect(this, qOverload<const QString&>(&QCompleter::activated), this, &Completer::accept);
}

QTextCursor Completer::word_so_far() const {
  QTextCursor word = editor_->textCursor();
  const assist::Cursor cursor = editor_->locate(word);
  const QString before = to_qt(cursor.line.text.substr(0, assist::word_at(cursor.line, cursor.column).begin));
  word.clearSelection();
  word.setPosition(word.block().position() + static_cast<int>(before.size()), QTextCursor::KeepAnchor);
  return word;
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
  std::vector<assist::Completion> rows =
      assist::completions_at(*editor_->checked(), editor_->locate(editor_->textCursor()), is_asked_for);
  if (rows.empty()) {
    popup()->hide();
    return;
  }
  qsizetype longest = 0;
  for (const assist::Completion& row : std::span(rows).first(std::min<std::size_t>(rows.size(), 50)))
    longest = std::max(longest, to_qt(row.label).size());
  rows_->show(std::move(rows));
  QRect place = editor_->cursorRect(word_so_far()).translated(editor_->viewport()->pos());
  place.setWidth(popup()->fontMetrics().averageCharWidth() * static_cast<int>(std::min<qsizetype>(longest, 80) + 6));
  complete(place);
  popup()->setCurrentIndex({});
}

}  // namespace sindarin::studio
