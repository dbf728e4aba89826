#include "studio/editor/find_bar.hpp"

#include <QToolButton>

#include "studio/editor/messages.hpp"
#include "studio/kit/widgets.hpp"

namespace sindarin::studio {

FindBar::FindBar(std::function<CodeView&()> current_view)
    : view_(std::move(current_view)),
      match_case_(make_named<QCheckBox>("match_case", msg::ui_match_case)),
      outcome_(make_plain_label("find_outcome")) {
  auto* grid = new QGridLayout(this);
  grid->setContentsMargins(6, 4, 6, 4);
  const auto add_line = [grid](int row, const char* id, Phrase<0> caption) {
    auto* line = make_named<QLineEdit>(id, caption);
    localise(line, [line, caption] { line->setPlaceholderText(tr_text(caption())); });
    grid->addWidget(line, row, 0);
    return line;
  };
  wanted_ = add_line(0, "find_text", msg::ui_find_what);
  replacement_ = add_line(1, "replace_text", msg::ui_replace_with);
  grid->addWidget(make_button("find_next", msg::ui_next, [this] { find_next(); }), 0, 1);
  grid->addWidget(make_button("find_previous", msg::ui_previous, [this] { find_next(true); }), 0, 2);
  grid->addWidget(match_case_, 0, 3);
  grid->addWidget(make_button("replace_one", msg::ui_replace_one, [this] { replace_one(); }), 1, 1);
  grid->addWidget(make_button("replace_all", msg::ui_replace_all, [this] { replace_all(); }), 1, 2);
  grid->addWidget(outcome_, 1, 3, 1, 2);
  auto* close = make_named<QToolButton>("close_find", msg::ui_close_search);
  close->setIcon(icon_of(Icon::Close));
  close->setAutoRaise(true);
  grid->addWidget(close, 0, 4, Qt::AlignRight);
  grid->setColumnStretch(0, 2);
  grid->setColumnStretch(4, 1);

  localise(this, [this] { match_case_->setText(tr_text(msg::ui_match_case())); });
  connect(close, &QToolButton::clicked, this, &QWidget::hide);
  connect(wanted_, &QLineEdit::textEdited, this, [this] {
    QTextCursor start = view_().textCursor();
    start.setPosition(start.selectionStart());
    view_().setTextCursor(start);
    find_next();
  });
  connect(wanted_, &QLineEdit::returnPressed, this, [this] { find_next(); });
  connect(replacement_, &QLineEdit::returnPressed, this, &FindBar::replace_one);
  hide();
}

void FindBar::open(bool to_replace) {
  const QString selected = view_().textCursor().selectedText();
  if (!selected.isEmpty() && !selected.contains(QChar::ParagraphSeparator)) wanted_->setText(selected);
  outcome_->clear();
  show();
  QLineEdit* const line = to_replace && !wanted_->text().isEmpty() ? replacement_ : wanted_;
  line->setFocus();
  line->selectAll();
}

void FindBar::keyPressEvent(QKeyEvent* event) {
  if (event->key() != Qt::Key_Escape) {
    QWidget::keyPressEvent(event);
    return;
  }
  view_().setFocus();
  hide();
}

QTextDocument::FindFlags FindBar::flags() const {
  return QTextDocument::FindFlags().setFlag(QTextDocument::FindCaseSensitively, match_case_->isChecked());
}

void FindBar::find_next(bool backwards) {
  CodeView& view = view_();
  const auto direction = flags().setFlag(QTextDocument::FindBackward, backwards);
  QTextCursor found = view.document()->find(wanted_->text(), view.textCursor(), direction);
  if (found.isNull())
    found = view.document()->find(wanted_->text(), backwards ? view.document()->characterCount() - 1 : 0, direction);
  if (!found.isNull()) view.setTextCursor(found);
  outcome_->setText(found.isNull() && !wanted_->text().isEmpty() ? tr_text(msg::ui_not_found()) : "");
}

void FindBar::replace_one() {
  const auto sensitivity = match_case_->isChecked() ? Qt::CaseSensitive : Qt::CaseInsensitive;
  QTextCursor cursor = view_().textCursor();
  if (!view_().isReadOnly() && cursor.hasSelection() &&
      cursor.selectedText().compare(wanted_->text(), sensitivity) == 0)
    cursor.insertText(replacement_->text());
  find_next();
}

void FindBar::replace_all() {
  if (view_().isReadOnly()) return;
  QTextDocument* const text = view_().document();
  QTextCursor edit(text);
  edit.beginEditBlock();
  int count = 0;
  for (QTextCursor found(text); !(found = text->find(wanted_->text(), found, flags())).isNull(); ++count)
    found.insertText(replacement_->text());
  edit.endEditBlock();
  outcome_->setText(tr_text(msg::ui_replaced(count)));
}

}  // namespace sindarin::studio
