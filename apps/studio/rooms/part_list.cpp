#include "studio/rooms/part_list.hpp"

#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

#include "studio/kit/widgets.hpp"
#include "studio/rooms/forms/box_looks.hpp"
#include "studio/rooms/messages.hpp"
#include "studio/rooms/part_words.hpp"

namespace sindarin::studio {
namespace {

// A part's summary, which is in a hidden column, comes right after its title. Two columns would waste a narrow list.
class PartPainter final : public QStyledItemDelegate {
 public:
  using QStyledItemDelegate::QStyledItemDelegate;

  void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
    QStyledItemDelegate::paint(painter, option, index);
    const QRect rest = option.rect.adjusted(sizeHint(option, index).width() - 6, 0, -2, 0);
    const bool is_selected = option.state.testFlag(QStyle::State_Selected);
    painter->save();
    painter->setPen(is_selected ? option.palette.highlightedText().color() : ink(Hue::Blue));
    painter->drawText(
        rest, Qt::AlignVCenter,
        option.fontMetrics.elidedText(index.siblingAtColumn(1).data().toString(), Qt::ElideRight, rest.width()));
    painter->restore();
  }
};

QTreeWidgetItem* make_part_row(const QIcon& icon, const QString& title, const QString& summary,
                               const QString& in_full) {
  auto* row = new QTreeWidgetItem({title, summary});
  row->setIcon(0, icon);
  row->setToolTip(0, as_tooltip((in_full + '\n' + summary).trimmed()));
  row->setData(0, Qt::AccessibleTextRole, QString(in_full + ' ' + summary));
  return row;
}

QTreeWidgetItem* make_box_row(const wired::Room& room, const wired::Call& box) {
  const wired::BoxType* const type = wired::find_box(box.name);
  if (type == nullptr) return make_part_row(icon_of(Icon::Error), to_qt(box.name), {}, to_qt(box.name));
  return make_part_row(room.errors.may_have_one_in(box.span) ? icon_of(Icon::Error) : icon_of_box(type->kind),
                       tr_text(type->label()), summary_of(room, box, *type), tr_text(title_of(*type)));
}

}  // namespace

Icon icon_of_kind(wired::Item::Kind kind) {
  return std::array{Icon::Floor, Icon::Variable, Icon::Furni, Icon::Stack}.at(static_cast<std::size_t>(kind));
}

PartList::PartList() {
  name_widget(this, "room_parts", msg::ui_room_parts);
  setColumnCount(2);
  setColumnHidden(1, true);
  setHeaderHidden(true);
  setIndentation(14);
  setUniformRowHeights(true);
  setExpandsOnDoubleClick(false);
  setItemDelegate(new PartPainter(this));
}

void PartList::show_room(std::shared_ptr<const wired::Room> room, std::size_t cursor_line) {
  const QSignalBlocker quiet(this);
  const int scrolled = room_ && room_->source.name() == room->source.name() ? verticalScrollBar()->value() : 0;
  room_ = std::move(room);
  QTreeWidgetItem* current = nullptr;
  QList<QTreeWidgetItem*> rows;
  for (const wired::Item& item : room_->items) {
    QTreeWidgetItem* const row = rows.emplace_back(
        make_part_row(icon_of(icon_of_kind(item.kind)), title_of(item), summary_of(*room_, item), title_of(item)));
    if (room_->source.line_of(item.span) <= cursor_line) current = row;
    for (const wired::Call& box : item.boxes) {
      row->addChild(make_box_row(*room_, box));
      if (room_->source.line_of(box.span) == cursor_line) current = row->child(row->childCount() - 1);
    }
  }
  clear();
  addTopLevelItems(rows);
  expandAll();
  verticalScrollBar()->setValue(scrolled);
  setCurrentItem(current);
  if (current != nullptr) scrollToItem(current);
}

// It grows and shrinks as forms come and go.
void PartList::resizeEvent(QResizeEvent* event) {
  QTreeWidget::resizeEvent(event);
  if (currentItem() != nullptr) scrollToItem(currentItem());
}

PartList::Part PartList::selected() const {
  const QModelIndex row = currentIndex();
  if (!row.isValid()) return {};
  const bool is_box = row.parent().isValid();
  const wired::Item& item = room_->items.at(static_cast<std::size_t>((is_box ? row.parent() : row).row()));
  return {.item = &item, .box = is_box ? &item.boxes.at(static_cast<std::size_t>(row.row())) : nullptr};
}

void PartList::select(const wired::Item& item) {
  setCurrentItem(topLevelItem(static_cast<int>(&item - room_->items.data())));
}

}  // namespace sindarin::studio
