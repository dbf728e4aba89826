#include "studio/rooms/part_list.hpp"

#include <QScrollBar>

#include "studio/kit/widgets.hpp"
#include "studio/rooms/item_dialog.hpp"
#include "studio/rooms/messages.hpp"

namespace sindarin::studio {
namespace {

// Its arguments, with choices as builders know them.
QString summary_of(const wired::Room& room, const wired::Call& call, const wired::BoxType* type) {
  QStringList parts;
  for (const wired::Argument& argument : call.arguments) {
    const auto operation =
        argument.name == "operation" ? find_choice(wired::all_operations(), argument.value.text) : std::nullopt;
    const bool speaks_for_itself = type != nullptr && (parts.isEmpty() || argument.name == "value");
    const QString value = operation ? tr_text(wired::all_operations()[*operation].label())
                                    : to_qt(room.source.text(argument.value.span)).simplified();
    parts.push_back(operation || speaks_for_itself ? value : to_qt(argument.name) + ": " + value);
  }
  return parts.join(" · ");
}

}  // namespace

PartList::PartList() {
  name_widget(this, "room_parts", msg::ui_room_parts);
  setColumnCount(2);
  setHeaderHidden(true);
  setUniformRowHeights(true);
  setExpandsOnDoubleClick(false);
}

void PartList::show_room(std::shared_ptr<const wired::Room> room, std::size_t cursor_line) {
  const QSignalBlocker quiet(this);
  const int scrolled = verticalScrollBar()->value();
  room_ = std::move(room);
  QTreeWidgetItem* current = nullptr;
  QList<QTreeWidgetItem*> rows;
  for (const wired::Item& item : room_->items) {
    QTreeWidgetItem* const row = rows.emplace_back(new QTreeWidgetItem(
        {tr_text(name_of_kind(item.kind)) + " " + to_qt(item.name), summary_of(*room_, item, nullptr)}));
    row->setIcon(0,
                 icon_of(std::array{Icon::Variable, Icon::Furni, Icon::Stack}.at(static_cast<std::size_t>(item.kind))));
    if (room_->source.line_of(item.span) <= cursor_line) current = row;
    for (const wired::Call& box : item.boxes) {
      const wired::BoxType* const type = wired::find_box(box.name);
      const QString kind =
          type != nullptr ? tr_text(wired::all_kinds()[static_cast<std::size_t>(type->kind)].label()) + ": " : "";
      auto* inner = new QTreeWidgetItem(
          row, {kind + (type != nullptr ? tr_text(type->label()) : to_qt(box.name)), summary_of(*room_, box, type)});
      if (room_->source.line_of(box.span) == cursor_line) current = inner;
    }
  }
  clear();
  addTopLevelItems(rows);
  expandAll();
  resizeColumnToContents(0);
  verticalScrollBar()->setValue(scrolled);
  setCurrentItem(current);
  if (current != nullptr) scrollToItem(current);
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
