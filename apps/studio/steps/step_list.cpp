#include "studio/steps/step_list.hpp"

#include <QApplication>
#include <QHeaderView>
#include <QMouseEvent>
#include <QScrollBar>

#include "base/text/text.hpp"
#include "studio/kit/widgets.hpp"
#include "studio/steps/messages.hpp"

namespace sindarin::studio {

class StepList::Model final : public QAbstractListModel {
 public:
  Model(QObject* parent, const std::shared_ptr<const steps::Outline>& outline)
      : QAbstractListModel(parent), outline_(outline) {}

  using QAbstractListModel::beginResetModel;
  using QAbstractListModel::endResetModel;

  [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
    return parent.isValid() || !outline_ ? 0 : static_cast<int>(outline_->rows().size());
  }

  [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
    const auto row = static_cast<steps::RowIndex>(index.row());
    if (role == Qt::ToolTipRole && (*outline_)[row].kind != steps::Row::Kind::End)
      return as_tooltip(to_qt(clipped(outline_->term_of(row).code, 600)));
    if (role != Qt::DisplayRole) return {};
    QString words = QString(2 * qsizetype{(*outline_)[row].depth}, ' ') +
                    spoken(sentence_of_row(*outline_, row, outline_->term_of(row)));
    for (const Diagnostic* fault : outline_->faults_of(row)) {
      if (fault->severity != Severity::Note) words += " [" + tr_text(fault->message) + "]";
    }
    return words;
  }

 private:
  const std::shared_ptr<const steps::Outline>& outline_;
};

// A tree view, since it alone asks only for the heights of the rows in sight.
StepList::StepList() : model_(new Model(this, outline_)), painter_(new StepPainter(*viewport(), outline_, marks_)) {
  name_widget(this, "steps", msg::ui_steps);
  setModel(model_);
  setItemDelegate(painter_);
  setHeaderHidden(true);
  setRootIsDecorated(false);
  setItemsExpandable(false);
  setIndentation(0);
  setFrameShape(QFrame::NoFrame);
  setSelectionMode(ContiguousSelection);
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);  // Its coming and going would change the rows' heights.
  setVerticalScrollMode(ScrollPerItem);
  viewport()->setAttribute(Qt::WA_Hover);
  localise(this, [this] { lay_out_afresh(); });
  scroll_timer_.setInterval(60);
  connect(&scroll_timer_, &QTimer::timeout, this, [this] {
    constexpr int edge = 24;
    const QPoint pointer = viewport()->mapFromGlobal(QCursor::pos());
    const int by = (pointer.y() > viewport()->height() - edge ? 1 : 0) - (pointer.y() < edge ? 1 : 0);
    verticalScrollBar()->setValue(verticalScrollBar()->value() + by);
    follow_drag(pointer);
  });
}

QRect StepList::visualRect(const QModelIndex& index) const {
  const int below_top = index.row() - verticalScrollBar()->value();
  const bool is_near = below_top >= -1 && below_top <= viewport()->height() / fontMetrics().height();
  return is_near ? QTreeView::visualRect(index) : QRect();
}

void StepList::lay_out_afresh() {
  painter_->forget();
  scheduleDelayedItemsLayout();
}

void StepList::present(std::shared_ptr<const steps::Outline> outline) {
  const bool has_same_text = outline_ && outline_->source().text == outline->source().text &&
                             outline_->rows().size() == outline->rows().size();
  if (has_same_text) {
    outline_ = std::move(outline);
    lay_out_afresh();
    return;
  }
  end_drag();
  const int scroll = verticalScrollBar()->value();
  const steps::RowIndex row = std::min(current_row(), outline->rows().size() - 1);
  is_presenting_ = true;
  model_->beginResetModel();
  outline_ = std::move(outline);
  painter_->forget();
  model_->endResetModel();
  executeDelayedItemsLayout();
  verticalScrollBar()->setValue(scroll);
  setAutoScroll(false);
  setCurrentIndex(model_->index(static_cast<int>(row)));
  setAutoScroll(true);
  is_presenting_ = false;
}

void StepList::set_marks(StepMarks marks) {
  if (marks.is_locked != marks_.is_locked) lay_out_afresh();
  marks_ = std::move(marks);
  if (marks_.is_locked) end_drag();
  viewport()->update();
}

void StepList::select(steps::RowIndex first, steps::RowIndex next) {
  const auto index = [this](steps::RowIndex row) {
    return model_->index(static_cast<int>(std::min(row, outline_->rows().size() - 1)));
  };
  selectionModel()->setCurrentIndex(index(first), QItemSelectionModel::NoUpdate);
  selectionModel()->select(QItemSelection(index(first), index(next - 1)), QItemSelectionModel::ClearAndSelect);
  scrollTo(index(first));
}

void StepList::scroll_to_first_action() {
  constexpr steps::RowIndex most_before_it = 6;
  const auto first = std::ranges::find_if(outline_->rows(), [](const steps::Row& row) {
    return row.statement != nullptr && tree::as<tree::Declaration>(*row.statement) == nullptr;
  });
  const auto row = static_cast<steps::RowIndex>(first - outline_->rows().begin());
  if (first == outline_->rows().end() || row <= most_before_it) return;
  select(row, row + 1);
  scrollTo(model_->index(static_cast<int>(row) - 1), PositionAtTop);
}

