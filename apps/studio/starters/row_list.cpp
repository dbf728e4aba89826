#include "studio/starters/row_list.hpp"

#include "studio/kit/widgets.hpp"
#include "studio/starters/messages.hpp"

namespace sindarin::studio {

RowList::RowList(Phrase<0> add_caption, std::function<QWidget*(int)> make_row)
    : make_row_(std::move(make_row)),
      column_(new QVBoxLayout(this)),
      add_(make_button(
          "add_row", add_caption,
          [this] {
            add();
            rows_.back()->setFocus();
          },
          Icon::Add)) {
  column_->setContentsMargins(0, 0, 0, 6);
  add();
  column_->addWidget(add_, 0, Qt::AlignLeft);
}

void RowList::add() {
  QWidget* const row = make_row_(made_++);
  auto* line = new QWidget;
  auto* parts = new QHBoxLayout(line);
  parts->setContentsMargins({});
  parts->addWidget(row, 1);
  parts->addWidget(make_icon_button("remove", msg::ui_remove_row, Icon::Delete, [this, row] { remove(row); }), 0,
                   Qt::AlignTop);
  column_->insertWidget(rows_.isEmpty() ? 0 : column_->indexOf(add_), line);
  // Tab would otherwise come to it last of all.
  QWidget* before = rows_.isEmpty() ? nullptr : rows_.back()->parentWidget()->findChild<QWidget*>("remove");
  for (QWidget* part : line->findChildren<QWidget*>()) {
    if (before != nullptr && (part->focusPolicy() & Qt::TabFocus) != 0 &&
        part->parentWidget()->focusPolicy() == Qt::NoFocus)
      setTabOrder(std::exchange(before, part), part);
  }
  rows_.push_back(row);
  renumber();
  line->show();
}

void RowList::remove(QWidget* row) {
  add_->setFocus();
  rows_.removeOne(row);
  row->parentWidget()->setObjectName("");
  row->parentWidget()->hide();
  row->parentWidget()->deleteLater();
  renumber();
}

void RowList::renumber() {
  for (int number = 1; const QWidget* row : rows_) {
    row->parentWidget()->setObjectName(QString("row_%1").arg(number++));
    row->parentWidget()->findChild<QWidget*>("remove")->setEnabled(rows_.size() > 1);
  }
}

}  // namespace sindarin::studio
