#include "studio/rooms/room_panel.hpp"

#include "studio/rooms/box_dialog.hpp"
#include "studio/rooms/item_dialog.hpp"
#include "studio/rooms/messages.hpp"

namespace sindarin::studio {
namespace {

using wired::Item;
using wired::Room;

template <typename Dialog, typename... Arguments>
std::optional<std::string> ask_with(Arguments&&... arguments) {
  Dialog dialog(std::forward<Arguments>(arguments)...);
  return dialog.exec() == QDialog::Accepted ? std::optional(dialog.room_text()) : std::nullopt;
}

}  // namespace

RoomPanel::RoomPanel(Workspace& workspace, Console& console)
    : workspace_(workspace),
      console_(console),
      pages_(new QStackedLayout),
      grid_(new RoomGrid("room_grid")),
      parts_(new PartList),
      remark_(make_plain_label("room_remark")),
      add_(make_button("room_add", msg::ui_add, [] {})),
      play_(make_button("room_play", msg::ui_play, [this] { toggle_play(); })) {
  add_->setMenu(make_add_menu());
  const auto remove = [this] {
    change([this](const Room& room) {
      const auto [item, box] = parts_->selected();
      return item != nullptr ? std::optional(without(room, box != nullptr ? box->span : item->span)) : std::nullopt;
    });
  };
  part_buttons_ = {make_button("room_edit", msg::ui_change, [this] { edit_selected(); }),
                   make_button("room_remove", msg::ui_remove, remove),
                   make_button("room_up", msg::ui_up, [this] { move_box(-1); }),
                   make_button("room_down", msg::ui_down, [this] { move_box(1); })};
  auto* bar = new QHBoxLayout;
  bar->addWidget(play_);
  bar->addSpacing(8);
  bar->addWidget(add_);
  for (QPushButton* button : part_buttons_) bar->addWidget(button);
  bar->addWidget(remark_, 1);

  auto* design = new QWidget;
  auto* sides = new QHBoxLayout(design);
  sides->setContentsMargins({});
  sides->addWidget(grid_->in_scroll_area(), 2);
  sides->addWidget(parts_, 3);
  pages_->addWidget(design);
  auto* whole = new QVBoxLayout(this);
  whole->setContentsMargins(6, 4, 6, 2);
  whole->addLayout(bar);
  whole->addLayout(pages_, 1);
  setFocusProxy(play_);

  connect(parts_, &QTreeWidget::currentItemChanged, this, [this] {
    enable_buttons();
    show_floor();
    const auto [item, box] = parts_->selected();
    if (item != nullptr) workspace_.current().go_to(room_->source.line_of(box != nullptr ? box->span : item->span));
  });
  connect(parts_, &QTreeWidget::itemActivated, this, [this] { edit_selected(); }, Qt::QueuedConnection);
  grid_->on_chosen = [this](Point tile) {
    if (const Item* furni = furni_on(tile)) parts_->select(*furni);
  };
  grid_->on_opened = [this](Point tile) {
    if (std::ranges::count(room_->furni, tile, &wired::Furni::tile) == 0) {
      add_item(Item::Kind::Furni);
    } else if (const Item* furni = furni_on(tile)) {
      parts_->select(*furni);
      edit_selected();
    }
  };
  grid_->on_dragged = [this](Point from, Point to) {
    change([=, this](const Room& room) {
      const Item* const furni = furni_on(from);
      return furni != nullptr ? std::optional(with_furni_at(room, *furni, to)) : std::nullopt;
    });
  };
  localise(this, [this] {
    if (room_) show_room();
  });
  hide();
}

QMenu* RoomPanel::make_add_menu() {
  auto* menu = new QMenu(this);
  const auto add = [this](QMenu* to, const std::string& id, const std::function<Message()>& label,
                          const std::function<void()>& run) {
    QAction* const action = to->addAction(QString(), this, run);
    action->setObjectName("add_" + id);
    localise(action, [action, label] { action->setText(tr_text(label())); });
  };
  for (const auto& [id, kind] : {std::pair("variable", Item::Kind::Variable), std::pair("furni", Item::Kind::Furni),
                                 std::pair("stack", Item::Kind::Stack)})
    add(menu, id, [kind] { return name_of_kind(kind); }, [this, kind] { add_item(kind); });
  menu->addSeparator();
  for (const wired::Choice& kind : wired::all_kinds()) {
    QMenu* const boxes = menu->addMenu(QString());
    localise(boxes, [boxes, &kind] { boxes->setTitle(tr_text(kind.label())); });
    box_menus_.push_back(boxes->menuAction());
    for (const wired::BoxType& type : wired::all_boxes()) {
      if (type.full_name().starts_with(kind.name))
        add(boxes, type.full_name(), type.label, [this, &type] { add_box(type); });
    }
  }
  return menu;
}

void RoomPanel::refresh() {
  const Document& document = workspace_.current();
  setVisible(document.is_room());
  const std::string text = document.is_room() ? document.text() : "";
  if (document.is_room() && room_ && room_->source.name() == document.id().toStdString() &&
      room_->source.main_file().text == text)
    return;
  if (player_ != nullptr) toggle_play();
  if (!document.is_room()) return;
  room_ = std::make_shared<const Room>(document.id().toStdString(), text);
  show_room();
}

void RoomPanel::show_room() {
  parts_->show_room(room_, static_cast<std::size_t>(workspace_.current().textCursor().blockNumber()) + 1);
  enable_buttons();
  show_floor();
}

// The selected furni stands out, or those that the selected box picks.
void RoomPanel::show_floor() {
  const auto [item, box] = parts_->selected();
  std::set<std::string> marked;
  if (item != nullptr && item->kind == Item::Kind::Furni) marked.insert(item->name);
  for (const wired::Argument& argument : box != nullptr ? box->arguments : std::vector<wired::Argument>()) {
    for (const wired::Value& each : argument.value.items) marked.insert(each.text);
  }
  std::vector<Piece> pieces;
  pieces.reserve(room_->furni.size());
  for (const wired::Furni& furni : room_->furni)
    pieces.push_back({.name = to_qt(furni.name), .tile = furni.tile, .is_marked = marked.contains(furni.name)});
  grid_->show_pieces(std::move(pieces));
}

void RoomPanel::enable_buttons() {
  const auto [item, box] = parts_->selected();
  const bool can_edit = !room_->has_syntax_errors && player_ == nullptr;
  const bool has_form = box != nullptr || (item != nullptr && item->kind != Item::Kind::Stack);
  const bool is_faulty = has_form && room_->errors.may_have_one_in(box != nullptr ? box->span : item->span);
  const std::array is_usable = {has_form && !is_faulty, item != nullptr, box != nullptr && box != &item->boxes.front(),
                                box != nullptr && box != &item->boxes.back()};
  for (std::size_t i = 0; i < is_usable.size(); ++i)
    part_buttons_[static_cast<qsizetype>(i)]->setEnabled(can_edit && is_usable.at(i));
  for (QAction* menu : box_menus_) menu->setEnabled(item != nullptr && item->kind == Item::Kind::Stack);
  add_->setEnabled(can_edit);
  play_->setEnabled(room_->errors.empty());
  play_->setText(tr_text(player_ != nullptr ? msg::ui_end_play() : msg::ui_play()));
  play_->setIcon(icon_of(player_ != nullptr ? Icon::Stop : Icon::Run));
  const Message advice = room_->errors.empty() ? msg::ui_floor_advice() : msg::ui_mend_to_play();
  remark_->setText(
      player_ != nullptr ? "" : tr_text(room_->has_syntax_errors || is_faulty ? msg::ui_mend_the_text() : advice));
}

const Item* RoomPanel::furni_on(Point tile) {
  const Piece* const piece = grid_->choose_piece(tile);
  const auto found = std::ranges::find_if(room_->items, [&](const Item& item) {
    return piece != nullptr && item.kind == Item::Kind::Furni && to_qt(item.name) == piece->name;
  });
  return found == room_->items.end() ? nullptr : &*found;
}

void RoomPanel::change(const std::function<std::optional<std::string>(const Room&)>& edit) {
  refresh();
  const std::shared_ptr<const Room> room = room_;  // It must outlast a dialog.
  if (room->has_syntax_errors || workspace_.current().isReadOnly()) return;
  const std::optional<std::string> text = edit(*room);
  const std::string& old = room->source.main_file().text;
  if (!text || *text == old || workspace_.current().text() != old) return;
  workspace_.current().replace_text(to_qt(*text));
  // The cursor, and so the selection, goes to the change.
  const std::size_t start =
      text->find_first_not_of(" \n", static_cast<std::size_t>(std::ranges::mismatch(*text, old).in1 - text->begin()));
  workspace_.current().go_to(
      1 + static_cast<std::size_t>(std::ranges::count(std::string_view(*text).substr(0, start), '\n')));
  refresh();
}

void RoomPanel::add_item(Item::Kind kind) {
  change(
      [=, this](const Room& room) { return ask_with<ItemDialog>(this, room, kind, nullptr, grid_->current_tile()); });
}

void RoomPanel::add_box(const wired::BoxType& type) {
  change([&](const Room& room) -> std::optional<std::string> {
    const Item* const stack = parts_->selected().item;
    if (stack == nullptr || stack->kind != Item::Kind::Stack) return std::nullopt;
    return type.parameters.empty() ? with_box(room, *stack, type.kind, type.full_name() + "()")
                                   : ask_with<BoxDialog>(this, room, *stack, type, nullptr);
  });
}

void RoomPanel::edit_selected() {
  change([this](const Room& room) -> std::optional<std::string> {
    const auto [item, box] = parts_->selected();
    // A form cannot show a faulty value, and would put another in its place.
    if (item == nullptr || room.errors.may_have_one_in(box != nullptr ? box->span : item->span)) return std::nullopt;
    const wired::BoxType* const type = box != nullptr ? wired::find_box(box->name) : nullptr;
    if (type != nullptr && !type->parameters.empty()) return ask_with<BoxDialog>(this, room, *item, *type, box);
    if (item->kind == Item::Kind::Stack) return std::nullopt;
    return ask_with<ItemDialog>(this, room, item->kind, item, Point{});
  });
}

void RoomPanel::move_box(int step) {
  const QModelIndex row = parts_->currentIndex();
  const int stack = row.parent().row();
  const int place = row.row() + step;
  change([this, step](const Room& room) -> std::optional<std::string> {
    const auto [item, box] = parts_->selected();
    if (box == nullptr || box == (step < 0 ? &item->boxes.front() : &item->boxes.back())) return std::nullopt;
    const wired::Call* const first = step < 0 ? box - 1 : box;
    return with_swapped(room, first[0].span, first[1].span);
  });
  if (const QTreeWidgetItem* parent = parts_->topLevelItem(stack)) parts_->setCurrentItem(parent->child(place));
}

void RoomPanel::toggle_play() {
  if (player_ != nullptr) {
    pages_->removeWidget(player_);
    player_->hide();
    std::exchange(player_, nullptr)->deleteLater();
  } else if (refresh(); room_->errors.empty()) {
    console_.reset();
    player_ = new RoomPlayer(room_, console_);
    pages_->setCurrentIndex(pages_->addWidget(player_));
    player_->setFocus();
    on_play_started();
  }
  enable_buttons();
}

}  // namespace sindarin::studio
