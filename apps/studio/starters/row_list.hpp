#pragma once

#include <QBoxLayout>
#include <QPushButton>
#include <functional>

#include "base/message.hpp"

namespace sindarin::studio {

// Rows of one kind, "row_1" and so on, each with a button "remove", and the button "add_row" below them. There is
// always one at least.
class RowList final : public QWidget {
 public:
  // `make_row` is told how many rows there have been before. What it makes gets the focus through its proxy.
  RowList(Phrase<0> add_caption, std::function<QWidget*(int)> make_row);

  // What `make_row` made, in order.
  [[nodiscard]] const QList<QWidget*>& rows() const { return rows_; }

 private:
  void add();
  void remove(QWidget* row);
  void renumber();

  std::function<QWidget*(int)> make_row_;
  QVBoxLayout* column_;
  QPushButton* add_;
  QList<QWidget*> rows_;
  int made_ = 0;
};

}  // namespace sindarin::studio