std::optional<steps::Run> StepList::selected_run() const {
  const QItemSelection ranges = selectionModel()->selection();
  if (ranges.isEmpty() || !outline_) return std::nullopt;
  auto first = static_cast<steps::RowIndex>(ranges.front().top());
  steps::RowIndex last = first;
  for (const QItemSelectionRange& range : ranges) {
    first = std::min(first, static_cast<steps::RowIndex>(range.top()));
    last = std::max(last, static_cast<steps::RowIndex>(range.bottom()));
  }
  if (first == last && (*outline_)[first].kind == steps::Row::Kind::End && !(*outline_)[first].is_off)
    return std::nullopt;
  return steps::run_round(*outline_, first, std::min(last, outline_->rows().size() - 2));
}

void StepList::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) {
  QTreeView::selectionChanged(selected, deselected);
  if (!is_presenting_) on_selection();
}

void StepList::mousePressEvent(QMouseEvent* event) {
  const QModelIndex index = indexAt(event->pos());
  const bool is_plain = event->button() == Qt::LeftButton && event->modifiers() == Qt::NoModifier && index.isValid();
  if (is_plain && !marks_.is_locked) drag_ = Drag{.from = event->pos()};
  // Several rows stay selected, in case they are about to be dragged.
  if (!drag_ || !selectionModel()->isSelected(index)) QTreeView::mousePressEvent(event);
}

void StepList::follow_drag(QPoint pointer) {
  if (!drag_ || !drag_->run) return;
  const QModelIndex index = indexAt({1, std::clamp(pointer.y(), 0, viewport()->height() - 1)});
  const steps::RowIndex last = outline_->rows().size() - 1;
  steps::RowIndex place = index.isValid() ? static_cast<steps::RowIndex>(index.row()) : last;
  // On an end it goes inside that block, whichever half it is on.
  const bool is_end = (*outline_)[place].kind == steps::Row::Kind::End;
  if (!is_end && pointer.y() > visualRect(index).center().y()) ++place;
  drag_->place = steps::can_move(*outline_, *drag_->run, place) ? std::optional(place) : std::nullopt;
  viewport()->setCursor(drag_->place ? Qt::ClosedHandCursor : Qt::ForbiddenCursor);
  viewport()->update();
}

void StepList::mouseMoveEvent(QMouseEvent* event) {
  if (!drag_) {
    if (event->buttons() == Qt::NoButton) QTreeView::mouseMoveEvent(event);
    return;
  }
  if (!drag_->run && (event->pos() - drag_->from).manhattanLength() >= QApplication::startDragDistance()) {
    drag_->run = selected_run();
    scroll_timer_.start();
  }
  follow_drag(event->pos());
}

void StepList::end_drag() {
  drag_.reset();
  scroll_timer_.stop();
  viewport()->unsetCursor();
  viewport()->update();
}

void StepList::mouseReleaseEvent(QMouseEvent* event) {
  const std::optional<Drag> drag = drag_;
  end_drag();
  const QModelIndex index = indexAt(event->pos());
  if (!drag) {
    QTreeView::mouseReleaseEvent(event);
  } else if (drag->run && drag->place) {
    on_drop(*drag->run, *drag->place);
  } else if (!drag->run && index.isValid() && index == indexAt(drag->from)) {
    const auto row = static_cast<steps::RowIndex>(index.row());
    select(row, row + 1);
    if (painter_->mend_button_of(row).contains(event->pos() - visualRect(index).topLeft())) {
      on_mend(row);
    } else if ((*outline_)[row].kind == steps::Row::Kind::End && !(*outline_)[row].is_off) {
      on_open(row);
    }
  }
}

void StepList::mouseDoubleClickEvent(QMouseEvent* event) {
  const QModelIndex index = indexAt(event->pos());
  if (event->button() != Qt::LeftButton || !index.isValid()) return;
  const auto row = static_cast<steps::RowIndex>(index.row());
  if ((*outline_)[row].kind != steps::Row::Kind::End) on_open(row);
}

void StepList::keyPressEvent(QKeyEvent* event) {
  if (event->key() == Qt::Key_Escape && drag_) {
    end_drag();
  } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
    on_open(current_row());
  } else if (event->matches(QKeySequence::Copy)) {
    event->ignore();  // The Edit menu copies steps as code.
  } else {
    QTreeView::keyPressEvent(event);
  }
}

void StepList::paintEvent(QPaintEvent* event) {
  QTreeView::paintEvent(event);
  if (!drag_ || !drag_->place) return;
  const int y = std::max(visualRect(model_->index(static_cast<int>(*drag_->place))).top(), 2);
  const int left = painter_->left_of((*outline_)[*drag_->place].depth);
  QPainter painter(viewport());
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(QPen(palette().highlight(), 3, Qt::SolidLine, Qt::RoundCap));
  painter.setBrush(palette().base());
  painter.drawLine(left + 4, y, viewport()->width() - 12, y);
  painter.drawEllipse(QPoint(left + 4, y), 4, 4);
}

void StepList::resizeEvent(QResizeEvent* event) {
  if (event->size().width() != event->oldSize().width()) lay_out_afresh();
  QTreeView::resizeEvent(event);
}

void StepList::changeEvent(QEvent* event) {
  QTreeView::changeEvent(event);
  if (event->type() == QEvent::FontChange || event->type() == QEvent::PaletteChange) lay_out_afresh();
}

}  // namespace sindarin::studio
