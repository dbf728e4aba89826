#pragma once

#include <QTimer>
#include <QTreeView>

#include "studio/steps/step_painter.hpp"
#include "tooling/steps/edits.hpp"

namespace sindarin::studio {

// The rows of an outline, and what the mouse does with them. It changes nothing itself.
class StepList final : public QTreeView {
 public:
  StepList();

  // It keeps its scroll and its selection, as far as they still exist.
  void present(std::shared_ptr<const steps::Outline> outline);
  void set_marks(StepMarks marks);
  // If nothing but declarations and notes would be in sight otherwise.
  void scroll_to_first_action();
  void select(steps::RowIndex first, steps::RowIndex next);

  [[nodiscard]] steps::RowIndex current_row() const {
    return static_cast<steps::RowIndex>(std::max(currentIndex().row(), 0));
  }
  // Nothing if an end is all that is selected.
  [[nodiscard]] std::optional<steps::Run> selected_run() const;
  // Empty for a row that is far out of sight, whose place could only be found by laying out all those between.
  [[nodiscard]] QRect visualRect(const QModelIndex& index) const override;
  [[nodiscard]] const StepPainter& painter() const { return *painter_; }

  std::function<void()> on_selection = [] {};
  std::function<void(steps::RowIndex)> on_open = [](steps::RowIndex) {};  // Also of an end, to add a step there.
  std::function<void(steps::RowIndex)> on_mend = [](steps::RowIndex) {};
  std::function<void(steps::Run, steps::RowIndex)> on_drop = [](steps::Run, steps::RowIndex) {};

 private:
  class Model;
  struct Drag {
    QPoint from;
    std::optional<steps::Run> run;  // Once the pointer has gone far enough.
    std::optional<steps::RowIndex> place;
  };

  void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;
  [[nodiscard]] QRegion visualRegionForSelection(const QItemSelection& /*selection*/) const override {
    return viewport()->rect();
  }
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void mouseDoubleClickEvent(QMouseEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  void paintEvent(QPaintEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;
  void changeEvent(QEvent* event) override;
  // Typing would go through the words of every row.
  void keyboardSearch(const QString& /*search*/) override {}

  void lay_out_afresh();
  void follow_drag(QPoint pointer);
  void end_drag();

  std::shared_ptr<const steps::Outline> outline_;
  StepMarks marks_;
  Model* model_;
  StepPainter* painter_;
  std::optional<Drag> drag_;
  QTimer scroll_timer_;
  bool is_presenting_ = false;
};

}  // namespace sindarin::studio
