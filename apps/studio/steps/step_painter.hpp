#pragma once

#include <QAbstractItemDelegate>

#include "studio/steps/sentence_layout.hpp"
#include "tooling/steps/outline.hpp"

namespace sindarin::studio {

// What the list shows, beside the script itself.
struct StepMarks {
  std::set<std::size_t> running_lines;
  std::set<std::size_t> breakpoints;
  std::size_t halt_line = 0;
  bool is_locked = false;
};

// Draws the rows of an outline. Only those in sight are ever put into words.
class StepPainter final : public QAbstractItemDelegate {
 public:
  StepPainter(QWidget& viewport, const std::shared_ptr<const steps::Outline>& outline, const StepMarks& marks)
      : QAbstractItemDelegate(&viewport), viewport_(viewport), outline_(outline), marks_(marks) {}

  void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
  [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

  // The outline, the marks, the language or the width have changed.
  void forget() { laid_out_.clear(); }
  [[nodiscard]] int left_of(int depth) const;
  // From the row's corner. Empty if it has none.
  [[nodiscard]] QRect mend_button_of(steps::RowIndex row) const { return layout_of(row).mend_button; }
  // Null unless its worst fault has a fix.
  [[nodiscard]] const Diagnostic* mendable_fault_of(steps::RowIndex row) const;

 private:
  struct RowLayout {
    steps::Term term;
    SentenceLayout sentence;
    std::optional<SentenceLayout> fault;
    Severity severity = Severity::Note;
    QString mend_caption;
    QRect mend_button;
    int height = 0;
  };

  [[nodiscard]] const RowLayout& layout_of(steps::RowIndex row) const;
  [[nodiscard]] RowLayout lay_out(steps::RowIndex row) const;
  [[nodiscard]] int icon_side() const;
  [[nodiscard]] int text_left(steps::RowIndex row) const;
  void paint_spines(QPainter& painter, steps::RowIndex row, int height) const;
  void paint_card(QPainter& painter, steps::RowIndex row, const QRect& card, bool is_selected, bool is_hovered) const;
  void paint_fault(QPainter& painter, const RowLayout& layout, QPoint corner) const;

  QWidget& viewport_;
  const std::shared_ptr<const steps::Outline>& outline_;
  const StepMarks& marks_;
  mutable std::map<steps::RowIndex, RowLayout> laid_out_;
};

// With its comments after it.
steps::Sentence sentence_of_row(const steps::Outline& outline, steps::RowIndex row, const steps::Term& term);

}  // namespace sindarin::studio
